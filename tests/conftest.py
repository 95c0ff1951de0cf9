import gc
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.support.matrix.fixtures import homeserver, people  # noqa: F401 (one Synapse for the whole run)

gc.set_threshold(50_000, 20, 20)  # as the brloh command does

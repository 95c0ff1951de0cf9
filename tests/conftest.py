import gc
import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.support.matrix.fixtures import homeserver, people  # noqa: F401 (one Synapse for the whole run)

collect_ignore = ["interop"]  # They need Node: see `make test-interop`.

gc.set_threshold(50_000, 20, 20)  # as the brloh command does

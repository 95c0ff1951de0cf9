import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from tests.matrix.fixtures import homeserver, people  # noqa: F401 (one Synapse for the whole run)

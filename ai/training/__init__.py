"""Self-play training. Only this package imports torch."""

import os

# PyTorch reads this when it loads. Its threads otherwise spin while they wait for each other,
# which makes training many times slower whenever another program wants a core.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

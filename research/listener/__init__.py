"""A model listener that plays with nothing but its ears. It is no evidence about people.

`head` is the listener. Everything else here is outside it: the teacher, the game, and the scoring.
"""

import os

# Its matrices are small, so more threads only get in each other's way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

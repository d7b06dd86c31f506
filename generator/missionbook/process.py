"""Settings for the processes that this program starts: its commands and its workers."""

import atexit
import gc
import os


def tune_process() -> None:
    # Nothing here multiplies large matrices, and idle maths threads slow every start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Imports make many objects and little garbage, and there is no need to sweep on the way out.
    gc.set_threshold(100_000, 20, 100)
    atexit.register(gc.freeze)

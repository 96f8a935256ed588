"""Hands freed memory back to the system."""

import ctypes
import sys
import time

TRIM_SECONDS = 5


def keep_trimming() -> None:
    """Glibc keeps what threads have freed, so without this a server stays as large as its busiest moment."""
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
    while trim:
        time.sleep(TRIM_SECONDS)
        trim(ctypes.c_size_t(0))

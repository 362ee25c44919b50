"""The time of day, read in one place so that a test can set it."""

import time
from datetime import date


def now() -> float:
    """In seconds since 1970."""
    return time.time()


def today() -> date:
    return date.fromtimestamp(now())

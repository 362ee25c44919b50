"""Keeps the process small, and its garbage collections short."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kitty.ui.native import glibc

IN_A_FRAME = 50_000
"""New objects, after which the collector no longer waits for the frame's end."""

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
LARGE_PICTURE = 2**18
"""Bytes."""


def limit_growth() -> None:
    """Left to itself, glibc gives each thread a heap, moves large blocks into them, and holds on to some 40 MB."""
    glibc("mallopt", M_MMAP_THRESHOLD, LARGE_PICTURE)
    glibc("mallopt", M_ARENA_MAX, 1)


def trim() -> None:
    """Left alone, glibc keeps the holes that old surfaces leave: 25 MB after a few games."""
    glibc("malloc_trim", 0)


def freeze() -> None:
    """Spare the collector what is here to stay, as modules are: walking all 52 games' takes it 90 ms.

    A cycle that is alive now will never be freed, so this is for what happens once.
    """
    gc.collect()
    gc.freeze()


@contextmanager
def collected_between_frames() -> Iterator[Callable[[bool], None]]:
    """Gives what the loop calls when a frame is done, saying whether all is calm enough for a long collection."""

    def sweep(is_calm: bool) -> None:
        young, middle, old = gc.get_count()
        if young > usual[0]:
            gc.collect(2 if is_calm and old > usual[2] else 1 if middle > usual[1] else 0)

    usual = gc.get_threshold()
    gc.set_threshold(IN_A_FRAME, *usual[1:])
    try:
        yield sweep
    finally:
        gc.set_threshold(*usual)

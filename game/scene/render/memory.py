"""Gives back the memory of a screen that has gone."""

import ctypes
import gc
import sys
from contextlib import suppress

from panda3d.core import EventQueue

_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 128 * 1024
"""Any smaller, and the software renderer would map and unmap its own blocks on every frame."""


def keep_textures_off_the_heap() -> None:
    """By default glibc soon puts even large blocks on the heap, and freeing those returns no memory."""
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK)


def reclaim() -> None:
    EventQueue.get_global_event_queue().clear()  # It holds each task that has just been removed.
    gc.collect()  # A screen is full of cycles, and they hold its textures.
    trim_heap()


def trim_heap() -> None:
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None)[function](*arguments)

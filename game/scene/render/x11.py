"""Asks the X server where a window is.

Panda3D moves a window by its frame's corner. But it reports the corner of what is inside the frame, and after
a resize it reports that relative to the frame.
"""

from ctypes import CDLL, POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from functools import cache


def frame_corner(window: int) -> tuple[int, int]:
    xlib, display = _connection()
    x, y, root = c_int(), c_int(), c_ulong(xlib.XDefaultRootWindow(display))
    xlib.XTranslateCoordinates(display, c_ulong(window), root, 0, 0, byref(x), byref(y), byref(c_ulong()))
    left, _, top, _ = _frame_extents(window)
    return x.value - left, y.value - top


def _frame_extents(window: int) -> list[int]:
    """Left, right, top and bottom."""
    xlib, display = _connection()
    name = c_ulong(xlib.XInternAtom(display, b"_NET_FRAME_EXTENTS", False))
    count, values = c_ulong(), POINTER(c_long)()
    request = c_ulong(window), name, c_long(0), c_long(4), False, c_ulong(0)
    answer = c_ulong(), c_int(), count, c_ulong(), values
    xlib.XGetWindowProperty(display, *request, *map(byref, answer))
    extents = values[:4] if count.value == 4 else [0, 0, 0, 0]
    xlib.XFree(values)
    return extents


@cache
def _connection() -> tuple[CDLL, c_void_p]:
    xlib = CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    return xlib, c_void_p(xlib.XOpenDisplay(c_char_p()))

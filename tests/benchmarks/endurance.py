"""The monkey of tests/support/monkey.py, for a long time, with no display. It needs glibc.

    python -m tests.benchmarks.endurance [INPUTS] [SEED]

It quits and returns throughout the first half. The second is one unbroken run, in which nothing may grow.
"""

import ctypes
import gc
import os
import sys
import tempfile
import time
from pathlib import Path

from panda3d.core import MemoryUsage

from game.profile.store import Store, data_folder
from game.rules.tray import footprints as room
from game.rules.twenty48 import sliding
from game.scene.render.window import Window
from game.screens.app import App
from tests.support.library import SharedLibrary
from tests.support.monkey import Monkey
from tests.support.player import Player

CENSUSES = 10
WARM_UP = 2000
NOISE = 1.1
MEMOS = (sliding.slide_line, room.footprints_in, room._carried_on)
"""These are bounded, but take longer than this run to fill."""


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


class _Mallinfo(ctypes.Structure):
    _fields_ = (
        ("counts", ctypes.c_size_t * 4),
        ("mapped", ctypes.c_size_t),
        ("unused", ctypes.c_size_t * 2),
        ("on_heap", ctypes.c_size_t),
        ("free", ctypes.c_size_t * 2),
    )


def megabytes_in_use():
    """Without what glibc's and Panda3D's allocators keep for later."""
    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = _Mallinfo
    glibc = mallinfo()
    panda = MemoryUsage.get_panda_heap_single_size() + MemoryUsage.get_panda_heap_array_size()
    return (glibc.mapped + glibc.on_heap + panda) / 2**20


def main(inputs=200_000, seed=1):
    apps = []

    def open_game():
        if apps:
            apps.pop().close()
        window, cache = Window((640, 360), offscreen=True), data_folder() / "cache"
        apps.append(App(window, Store.open(), cache=cache, library=SharedLibrary()))
        return Player(apps[0])

    # Modules and shipped files are set aside, or collecting garbage would take a quarter of the time.
    Monkey(open_game, seed).play(WARM_UP)
    apps.pop().close()
    gc.collect()
    gc.freeze()

    began = time.perf_counter()
    monkey = Monkey(open_game, seed)
    first, used = monkey.census(), []
    for census in range(CENSUSES):
        monkey.quits = census < CENSUSES / 2
        monkey.play(inputs // CENSUSES)
        for memo in MEMOS:
            memo.cache_clear()
        alive = monkey.census()
        monkey.player.app.window.draw()  # Which frees the textures of the screens that have gone.
        used.append((megabytes_in_use(), sys.getallocatedblocks()))
        memory = "{:.0f} MB resident, {:.0f} MB in use, {:,} Python blocks".format(megabytes(), *used[-1])
        print(f"{monkey.inputs:,} inputs, {monkey.checks:,} boards checked, {memory}, {alive}", flush=True)
        assert alive == first
    print(f"{time.perf_counter() - began:.0f} s on {', '.join(sorted(monkey.visited))}")
    apps.pop().close()
    # The unbroken run's first census has filled its caches.
    assert all(last < NOISE * early for early, last in zip(used[CENSUSES // 2], used[-1], strict=True))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHO_LOGIC_HOME"] = home
        main(*map(int, sys.argv[1:]))

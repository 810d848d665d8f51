"""The monkey of tests/support/monkey.py, for a long time, with no display.

    python -m tests.benchmarks.endurance [INPUTS] [SEED]

It quits and returns throughout the first half. The second is one unbroken run, in which nothing may grow.
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path

from panda3d.core import TransformState

from game.profile.store import Store, data_folder
from game.scene.window import Window
from game.screens.app import App
from tests.support.monkey import Monkey
from tests.support.player import Player

CENSUSES = 10


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main(inputs=200_000, seed=1):
    gc.freeze()
    apps = []

    def open_game():
        if apps:
            apps.pop().close()
        apps.append(App(Window((640, 360), offscreen=True), Store.open(), cache=data_folder() / "cache"))
        return Player(apps[0])

    began = time.perf_counter()
    monkey = Monkey(open_game, seed)
    first = monkey.census()
    for census in range(CENSUSES):
        monkey.quits = census < CENSUSES / 2
        monkey.play(inputs // CENSUSES)
        alive = monkey.census()
        memory = f"{megabytes():.0f} MB, {TransformState.get_num_states()} transforms"
        print(f"{monkey.inputs:,} inputs, {monkey.checks:,} boards checked, {memory}, {alive}", flush=True)
        assert alive == first
    print(f"{time.perf_counter() - began:.0f} s on {', '.join(sorted(monkey.visited))}")
    apps.pop().close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHO_LOGIC_HOME"] = home
        main(*map(int, sys.argv[1:]))

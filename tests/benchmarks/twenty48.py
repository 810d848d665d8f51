"""Follows the hint through whole games of 2048, and times the search.

Run `python tests/benchmarks/twenty48.py [GAMES] [LEVEL]`. Seeds count from 0. A 4×4 game takes some seconds.
It fails if fewer than 80% of 4×4 games are won. Times are the processor's.
"""

import statistics
import sys
import time

from game.content.common.levels import level_path
from game.content.twenty48.level import LevelFile
from game.content.twenty48.tuning import Twenty48Tuning
from game.rules.twenty48 import Outcome, Twenty48Game, best_slide

TARGET = 0.8


def follow_hints(setup, seed, outlook, times):
    game = Twenty48Game(setup, seed)
    while game.outcome is Outcome.PLAYING:
        start = time.process_time()
        direction = best_slide(game.rows, setup.spawns, outlook)
        times.append(1000 * (time.process_time() - start))
        game.play(direction)
    return game


def main(games="50", level="4x4"):
    setup, outlook = LevelFile.load(level_path("2048", level)).setup(), Twenty48Tuning.load().hint.outlook
    times, wins = [], 0
    for seed in range(int(games)):
        game = follow_hints(setup, seed, outlook, times)
        wins += game.outcome is Outcome.WON
        print(f"seed {seed}: {game.largest} after {game.slides} slides", file=sys.stderr, flush=True)
    print(f"{level}: {wins} of {games} games reached {setup.goal}")
    print(f"a hint: median {statistics.median(times):.1f} ms, longest {max(times):.0f} ms")
    return level == "4x4" and wins < TARGET * int(games)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

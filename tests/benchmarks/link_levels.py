"""Measures how hard Lantern Link's levels are, and proposes the seconds of their medals.

Run `python -m tests.benchmarks.link_levels [FILE...]`; by default, all. It fails if a solution does.
"""

import sys
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

from game.content.common.levels import level_paths
from game.content.link.level import LevelFile
from game.content.link.tuning import LinkTuning
from game.rules.link import LinkGame
from tests.benchmarks.link import clears
from tests.support.link_bot import beats_the_clock, search, seconds_for

SEEDS = range(100)
GOLD_PACE, SILVER_PACE, SLOW_PACE = 0.7, 1.0, 1.3
"""The seconds of a look, and of linking a pair."""


def rounded(seconds):
    return round(seconds) if seconds < 60 else 5 * round(seconds / 5)


def main(paths):
    tuning, failed = LinkTuning.load(), 0
    print("| Level | Tiles | Kinds | Ready pairs | Looks | Falling | Wins: steady, slow | Silver, gold |")
    for path in paths:
        level = LevelFile.load(path)
        setup = tuning.setup(path.stem, level, fall=False)
        falling = replace(setup, fall=True)
        failed += sum(not clears(LinkGame(rules, seed)) for rules in (setup, falling) for seed in SEEDS)
        ready = mean(len(list(LinkGame(setup, seed).pairs())) for seed in SEEDS)
        games, fallen = ([search(rules, seed) for seed in SEEDS] for rules in (setup, falling))
        looks = [mean(sum(looks for _, looks in game) for game in found) for found in (games, fallen)]
        wins = [
            sum(beats_the_clock(setup, game, pace) for game in games) for pace in (SILVER_PACE, SLOW_PACE)
        ]
        times = [
            rounded(median(seconds_for(game, pace)[-1] for game in games))
            for pace in (SILVER_PACE, GOLD_PACE)
        ]
        print(
            f"| {path.stem}: {level.name_in('en')} | {2 * setup.pairs} | {setup.kinds} | {ready:.0f} "
            f"| {looks[0]:.0f} | {looks[1]:.0f} | {wins[0]}, {wins[1]} | {times[0]}, {times[1]} |",
            flush=True,
        )
    print(f"{failed} of {2 * len(SEEDS) * len(paths)} solutions failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main([Path(word) for word in sys.argv[1:]] or list(level_paths("link").values())))

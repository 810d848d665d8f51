"""How often Clear the Tray's hint gives up off the dealer's way, with the tuning's effort.

    python -m tests.benchmarks.tray_hints [--games 30] [--levels large feast]

The search was tuned on deals from 100,000 up. These are the deals from 0.
"""

import argparse
import statistics
import time
from collections import Counter
from random import Random

from game.content.tray.tuning import TrayTuning
from game.rules.tray import Guide, Setup, TrayGame
from game.rules.tray.solver import solve
from tests.support.tray_boards import LEVELS


def strayed(level, seed, *, at_once):
    """The first random swap off the way: from the deal, or after following the way for a random while."""
    game, guide, rng = TrayGame(Setup(level), seed), Guide(), Random(seed)
    solution = game.deal.solution
    guide.learn(game.position, solution)
    while guide.way_from(game.position) is not None:
        game = TrayGame(Setup(level), seed, () if at_once else solution[: rng.randrange(len(solution))])
        while guide.way_from(game.position):
            game.apply(rng.choice(game.legal_swaps()))
    return game.position, guide


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="for each level")
    parser.add_argument("--levels", nargs="+", default=["large", "feast"], choices=LEVELS)
    arguments = parser.parse_args()
    effort = TrayTuning.load().hint_effort
    for when, at_once in (("at the start", True), ("anywhere", False)):
        for name in arguments.levels:
            verdicts, times = Counter(), []
            for seed in range(arguments.games):
                position, guide = strayed(LEVELS[name], seed, at_once=at_once)
                start = time.process_time()
                verdicts[solve(position, guide, effort).verdict.name.lower()] += 1
                times.append(time.process_time() - start)
            spread = f"median {statistics.median(times):.2f} s, most {max(times):.2f} s"
            print(f"{name}, strayed {when}: {dict(sorted(verdicts.items()))}, {spread}", flush=True)


if __name__ == "__main__":
    main()

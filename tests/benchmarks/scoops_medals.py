"""Sets Scoop Rush's medals: each is its bot's median score, rounded down.

Run it from the top of the checkout: python -m tests.benchmarks.scoops_medals [LEVEL|FILE...]
It prints each level's `medals` line, and fails if the level's file has another.
"""

import statistics
import sys

from game.content.common.levels import level_paths
from game.content.levels import find_level
from game.content.scoops.level import LevelFile, setup_of
from game.content.scoops.tuning import ScoopsTuning
from tests.support.scoops_bots import BOTS, play

ROUNDS = 100
STEP = 50


def medals_of(level):
    setup = setup_of(level, ScoopsTuning.load())
    rounds = {name: [play(bot, setup, seed) for seed in range(ROUNDS)] for name, bot in BOTS.items()}
    scores = {name: [game.score for game in games] for name, games in rounds.items()}
    medals = {name: max(int(statistics.median(scores[name])) // STEP * STEP, 1) for name in BOTS}
    for name, games in rounds.items():
        matches = statistics.median(game.matches for game in games)
        shares = (
            f"{medal} {sum(s >= least for s in scores[name]) / ROUNDS:.0%}" for medal, least in medals.items()
        )
        print(
            f"  {name} bot: median {statistics.median(scores[name]):.0f} in {matches:.0f} matches;", *shares
        )
    return medals


def main(*names):
    paths, agrees = level_paths("scoops"), True
    for name in names or paths:
        print(name)
        level = LevelFile.load(find_level("scoops", name, paths)[1])
        medals = medals_of(level)
        print(f"  medals: {{{', '.join(f'{medal}: {score}' for medal, score in medals.items())}}}")
        agrees &= medals == dict(level.medals or ())
    return not agrees


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

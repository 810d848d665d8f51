"""Deals Lantern Link's rectangles, plays every solution, and times deals, Rearrange and hints.

Run `python -m tests.benchmarks.link [DEALS]`. Times are the processor's. It fails if a solution does.
"""

import random
import sys
import time
from itertools import product
from statistics import mean, median

from game.content.common.levels import level_folder, levels_in
from game.content.link.level import LevelFile
from game.content.link.tuning import LinkTuning
from game.rules.link import Link, LinkGame, Outcome, Rearrange, Rearranged, advise
from tests.support.link_boards import equal_neighbours, equal_neighbours_by_chance

DEALS = 10_000
RANDOM_GAMES = 100


def timed(times, work, *arguments, **options):
    start = time.process_time()
    result = work(*arguments, **options)
    times.append(1000 * (time.process_time() - start))
    return result


def clears(game):
    events = [event for pair in game.solution for event in game.play(Link(*pair))]
    return game.outcome is Outcome.WON and not any(isinstance(event, Rearranged) for event in events)


def spread(times):
    return f"{median(times):.1f} ms, at most {max(times):.0f}"


def measure(setup, seeds, effort):
    deals, rearrangements, hints, neighbours = [], [], [], []
    failed = at_once = in_background = 0
    for seed in seeds:
        game = timed(deals, LinkGame, setup, seed)
        neighbours.append(equal_neighbours(game.rows))
        failed += not clears(game)
    for seed in seeds[:RANDOM_GAMES]:
        game, rng = LinkGame(setup, seed), random.Random(seed)
        for _ in range(rng.randrange(setup.pairs)):
            game.play(Link(*rng.choice(list(game.pairs()))))
        if timed(hints, advise, game.rows, fall=setup.fall, effort=effort.at_once).clears:
            at_once += 1
        else:
            in_background += advise(game.rows, fall=setup.fall, effort=effort.in_background).clears
        timed(rearrangements, game.play, Rearrange())
        failed += not clears(game)
    by_chance = equal_neighbours_by_chance(setup.rows, setup.columns, setup.kinds)
    print(
        f"{setup.level}, {'fall' if setup.fall else 'stay'}: {len(seeds)} deals, {failed} failed; "
        f"deal {spread(deals)}; rearrange {spread(rearrangements)}; "
        f"equal neighbours {mean(neighbours):.2f}, by chance {by_chance:.2f}; "
        f"hint {spread(hints)}, clearing {at_once} at once and {in_background} later of {len(hints)}",
        flush=True,
    )
    return failed


def main(deals):
    tuning = LinkTuning.load()
    cases = list(product(levels_in(level_folder("link"), "").items(), (False, True)))
    failed = 0
    for place, ((name, path), fall) in enumerate(cases):
        setup = tuning.setup(name, LevelFile.load(path), fall=fall)
        failed += measure(setup, range(place, deals, len(cases)), tuning.hint_effort)
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else DEALS))

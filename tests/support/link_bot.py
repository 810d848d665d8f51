"""A bot that plays Lantern Link by searching, so that its effort measures how hard a level is."""

import random
from dataclasses import replace
from itertools import accumulate

from game.rules.link import Clock, Link, LinkGame


def search(setup, seed):
    """Clears a deal. With each pair: how many random tiles it looked at until one had a partner."""
    game, rng, found = LinkGame(replace(setup, clock=Clock.RELAXED), seed), random.Random(seed), []
    while not game.is_over:
        pairs, cells = list(game.pairs()), [tile.cell for tile in game.tiles]
        ready = {cell for pair in pairs for cell in pair}
        rng.shuffle(cells)
        looks, cell = next((looks, cell) for looks, cell in enumerate(cells, start=1) if cell in ready)
        pair = rng.choice([pair for pair in pairs if cell in pair])
        game.play(Link(*pair))
        found.append((pair, looks))
    return found


def seconds_for(found, pace):
    """When each pair of a search is linked, if a look takes `pace` seconds and so does linking a pair."""
    return list(accumulate(pace * (looks + 1) for _, looks in found))


def beats_the_clock(setup, found, pace):
    times = seconds_for(found, pace)
    return all(1000 * at < setup.time_limit + taken * setup.pair_time for taken, at in enumerate(times))

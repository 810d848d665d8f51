"""Players of Scoop Rush that see only part of the board, and take time to think and to trace.

Their paces are assumptions, not measurements of people.
"""

import random
from typing import NamedTuple

from game.rules.scoops import PlaceGift, ScoopsGame, Serve, Wait
from game.rules.scoops.chains import neighbours
from game.rules.scoops.pieces import is_gift

_LOOKING_AGAIN = 0.5
"""The share of the thinking time that each further look costs."""
_SPREAD = 0.35
"""Of the logarithm of the thinking time."""


class Bot(NamedTuple):
    thinking_ms: int
    """The median, from the end of the lock to the first touch."""
    stroke_ms: int
    """For each scoop of a chain."""
    glances: int
    """How many scoops one look follows a chain from."""
    combines: float
    """How often it notices that a gift has another beside it."""


BOTS = {
    "bronze": Bot(thinking_ms=2000, stroke_ms=220, glances=3, combines=0.2),
    "silver": Bot(thinking_ms=1300, stroke_ms=160, glances=5, combines=0.6),
    "gold": Bot(thinking_ms=800, stroke_ms=110, glances=8, combines=1),
}


def play(bot, setup, seed):
    """One whole round. The bot's chance is its own, and it never sees the refill."""
    game, chance = ScoopsGame(setup, seed), random.Random(f"bot {seed}")
    while not game.is_over:
        move = _choose(bot, game, chance)
        game.play(Wait(setup.round_ms) if setup.round_ms and move.at >= setup.round_ms else move)
    return game


def _choose(bot, game, chance):
    at = max(game.now, game.locked_until)
    thinking = bot.thinking_ms * chance.lognormvariate(0, _SPREAD)
    if game.is_legal(PlaceGift(at)):
        return PlaceGift(at + round(_LOOKING_AGAIN * thinking))
    while not (path := _look(bot, game, chance)):
        thinking += _LOOKING_AGAIN * bot.thinking_ms
    return Serve((at + round(thinking) + bot.stroke_ms * len(path)) * game.has_started, path)


def _look(bot, game, chance):
    """Two gifts if it notices them, then a chain that leaves a gift, then one gift, then any chain."""
    tiles = game.tiles
    gifts = [_follow(game, tile.cell, chance) for tile in tiles if is_gift(tile.kind)]
    if (pairs := [path for path in gifts if len(path) == 2]) and chance.random() < bot.combines:
        return chance.choice(pairs)
    scoops = [tile.cell for tile in tiles if not is_gift(tile.kind)]
    starts = chance.sample(scoops, min(bot.glances, len(scoops)))
    chain = max((_follow(game, cell, chance) for cell in starts), key=len, default=())
    if gifts and not game.setup.gift_for(len(chain)):
        return chance.choice(gifts)[:1]
    return chain if game.can_serve(chain) else None


def _follow(game, cell, chance):
    """It takes any way on, and never goes back to find a longer one."""
    path = (cell,)
    while ways := [other for other in neighbours(path[-1]) if game.can_join(path, other)]:
        path += (chance.choice(ways),)
    return path

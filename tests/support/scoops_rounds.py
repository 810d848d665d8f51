"""Rounds of Scoop Rush for tests: drawn boards, and a player of long chains."""

from dataclasses import replace
from functools import cache

from game.content.common.levels import level_path
from game.content.scoops.level import LevelFile, setup_of
from game.content.scoops.tuning import ScoopsTuning
from game.rules.grid import Cell
from game.rules.scoops import PlaceGift, ScoopsGame, Serve, Wait
from game.rules.scoops.chains import neighbours
from game.rules.scoops.pieces import is_gift

GIFTS = {"L": 101, "B": 102, "C": 103, "X": 104, "T": 105, "F": 106}
_PATHS_TRIED = 40


@cache
def _shipped(level):
    return setup_of(LevelFile.load(level_path("scoops", level)), ScoopsTuning.load())


def setup(level="classic", **changes):
    return replace(_shipped(level), **changes)


def rows_with(pieces):
    """A 10×5 board on which no neighbours match, but for `pieces`: a cell → a letter of GIFTS, or a kind."""
    return tuple(
        tuple(
            GIFTS.get(piece := pieces.get((row, column), 1 + row % 2 * 2 + column % 2), piece)
            for column in range(5)
        )
        for row in range(10)
    )


def position(pieces, seed=1, **changes):
    return ScoopsGame(setup(**changes), seed, board=rows_with(pieces))


def path(*cells):
    return tuple(Cell(*cell) for cell in cells)


def snake(length):
    """A path that winds along the bottom rows."""
    return path(*((9 - n // 5, n % 5 if n // 5 % 2 == 0 else 4 - n % 5) for n in range(length)))


def paths_from(game, start):
    """The first paths that a search finds from a cell."""
    found, waiting = [], [(start,)]
    while waiting and len(found) < _PATHS_TRIED:
        found.append(cells := waiting.pop())
        waiting += [(*cells, cell) for cell in neighbours(cells[-1]) if game.can_join(cells, cell)]
    return found


def good_path(game):
    """Two gifts if it can, then a chain that leaves one, then one gift, then any chain."""

    def worth(cells):
        return (3.5, 99)[len(cells) - 1] if is_gift(game.tile_at(cells[0]).kind) else len(cells)

    return max((cells for tile in game.tiles for cells in paths_from(game, tile.cell)), key=worth)


def play_round(game, thinking=1500):
    """Plays to the end, and yields each move's events."""
    while not game.is_over:
        at = max(game.now, game.locked_until) + thinking * game.has_started
        if game.setup.round_ms and at >= game.setup.round_ms:
            yield game.play(Wait(game.setup.round_ms))
        else:
            yield game.play(PlaceGift(at) if game.is_legal(PlaceGift(at)) else Serve(at, good_path(game)))

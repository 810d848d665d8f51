"""The first round's lesson: dragging, diagonals, and gifts."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.scoops import Gift, ScoopsGame, Serve
from game.rules.scoops.chains import neighbours
from game.rules.scoops.pieces import is_gift
from game.scene.kit import Kit
from game.screens.scoops.board import Chain
from game.screens.stall_lesson import Step, Steps

_TRIES = 2
"""A step that the player passes by is offered this often."""
_LONGEST_TAUGHT = 5


def lesson_steps(kit: Kit, game: ScoopsGame) -> Steps:
    shortest = game.setup.shortest_chain

    def step(text: str, chain: Chain, **blanks: object) -> Step:
        return Step(kit.phrase(f"scoops.lesson_{text}", **blanks), chain, marked=chain)

    yield step("drag", min(_chains(game, shortest), key=_diagonals, default=()), count=shortest)
    for _ in range(_TRIES):
        if _diagonals(chain := max(_chains(game, shortest), key=_diagonals, default=())):
            yield step("diagonal", chain)
        served = [move.path for move in game.history if isinstance(move, Serve)]
        if any(map(_diagonals, served[1:])):
            break
    length = max(min(game.setup.gift_chains[gift] for gift in Gift), shortest)
    for _ in range(_TRIES if length <= _LONGEST_TAUGHT else 0):
        if not _gifts(game) and (chain := next(_chains(game, length), ())):
            yield step("long", chain, count=length)
    if gifts := _gifts(game):
        yield step("gift", gifts[:1])


def _chains(game: ScoopsGame, length: int) -> Iterator[Chain]:
    """From the top of the board down, so that the hand never hangs off the screen."""

    def grown(chain: Chain) -> Iterator[Chain]:
        if len(chain) == length:
            yield chain
            return
        for cell in neighbours(chain[-1]):
            if game.can_join(chain, cell):
                yield from grown((*chain, cell))

    for tile in sorted(game.tiles, key=lambda tile: tile.cell):
        if not is_gift(tile.kind):
            yield from grown((tile.cell,))


def _diagonals(chain: Chain) -> int:
    return sum(one.row != other.row and one.column != other.column for one, other in pairwise(chain))


def _gifts(game: ScoopsGame) -> Chain:
    return tuple(tile.cell for tile in game.tiles if is_gift(tile.kind))

"""Works out all that one pass removes and makes, and its event, without touching the board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.board import BLOCKER_PLANE, SPECIAL_PLANE, Board, Grid, bit
from game.rules.campaign.blasts import BlastResolver, Strike
from game.rules.campaign.events import Blast, Cleared, Made
from game.rules.campaign.matching import NewSpecial, cascade_matches, swap_matches
from game.rules.campaign.setup import Setup
from game.rules.identities import Identities


class Pass(NamedTuple):
    """Its integers are masks. `cleared` is every tile that goes: matched, hit or spent."""

    cleared: int
    scooters: int
    matched: int
    made: Sequence[NewSpecial]
    strikes: Sequence[Strike] = ()
    spent: int = 0


def first_pass(
    board: Board, planes: int, first: int, second: int, setup: Setup, needed: Mapping[int, int]
) -> Pass:
    """`board` and its `planes` are as they stand after the swap."""
    grid = board.grid
    matched, made = swap_matches(grid, planes & grid.kind_bits, first, second)
    plain = _matches_alone(grid, planes, matched, made)
    spent = planes >> SPECIAL_PLANE & (bit(first) | bit(second))
    if not spent:
        return plain

    strikes = BlastResolver(board, planes, needed, festival=setup.festival_combos).fire(
        first, second, matched
    )
    covered = 0
    for strike in strikes:
        covered |= strike.area
        spent |= bit(strike.source)
    blockers = planes >> BLOCKER_PLANE & grid.all
    spawned = matched ^ plain.matched
    cleared = plain.cleared | spent | covered & ~blockers & ~spawned
    scooters = plain.scooters | (covered & blockers if setup.specials_clear_scooters else 0)
    return Pass(cleared, scooters, plain.matched, made, strikes, spent)


def cascade_pass(grid: Grid, planes: int) -> Pass | None:
    matched, made = cascade_matches(grid, planes & grid.kind_bits)
    return _matches_alone(grid, planes, matched, made) if matched else None


def _matches_alone(grid: Grid, planes: int, matched: int, made: Sequence[NewSpecial]) -> Pass:
    for new in made:
        matched ^= bit(new.spawn)
    blockers = planes >> BLOCKER_PLANE & grid.all
    return Pass(matched, blockers and blockers & grid.beside(matched), matched, made)


def report_pass(grid: Grid, identities: Identities, number: int, plan: Pass) -> Cleared:
    """Call this before the pass is applied to the board."""
    unclaimed = plan.cleared & ~plan.matched & ~plan.spent
    blasts = []
    for effect, source, area in plan.strikes:
        blasts.append(
            Blast(effect, identities.tile(source), grid.cells_in(area), identities.tiles(area & unclaimed))
        )
        unclaimed &= ~area
    made = []
    for special, index, pattern in plan.made:
        replaced = identities.tile(index)
        made.append(Made(identities.renew(index, special), replaced, grid.cells_in(pattern)))
    return Cleared(
        number=number,
        matched=identities.tiles(plan.matched),
        made=tuple(made),
        spent=identities.tiles(plan.spent),
        blasts=tuple(blasts),
        scooters=identities.tiles(plan.scooters),
    )

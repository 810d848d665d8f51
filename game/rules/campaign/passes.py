"""Works out all that one pass removes, damages and makes, without touching the board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.rules.board import OBSTACLE_PLANE, SPECIAL_PLANE, bit, first_index
from game.rules.campaign.blasts import Aim, Strike, covered_by
from game.rules.campaign.combinations import combine, combine_grandly
from game.rules.campaign.events import Combination
from game.rules.campaign.matching import Matches, NewSpecial, cascade_matches, swap_matches
from game.rules.campaign.obstacles.base import Obstacle, Reach
from game.rules.campaign.position import Position
from game.rules.campaign.setup import Setup

Hits = Sequence[tuple[Obstacle, int]]
"""Each obstacle that is hit, with the mask of where."""


@dataclass(slots=True)
class Pass:
    """Its integers are masks. `cleared` is every food and special that goes: matched, hit or spent."""

    cleared: int
    matched: int
    made: Sequence[NewSpecial]
    hits: Hits = ()
    strikes: Sequence[Strike] = ()
    spent: int = 0
    combination: Combination | None = None


def first_pass(
    position: Position, planes: int, first: int, second: int, setup: Setup, needed: Mapping[int, int]
) -> Pass:
    """The board and its `planes` are as they stand after the swap. For a tap, `first` is `second`."""
    grid = position.grid
    matches = (0, ()) if first == second else swap_matches(grid, planes & grid.kind_bits, first, second)
    plain = _plan(position, matches)
    if not (spent := planes >> SPECIAL_PLANE & (grid.bits[first] | grid.bits[second])):
        return plain

    hit_anyway = matches[0] | grid.beside(plain.matched) & planes >> OBSTACLE_PLANE & position.fixed
    aim, combination = Aim(position, planes, needed, hit_anyway), None
    if first == second:
        strikes = [aim.strike(first, aim.wanted, 0)]
    elif spent.bit_count() == 1:
        source = first_index(spent)
        strikes = [aim.swapped_alone(source, partner=first + second - source)]
    elif setup.grand_combos:
        combination, strikes = combine_grandly(aim, first, second)
    else:
        strikes = combine(aim, first, second, festival=setup.festival_combos)
    if setup.festival_combos or setup.grand_combos:
        strikes += aim.fire_caught(strikes, spent)
    plan = _with_strikes(position, matches, aim, strikes, spent)
    plan.combination = combination
    return plan


def every_special_pass(position: Position) -> Pass | None:
    """Every special on the board fires, in reading order."""
    aim = Aim(position, position.board.planes(), {}, 0)
    strikes: list[Strike] = []
    for index in position.grid.indices(aim.specials):
        strikes.append(aim.strike(index, aim.wanted, covered_by(strikes)))
    return _with_strikes(position, (0, ()), aim, strikes, 0) if strikes else None


def _with_strikes(position: Position, matches: Matches, aim: Aim, strikes: list[Strike], spent: int) -> Pass:
    blasted = 0
    for strike in strikes:
        blasted |= strike.area
        spent |= bit(strike.source) & aim.specials
    tiles = (blasted | spent) & (aim.foods | aim.specials)
    plan = _plan(position, matches, blasted, tiles)
    plan.strikes, plan.spent = strikes, spent
    return plan


def cascade_pass(position: Position, planes: int) -> Pass | None:
    matches = cascade_matches(position.grid, planes & position.grid.kind_bits)
    return _plan(position, matches) if matches else None


def _plan(position: Position, matches: Matches, blasted: int = 0, blasted_tiles: int = 0) -> Pass:
    patterns, made = matches
    if not (made or position.obstacles):  # The commonest pass by far.
        return Pass(patterns | blasted_tiles, patterns, made)
    staying = shielded = position.shielded
    if made and shielded:
        made = [_off_shields(new, shielded) for new in made if new.pattern & ~shielded]
    for new in made:
        staying |= bit(new.spawn)
    matched = patterns & ~staying
    cleared = matched | blasted_tiles & ~staying

    hits = []
    reach = Reach(patterns, blasted, position.grid.beside(matched), cleared | staying ^ shielded)
    for obstacle in position.obstacles:
        if (reached := obstacle.reached_by(reach)) and (cells := reached & obstacle.cells()):
            hits.append((obstacle, cells))
            reach.cleared |= cells & ~position.fixed
    return Pass(cleared, matched, made, hits)


def _off_shields(new: NewSpecial, shielded: int) -> NewSpecial:
    return new._replace(spawn=first_index(new.pattern & ~shielded)) if shielded & bit(new.spawn) else new

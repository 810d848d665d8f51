"""What must hold of a Setup for it to be a playable stage. It knows nothing of files."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.content.campaign.names import FOODS
from game.content.campaign.picture import cell_in_words
from game.content.campaign.setup_file import EQUAL_WEIGHTS, MAX_GOAL, MAX_MOVES, MAX_WEIGHT
from game.content.faults import Keys
from game.rules.campaign.dealing import can_deal
from game.rules.campaign.pieces import PIECE_NAMES, SCOOTER
from game.rules.campaign.setup import MIN_KINDS, Setup
from game.rules.grid import VOID, Cell, Rows, cells_of

_GIVE_A_WEIGHT = "Give it 1 or more in 'weights', or choose another"
_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_SMALLEST_MATCHES = (
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (1, 0), (2, 0)),
    ((0, 0), (0, 1), (1, 0), (1, 1)),
)


class Problem(NamedTuple):
    keys: Keys
    """The Setup's field, and then any entry in it."""
    cause: str
    suggestion: str
    cells: tuple[Cell, ...] = ()


def check_setup(setup: Setup) -> list[Problem]:
    """Its board must be a rectangle of known pieces."""
    of_weights = list(_weight_problems(setup))
    of_tiles = [*_fixed_food_problems(setup), *_fixed_match_problems(setup)]
    problems = [
        *_goal_problems(setup),
        *_refill_problems(setup),
        *of_weights,
        *_scooter_problems(setup),
        *of_tiles,
    ]
    # A board that cannot be dealt with six foods cannot be dealt with any.
    if not of_tiles and not can_deal(replace(setup, weights=EQUAL_WEIGHTS) if of_weights else setup):
        suggestion = "Leave room for a line of three with a fourth cell beside it, or fix fewer tiles."
        problems.append(
            Problem(("board",), "the board has no possible move, however it is dealt", suggestion)
        )
    return [*_out_of_range(("moves",), "moves", setup.moves, MAX_MOVES), *problems]


def _out_of_range(keys: Keys, label: str, number: int, most: int) -> Iterator[Problem]:
    if number > most:
        yield Problem(keys, f"'{label}' must be at most {most}, not '{number}'", "Lower it.")
    elif number < 1:
        yield Problem(keys, f"'{label}' must be at least 1, not '{number}'", "Raise it.")


def _weight_problems(setup: Setup) -> Iterator[Problem]:
    for piece, weight in setup.weights.items():
        name = PIECE_NAMES[piece]
        if piece in FOODS:
            yield from _out_of_range(("weights", piece), f"weights.{name}", weight, MAX_WEIGHT)
        else:
            cause = f"the special {name} has weight {weight}, but specials are never drawn"
            yield Problem(("weights", piece), cause, "Give it 0, or leave it out.")
    if (kinds := sum(food in setup.weights for food in FOODS)) < MIN_KINDS:
        cause = f"a stage needs at least {MIN_KINDS} foods, and 'weights' has {kinds} above 0"
        yield Problem(("weights",), cause, "Give more foods a weight.")


def _goal_problems(setup: Setup) -> Iterator[Problem]:
    for food, count in setup.goals.items():
        yield from _out_of_range(("goals", food), f"goals.{PIECE_NAMES[food]}", count, MAX_GOAL)
        if food not in setup.weights:
            cause = f"the goal {PIECE_NAMES[food]} never spawns, since it has no weight"
            yield Problem(("goals", food), cause, f"{_GIVE_A_WEIGHT} goal.")
    if not setup.goals and not any(SCOOTER in row for row in setup.board):
        cause = "the stage has no goal and no scooter, so there is nothing to do"
        yield Problem(("goals",), cause, "Add a food to collect under 'goals'.")


def _refill_problems(setup: Setup) -> Iterator[Problem]:
    for food in dict.fromkeys(setup.refill):
        if food not in setup.weights:
            cause = f"the refill has {PIECE_NAMES[food]}, which is not among this stage's foods"
            yield Problem(("refill", setup.refill.index(food)), cause, f"{_GIVE_A_WEIGHT} food.")


def _fixed_food_problems(setup: Setup) -> Iterator[Problem]:
    for food in FOODS:
        if food not in setup.weights and (cells := _cells_with(setup.board, food)):
            cause = f"the board has {PIECE_NAMES[food]}, which is not among this stage's foods"
            yield Problem(("board",), cause, f"{_GIVE_A_WEIGHT} food.", tuple(sorted(cells)))


def _fixed_match_problems(setup: Setup) -> Iterator[Problem]:
    for food in () if setup.allow_initial_matches else FOODS:
        reported: set[Cell] = set()
        for match in _matches_within(_cells_with(setup.board, food)):
            if reported.isdisjoint(match):
                cause = f"the fixed {PIECE_NAMES[food]} tiles from {cell_in_words(match[0])} already match"
                suggestion = "Change one of them, or set 'allow_initial_matches' to true."
                yield Problem(("board",), cause, suggestion, tuple(match))
            reported.update(match)


def _scooter_problems(setup: Setup) -> Iterator[Problem]:
    for cell in _stranded_scooters(setup.board, setup.specials_clear_scooters):
        cause = f"no match can ever reach the scooter at {cell_in_words(cell)}"
        yield Problem(
            ("board",), cause, "Move it, or make room beside it for a line of three or a 2×2.", (cell,)
        )


def _cells_with(board: Rows, piece: int) -> set[Cell]:
    return {cell for cell, value in cells_of(board) if value == piece}


def _stranded_scooters(board: Rows, blasts_count: bool) -> list[Cell]:
    """Judged by the board's shape alone. Each scooter that can leave opens its cell to more matches."""
    scooters = _cells_with(board, SCOOTER)
    floor = {cell for cell, piece in cells_of(board) if piece not in (VOID, SCOOTER)}
    while scooters:
        matchable = {cell for match in _matches_within(floor) for cell in match}
        leaving = {scooter for scooter in scooters if _touches(scooter, matchable)}
        if blasts_count:
            launch_pads = [cell for cell in floor if _touches(cell, floor)]
            leaving |= {scooter for scooter in scooters if any(_covers(pad, scooter) for pad in launch_pads)}
        if not leaving:
            break
        scooters -= leaving
        floor |= leaving
    return sorted(scooters)


def _matches_within(cells: set[Cell]) -> Iterator[list[Cell]]:
    for corner in sorted(cells):
        for pattern in _SMALLEST_MATCHES:
            match = [corner.step(*offset) for offset in pattern]
            if cells.issuperset(match):
                yield match


def _touches(cell: Cell, cells: set[Cell]) -> bool:
    return any(cell.step(*side) in cells for side in _SIDES)


def _covers(source: Cell, target: Cell) -> bool:
    """Whether a Popper or a Firecracker at the source would hit the target."""
    rows, columns = abs(source.row - target.row), abs(source.column - target.column)
    return min(rows, columns) == 0 or max(rows, columns) == 1

"""What must hold between a stage's keys for it to be playable."""

from collections.abc import Iterator, Mapping, Sequence

from game.content.stage_board import Flaw, Picture
from game.content.stage_names import FOODS
from game.rules.campaign.dealing import can_deal
from game.rules.campaign.pieces import PIECE_NAMES, SCOOTER
from game.rules.campaign.setup import MIN_KINDS, Setup
from game.rules.grid import VOID, Cell, Rows, cells_of

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_SMALLEST_MATCHES = (
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (1, 0), (2, 0)),
    ((0, 0), (0, 1), (1, 0), (1, 1)),
)


def weight_flaws(weights: Mapping[int, int]) -> Iterator[Flaw]:
    for piece, weight in weights.items():
        name = PIECE_NAMES[piece]
        if piece in FOODS and weight == 0:
            suggestion = "Give it 1 or more, or leave it out so that it never appears."
            yield Flaw(("weights", piece), f"the food {name} has weight 0", suggestion)
        elif piece not in FOODS and weight != 0:
            cause = f"the special {name} has weight {weight}, but specials are never drawn"
            yield Flaw(("weights", piece), cause, "Give it 0, or leave it out.")
    kinds = sum(piece in FOODS for piece in weights)
    if kinds < MIN_KINDS:
        cause = f"a stage needs at least {MIN_KINDS} foods, and 'weights' has {kinds}"
        yield Flaw(("weights",), cause, "Add foods, or remove 'weights' to have all six alike.")


def goal_flaws(goals: Mapping[int, int], weights: Mapping[int, int]) -> Iterator[Flaw]:
    for food in goals:
        if food not in weights:
            cause = f"the goal {PIECE_NAMES[food]} never spawns, since it has no weight"
            yield Flaw(("goals", food), cause, "Add it to 'weights', or choose another goal.")


def refill_flaws(refill: Sequence[int], weights: Mapping[int, int]) -> Iterator[Flaw]:
    for food in dict.fromkeys(refill):
        if food not in weights:
            cause = f"the refill has {PIECE_NAMES[food]}, which is not among this stage's foods"
            yield Flaw(("refill", refill.index(food)), cause, "Add it to 'weights', or choose another food.")


def fixed_food_flaws(board: Rows, picture: Picture, weights: Mapping[int, int]) -> Iterator[Flaw]:
    known = set(weights)
    for cell, piece in cells_of(board):
        if piece in FOODS and piece not in known:
            known.add(piece)
            cause = f"the board has {PIECE_NAMES[piece]}, which is not among this stage's foods"
            yield Flaw(picture.keys_of(cell.row), cause, "Add it to 'weights', or choose another food.")


def aim_flaws(board: Rows, goals: Mapping[int, int]) -> Iterator[Flaw]:
    if not goals and not any(SCOOTER in row for row in board):
        cause = "the stage has no goal and no scooter, so there is nothing to do"
        yield Flaw(("goals",), cause, "Add `goals:` with a line such as `pho: 14` below it.")


def fixed_match_flaws(board: Rows, picture: Picture) -> Iterator[Flaw]:
    for food in FOODS:
        reported: set[Cell] = set()
        for match in _matches_within({cell for cell, piece in cells_of(board) if piece == food}):
            if reported.isdisjoint(match):
                cause = f"the fixed {PIECE_NAMES[food]} tiles from {_words(match[0])} already match"
                suggestion = "Change one of them, or add `allow_initial_matches: true`."
                yield Flaw(picture.keys_of(match[0].row), cause, suggestion)
            reported.update(match)


def scooter_flaws(board: Rows, picture: Picture, blasts_count: bool) -> Iterator[Flaw]:
    for cell in _stranded_scooters(board, blasts_count):
        cause = f"no match can ever reach the scooter at {_words(cell)}"
        suggestion = "Move it, or make room beside it for a line of three or a 2×2."
        yield Flaw(picture.keys_of(cell.row), cause, suggestion)


def move_flaws(setup: Setup) -> Iterator[Flaw]:
    if not can_deal(setup):
        suggestion = "Leave room for a line of three with a fourth cell beside it, or fix fewer tiles."
        yield Flaw(("board",), "the board has no possible move, however it is dealt", suggestion)


def _stranded_scooters(board: Rows, blasts_count: bool) -> list[Cell]:
    """Judged by the board's shape alone. Each scooter that can leave opens its cell to more matches."""
    scooters = {cell for cell, piece in cells_of(board) if piece == SCOOTER}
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


def _words(cell: Cell) -> str:
    """People count from 1."""
    return f"row {cell.row + 1}, column {cell.column + 1}"

"""What must hold between a stage's keys for it to be playable."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from typing import Any

from game.content.stage_board import Flaw, Picture, cell_in_words
from game.content.stage_names import FOODS
from game.rules.campaign.dealing import can_deal
from game.rules.campaign.pieces import PIECE_NAMES, SCOOTER
from game.rules.campaign.setup import MIN_KINDS, Setup
from game.rules.grid import VOID, Cell, Rows, cells_of

EQUAL_WEIGHTS = dict.fromkeys(FOODS, 1)
OPTIONS = ("allow_initial_matches", "specials_clear_scooters", "festival_combos")

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
_SMALLEST_MATCHES = (
    ((0, 0), (0, 1), (0, 2)),
    ((0, 0), (1, 0), (2, 0)),
    ((0, 0), (0, 1), (1, 0), (1, 1)),
)


def setup_of(fields: Mapping[str, Any]) -> Setup:
    """From a StageFile's fields. Weights are sorted, so the order of a file's lines never changes a deal."""
    weights = fields.get("weights") or EQUAL_WEIGHTS
    return Setup(
        board=Picture(fields["board"]).rows(fields["legend"]),
        moves=fields.get("moves", 1),
        weights={food: weights[food] for food in FOODS if weights.get(food)},
        goals=dict(fields.get("goals", {})),
        refill=fields.get("refill", ()),
        **{option: fields.get(option, False) for option in OPTIONS},
    )


def flaws(fields: Mapping[str, Any]) -> Iterator[Flaw]:
    """Runs every check that the sound keys allow. `fields` is as Document.valid_fields gives it."""
    weights = fields.get("weights", {None: None})
    if weights is None:
        weights = EQUAL_WEIGHTS
    # A name that could not be read might have been any food.
    foods = {food for food in FOODS if weights.get(food, None in weights) != 0}
    yield from _goal_flaws(fields.get("goals", {}), foods)
    yield from _refill_flaws(fields.get("refill", ()), foods)
    yield from (of_weights := list(_weight_flaws(weights, foods)))
    if "board" not in fields:
        return
    picture = Picture(fields["board"])
    yield from (of_shape := list(picture.shape_flaws()))
    if "legend" not in fields:
        return
    yield from (of_letters := list(picture.letter_flaws(fields["legend"])))
    if of_shape or of_letters or None in fields["legend"].values():
        return
    setup = setup_of(fields)
    if "goals" in fields:
        yield from _aim_flaws(setup.board, setup.goals)
    yield from _scooter_flaws(setup.board, picture, fields.get("specials_clear_scooters", True))
    of_tiles = list(_fixed_food_flaws(setup.board, picture, foods))
    if not fields.get("allow_initial_matches", True):
        of_tiles += _fixed_match_flaws(setup.board, picture)
    yield from of_tiles
    if not of_tiles and "allow_initial_matches" in fields:
        if of_weights or None in weights or None in weights.values():
            setup = replace(setup, weights=EQUAL_WEIGHTS)  # A board that fails with six foods fails with any.
        yield from _move_flaws(setup)


def _weight_flaws(weights: Mapping[int | None, int | None], foods: Set[int]) -> Iterator[Flaw]:
    for piece, weight in weights.items():
        if piece is None or weight is None:
            continue
        name = PIECE_NAMES[piece]
        if piece not in FOODS and weight != 0:
            cause = f"the special {name} has weight {weight}, but specials are never drawn"
            yield Flaw(("weights", piece), cause, "Give it 0, or leave it out.")
    kinds = sum(food in foods for food in FOODS)
    if kinds < MIN_KINDS:
        cause = f"a stage needs at least {MIN_KINDS} foods, and 'weights' has {kinds} above 0"
        yield Flaw(("weights",), cause, "Give more foods a weight.")


def _goal_flaws(goals: Mapping[int | None, object], foods: Set[int]) -> Iterator[Flaw]:
    for food in goals:
        if food is not None and food not in foods:
            cause = f"the goal {PIECE_NAMES[food]} never spawns, since it has no weight"
            yield Flaw(("goals", food), cause, "Give it 1 or more in 'weights', or choose another goal.")


def _refill_flaws(refill: Sequence[int], foods: Set[int]) -> Iterator[Flaw]:
    for food in dict.fromkeys(refill):
        if food not in foods:
            cause = f"the refill has {PIECE_NAMES[food]}, which is not among this stage's foods"
            yield Flaw(
                ("refill", refill.index(food)),
                cause,
                "Give it 1 or more in 'weights', or choose another food.",
            )


def _fixed_food_flaws(board: Rows, picture: Picture, foods: Set[int]) -> Iterator[Flaw]:
    known = set(foods)
    for cell, piece in cells_of(board):
        if piece in FOODS and piece not in known:
            known.add(piece)
            cause = f"the board has {PIECE_NAMES[piece]}, which is not among this stage's foods"
            yield Flaw(
                picture.keys_of(cell.row), cause, "Give it 1 or more in 'weights', or choose another food."
            )


def _aim_flaws(board: Rows, goals: Mapping[int, int]) -> Iterator[Flaw]:
    if not goals and not any(SCOOTER in row for row in board):
        cause = "the stage has no goal and no scooter, so there is nothing to do"
        yield Flaw(("goals",), cause, "Add a food to collect under 'goals'.")


def _fixed_match_flaws(board: Rows, picture: Picture) -> Iterator[Flaw]:
    for food in FOODS:
        reported: set[Cell] = set()
        for match in _matches_within({cell for cell, piece in cells_of(board) if piece == food}):
            if reported.isdisjoint(match):
                cause = f"the fixed {PIECE_NAMES[food]} tiles from {cell_in_words(match[0])} already match"
                suggestion = "Change one of them, or set 'allow_initial_matches' to true."
                yield Flaw(picture.keys_of(match[0].row), cause, suggestion)
            reported.update(match)


def _scooter_flaws(board: Rows, picture: Picture, blasts_count: bool) -> Iterator[Flaw]:
    for cell in _stranded_scooters(board, blasts_count):
        cause = f"no match can ever reach the scooter at {cell_in_words(cell)}"
        suggestion = "Move it, or make room beside it for a line of three or a 2×2."
        yield Flaw(picture.keys_of(cell.row), cause, suggestion)


def _move_flaws(setup: Setup) -> Iterator[Flaw]:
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

"""Turns a JSON stage file of the original Pho Logic into a Stage. What cannot be carried over is a fault."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from game.content.campaign.checks import check_setup
from game.content.campaign.importer.json_reader import read_json
from game.content.campaign.importer.model import Matrix, OriginalStage, Part
from game.content.campaign.names import FOODS, SPECIALS, find_piece
from game.content.campaign.problem import Problem, cell_in_words
from game.content.campaign.stage_file import Stage, in_food_order
from game.content.faults import ContentError, Fault, Flaw, Keys, closest, quoted
from game.rules.campaign import Setup
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.campaign.pieces import SCOOTER
from game.rules.grid import EMPTY, VOID, cells_of

_UNNAMED = "Imported stage"
_CELLS = ("tileMap", "cells")
_BEDS = ("bedMap",)
_MASK = ("grid", "shape", "mask")
_WORDS = {
    "'weights'": "'tiles'",
    "'goals'": "'objectives'",
    "'allow_initial_matches'": "'allowInitialMatches'",
}


def convert(path: Path) -> tuple[Stage, list[Fault]]:
    """The stage, and warnings of oddities that have no bearing on play."""
    document = read_json(path)
    original = document.validate(OriginalStage)
    warnings = [*_unknown_keys(original, ()), *_mask_flaws(original), *_picture_flaws(original)]
    found = [*_map_flaws(original), *_tile_flaws(original)]
    if not found:
        found = [_relocated(problem, original) for problem in check_setup(_setup(original))]
    if found:
        raise ContentError(document.faults(found + warnings))
    stage = Stage(
        name=dict.fromkeys(("en", "vi"), original.name or _UNNAMED),
        difficulty=original.difficulty,
        setup=_setup(original),
        notes=(original.metadata.notes or "").strip() if original.metadata else "",
    )
    return stage, document.faults(warnings)


def _setup(original: OriginalStage) -> Setup:
    goals: dict[int, int] = {}
    for objective in original.objectives:
        # A tile counts towards every objective of its kind at once, so only the largest matters.
        goals[objective.tile_id] = max(objective.target, goals.get(objective.tile_id, 0))
    weights = {tile.id: tile.weight for tile in original.tiles if tile.weight}
    allows_matches = bool(original.spawn_rules and original.spawn_rules.allow_initial_matches)
    return in_food_order(Setup(original.tile_map.cells, original.moves, weights, goals, allows_matches))


def _relocated(problem: Problem, original: OriginalStage) -> Flaw:
    """A problem of the converted stage, at its place in the original and in the original's words."""
    key, *inner = problem.keys
    if key == "weights":
        places = [index for index, tile in enumerate(original.tiles) if tile.id in inner]
        keys: Keys = ("tiles", *places[:1])
    elif key == "goals":
        places = [index for index, objective in enumerate(original.objectives) if objective.tile_id in inner]
        keys = ("objectives", *places[:1])
    else:
        keys = (*_CELLS, *(problem.cells[0] if problem.cells else ()))
    cause, suggestion = problem.cause, problem.suggestion
    for ours, theirs in _WORDS.items():
        cause, suggestion = cause.replace(ours, theirs), suggestion.replace(ours, theirs)
    return Flaw(keys, cause, suggestion)


def _map_flaws(original: OriginalStage) -> Iterator[Flaw]:
    tiles, beds = original.tile_map.cells, original.bed_map
    yield from _size_flaws(original, tiles, _CELLS)
    yield from _size_flaws(original, beds, _BEDS)
    breakable = {bed.id for bed in original.bed_types or () if bed.destructible}
    tile_at = dict(cells_of(tiles))
    for cell, bed in cells_of(beds):
        keys, where = (*_BEDS, *cell), cell_in_words(cell)
        if bed < VOID:
            yield Flaw(keys, f"bedMap has {bed} at {where}", "Use -1 for a void, or a bed's id.")
        elif bed in breakable:
            cause = f"the bed at {where} is destructible, and this game has no such beds"
            yield Flaw(keys, cause, "Use a plain bed.")
        elif cell in tile_at and (bed == VOID) != (tile_at[cell] == VOID):
            cause = f"bedMap and tileMap disagree at {where}: bedMap has {bed} and tileMap {tile_at[cell]}"
            yield Flaw(keys, cause, "Mark a void with -1 in both, or in neither.")


def _size_flaws(original: OriginalStage, matrix: Matrix, keys: tuple[str, ...]) -> Iterator[Flaw]:
    name, grid = "mask" if keys == _MASK else keys[0], original.grid
    if len(matrix) != grid.rows:
        cause = f"{name} and grid.rows disagree: {name} has {len(matrix)} rows, not {grid.rows}"
        yield Flaw(keys, cause, "Make them agree.")
    widths = {row: len(cells) for row, cells in enumerate(matrix) if len(cells) != grid.columns}
    if len(widths) == len(matrix) and len(set(widths.values())) == 1:
        cause = f"{name} and grid.columns disagree: {name} has {widths[0]} columns, not {grid.columns}"
        yield Flaw(keys, cause, "Make them agree.")
        return
    for row, width in widths.items():
        cause = f"{name} and grid.columns disagree: row {row + 1} has {width} cells, not {grid.columns}"
        yield Flaw((*keys, row), cause, "Make them agree.")


def _mask_flaws(original: OriginalStage) -> Iterator[Flaw]:
    """The mask only describes the board. The original plays by bedMap and tileMap."""
    if not original.grid.shape or original.grid.shape.mask is None:
        return
    mask, suggestion = original.grid.shape.mask, "The mask is only a description, so tileMap is followed."
    yield from (flaw._replace(suggestion=suggestion) for flaw in _size_flaws(original, mask, _MASK))
    tile_at = dict(cells_of(original.tile_map.cells))
    for cell, marked in cells_of(mask):
        if cell in tile_at and bool(marked) == (tile_at[cell] == VOID):
            values = f"mask has {marked} and tileMap {tile_at[cell]}"
            yield Flaw(
                (*_MASK, *cell), f"mask and tileMap disagree at {cell_in_words(cell)}: {values}", suggestion
            )


def _tile_flaws(original: OriginalStage) -> Iterator[Flaw]:
    ids = "Foods are 1 to 6, and specials 101 to 105."
    defined: set[int] = set()
    for index, tile in enumerate(original.tiles):
        if tile.id not in FOODS + SPECIALS:
            yield Flaw(("tiles", index, "id"), f"this game has no tile {tile.id}", ids)
        elif tile.id in defined:
            yield Flaw(("tiles", index, "id"), f"tile {tile.id} is defined twice", "Keep one of the two.")
        defined.add(tile.id)
    for cell, piece in cells_of(original.tile_map.cells):
        if piece not in (EMPTY, VOID, SCOOTER, *FOODS, *SPECIALS):
            yield Flaw(
                (*_CELLS, *cell), f"tileMap has the unknown tile {piece} at {cell_in_words(cell)}", ids
            )
    for index, objective in enumerate(original.objectives):
        if objective.tile_id not in FOODS:
            cause = f"the objective's tile {objective.tile_id} is not a food"
            yield Flaw(("objectives", index, "tileId"), cause, ids)


def _picture_flaws(original: OriginalStage) -> Iterator[Flaw]:
    for index, tile in enumerate(original.tiles):
        pictured = find_piece(PurePosixPath(tile.file or "").stem)
        if tile.id in PIECE_NAMES and pictured not in (None, tile.id):
            cause = f"tile {tile.id} is {PIECE_NAMES[tile.id]} here, but has another tile's picture"
            yield Flaw(("tiles", index, "file"), cause, "The id is followed.")


def _unknown_keys(value: object, keys: Keys) -> Iterator[Flaw]:
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _unknown_keys(item, (*keys, index))
    elif isinstance(value, Part):
        known = {str(info.alias): name for name, info in type(value).model_fields.items()}
        for key in value.model_extra or ():
            meant = closest(key, known)
            suggestion = f"Did you mean '{meant}'?" if meant else "Check that play does not depend on it."
            yield Flaw((*keys, key), f"the key {quoted(key)} is unknown, and is left out", suggestion)
        for key, name in known.items():
            yield from _unknown_keys(getattr(value, name), (*keys, key))

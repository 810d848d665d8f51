"""What must hold of a Setup's obstacles, and of the goals that name them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from game.content.campaign import lanes
from game.content.campaign.problem import Problem, cell_in_words
from game.content.campaign.reachability import hittable, open_cells, stranded_scooters, traps
from game.rules.board import MAX_KINDS
from game.rules.campaign import ALL, KIND_NAMES, Setup
from game.rules.campaign.obstacles import GOALS, LAYERS
from game.rules.campaign.position import Position
from game.rules.grid import EMPTY, VOID, Cell, cells_of


def layout_problems(setup: Setup) -> list[Problem]:
    """What the rules could not play at all. Saves and replays are held to this too."""
    return list(_layer_problems(setup)) or list(_lane_problems(setup))


def obstacle_problems(setup: Setup) -> Iterator[Problem]:
    """What would keep a stage from being won. Its layout must have no problem."""
    floor, position = open_cells(setup.board), Position(setup)
    for name, rows in setup.layers.items():
        for cell in (cell for cell, depth in cells_of(rows) if depth and cell not in floor):
            cause = (
                f"the {name} at {cell_in_words(cell)} is {_on(setup, cell, 'under')}, where nothing clears"
            )
            yield Problem(
                (LAYERS[name].yaml_key,), cause, "Move it to a cell that a tile can be in.", (cell,)
            )
    for cell in stranded_scooters(setup):
        cause = f"no match can ever reach the scooter at {cell_in_words(cell)}"
        suggestion = "Move it, or make room beside it for a line of three or a 2×2."
        yield Problem(("board",), cause, suggestion, (cell,))
    for kind in setup.goals.keys() & GOALS.keys():
        yield from _goal_problems(setup, kind, set(position.grid.cells_in(position.cells_with(kind))))


def _goal_problems(setup: Setup, kind: int, cells: set[Cell]) -> Iterator[Problem]:
    obstacle, goal, count, keys = GOALS[kind], KIND_NAMES[kind], setup.goals[kind], ("goals", kind)
    if not cells:
        cause = f"the goal {goal} cannot be played for, since the board has no {obstacle.name}"
        yield Problem(keys, cause, "Draw one, or remove the goal.")
    elif obstacle.is_endless:
        if not hittable(cells, open_cells(setup.board), by_blasts=True):
            cause = f"no match or blast can ever reach the {obstacle.name} at {cell_in_words(min(cells))}"
            yield Problem(("board",), cause, "Make room beside it for a line of three.", tuple(sorted(cells)))
    elif count != ALL and count > len(cells):
        cause = f"the goal {goal} asks for {count}, and the board starts with only {len(cells)}"
        yield Problem(keys, cause, "Lower it, write `all`, or draw more.")
    for cell in traps(setup, cells) if obstacle.is_delivered else ():
        cause = f"a {goal} could get to {cell_in_words(cell)}, above a tree, and never be swapped out"
        yield Problem(("board",), cause, "Open a cell beside it that leads down, or move the tree.", (cell,))


def _layer_problems(setup: Setup) -> Iterator[Problem]:
    for name, rows in setup.layers.items():
        layer = LAYERS[name]
        keys = (layer.yaml_key,)
        if list(map(len, rows)) != list(map(len, setup.board)):
            yield Problem(keys, f"the grid of {layer.yaml_key} is not of the board's size", "Make it so.")
            continue
        for cell, depth in cells_of(rows):
            place = cell_in_words(cell)
            if depth not in range(len(layer.signs)):
                cause = f"the {name} at {place} has {depth} layers, and the most is {len(layer.signs) - 1}"
                yield Problem(keys, cause, "Lower it.", (cell,))
            elif depth and layer.shields and not EMPTY <= setup.board[cell.row][cell.column] <= MAX_KINDS:
                cause = f"the {name} at {place} is {_on(setup, cell, 'on')}, and only a food can have one"
                yield Problem(keys, cause, "Move it to a cell with a food, or with o.", (cell,))


def _lane_problems(setup: Setup) -> Iterator[Problem]:
    position, keys = Position(replace(setup, currents=())), (lanes.KEY,)
    fixed = {
        at: each.name
        for each in position.obstacles
        if each.is_fixed
        for at in position.grid.cells_in(each.cells())
    }
    for lane in setup.currents:
        if len(lane) < 2 or not all(map(position.grid.holds, lane)):
            yield Problem(keys, "a lane needs two cells or more, all on the board", "Draw it again.")
            return
        if not all(cell.is_beside(onward) for cell, onward in pairwise(lane)):
            yield Problem(keys, "a lane's cells are not all neighbours", "Draw it again.", lane[:1])
    for cell, uses in Counter(cell for lane in setup.currents for cell in lane).items():
        place = cell_in_words(cell)
        if uses > 1:
            yield Problem(keys, f"the cell at {place} is on a lane twice", "Lanes cannot cross.", (cell,))
        elif cell in fixed or setup.board[cell.row][cell.column] == VOID:
            cause = f"the current at {place} runs through a {fixed.get(cell, 'void')}, which cannot drift"
            yield Problem(keys, cause, "Lead the lane round it, or end the lane before it.", (cell,))


def _on(setup: Setup, cell: Cell, preposition: str) -> str:
    piece = setup.board[cell.row][cell.column]
    return "in a void" if piece == VOID else f"{preposition} a {KIND_NAMES[piece]}"

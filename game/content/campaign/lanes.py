"""Currents as a picture of arrows, each of which points at the next cell of its lane."""

from collections.abc import Iterator, Sequence

from game.content.campaign.problem import Problem, cell_in_words
from game.rules.campaign.obstacles.current import is_ring
from game.rules.campaign.setup import Lane
from game.rules.grid import Cell

KEY = "currents"
ARROWS = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}
SIGNS = "." + "".join(ARROWS)
_ARROW_FOR = {step: arrow for arrow, step in ARROWS.items()}


def read_lanes(arrows: dict[Cell, str]) -> tuple[tuple[Lane, ...], list[Problem]]:
    """A ring starts at its first cell in reading order, and the lanes are in the order of their starts."""
    targets = {cell: cell.step(*ARROWS[arrow]) for cell, arrow in sorted(arrows.items())}
    following = {cell: target for cell, target in targets.items() if target in arrows}
    if problems := list(_broken(targets, following)):
        return (), problems
    lanes, unvisited = [], dict.fromkeys(targets)
    sources = [cell for cell in targets if cell not in following.values()]
    while unvisited:
        lane = [sources.pop() if sources else next(iter(unvisited))]
        while (onward := following.get(lane[-1])) and onward != lane[0]:
            lane.append(onward)
        lanes.append(tuple(lane))
        for cell in lane:
            del unvisited[cell]
    return tuple(sorted(lanes)), []


def _broken(targets: dict[Cell, Cell], following: dict[Cell, Cell]) -> Iterator[Problem]:
    for cell in targets:
        place, feeders = cell_in_words(cell), [other for other in following if following[other] == cell]
        if cell in following and following.get(following[cell]) == cell:
            if cell < following[cell]:
                cause = f"the arrow at {place} and its neighbour point at each other"
                yield Problem((KEY,), cause, "Turn one of them, so that the lane flows one way.", (cell,))
        elif len(feeders) > 1:
            cause = f"two lanes of a current run into the cell at {place}"
            yield Problem((KEY,), cause, "Lanes cannot join. End one of them a cell sooner.", (cell,))
        elif not feeders and cell not in following:
            cause = f"the lane at {place} has only one cell"
            yield Problem((KEY,), cause, "Point it at another arrow, or another at it.", (cell,))


def draw_lanes(lanes: Sequence[Lane]) -> dict[Cell, str]:
    """The arrows that `read_lanes` reads as these lanes."""
    taken = {cell for lane in lanes for cell in lane}
    arrows: dict[Cell, str] = {}
    for lane in lanes:
        steps = [
            (to.row - at.row, to.column - at.column) for at, to in zip(lane, lane[1:] + lane[:1], strict=True)
        ]
        if not is_ring(lane) or lane[0] != min(lane):
            ways_out = (step for step in (steps[-2], *ARROWS.values()) if lane[-1].step(*step) not in taken)
            steps[-1] = next(ways_out, steps[-1])
        if steps[-1] not in _ARROW_FOR:
            raise ValueError(f"the lane that ends at {cell_in_words(lane[-1])} has nowhere to point")
        arrows |= {cell: _ARROW_FOR[step] for cell, step in zip(lane, steps, strict=True)}
    return arrows

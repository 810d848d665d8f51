"""The string of lanterns that joins a pair."""

import math
from collections.abc import Sequence
from itertools import pairwise

from panda3d.core import NodePath

from game.flow.beats import between
from game.rules.grid import Cell
from game.scene.easing import clamp
from game.scene.effects import Effect, Place
from game.scene.node import Node
from game.scene.render.art import unit_quad

_OUTSIDE = 0.63
"""A way round the outside is drawn along the bamboo frame, this far from the nearest cell's centre."""
_LANTERN_GAP = 0.5
_DOT_GAP = 0.3
_GLOW = 0.45
_CLEARANCE = 0.49


def places_of(path: Sequence[Cell], rows: int, columns: int) -> list[Place]:
    return [
        (clamp(row, -_OUTSIDE, rows - 1 + _OUTSIDE), clamp(column, -_OUTSIDE, columns - 1 + _OUTSIDE))
        for row, column in path
    ]


def trimmed(places: Sequence[Place]) -> list[Place]:
    """The same line, short of both tiles' pictures, which a string at rest would hide."""
    return [place_along(places, _CLEARANCE), *places[1:-1], place_along(places[::-1], _CLEARANCE)]


def place_along(places: Sequence[Place], distance: float) -> Place:
    for start, end in pairwise(places):
        length = math.dist(start, end)
        if distance <= length:
            return between(start, end, distance / length)
        distance -= length
    return places[-1]


class PathLine(Effect):
    """It draws itself in the first `arrival` of its time, and fades at the end. Until shown, it is whole."""

    def __init__(
        self, parent: Node, places: Sequence[Place], arrival: float = 0, *, dotted: bool = False
    ) -> None:
        super().__init__(parent, (0, 0))
        self._arrival = arrival
        self._runs: list[tuple[NodePath, float]] = []
        self.length = 0.0
        lanterns = 0
        for start, end in pairwise(places):
            length, right, up = math.dist(start, end), end[1] - start[1], start[0] - end[0]
            gaps = max(round(length / (_DOT_GAP if dotted else _LANTERN_GAP)), 1)
            width, height = abs(right) + 2 * _GLOW, abs(up) + 2 * _GLOW
            quad = unit_quad(self.path, "link_string")
            quad.set_pos(start[1] + right / 2, 0, up / 2 - start[0])
            quad.set_scale(width, 1, height)
            quad.set_shader_inputs(
                run=(right / length, up / length, length, length / gaps),
                extent=(width, height, lanterns, dotted),
            )
            self._runs.append((quad, self.length))
            self.length += length
            lanterns += gaps
        self._light(1)

    def show(self, progress: float) -> None:
        self._light(1 if self.kit.reduced_motion else progress / self._arrival)
        self.path.set_alpha_scale(clamp(2 * (1 - progress)))

    def _light(self, share: float) -> None:
        for quad, before in self._runs:
            head = share * (self.length + _GLOW) - before
            quad.set_shader_input("head", head)
            if head < 0:
                quad.hide()
            else:
                quad.show()

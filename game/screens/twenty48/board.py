"""The board of 2048. It has no cursor: a direction slides everything."""

import math

from game.content.ui.controls import STEPS, Action
from game.rules.grid import Rows, Tile
from game.rules.twenty48 import Direction
from game.scene.board import BoardView
from game.scene.board_background import FRAME
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.signals import Signal
from game.scene.viewport import Box, Point
from game.scene.widgets.badge import Badge
from game.scene.widgets.plate import Plate
from game.screens.twenty48.lanterns import LanternTile, prefetch_lanterns, twenty48_tuning

_POINTER = 108
_POINTER_NUDGE = 8
_RING_WIDTH = 3.5


class LanternBoard(BoardView):
    LARGEST_CELL = math.inf

    def __init__(self, kit: Kit, shape: Rows) -> None:
        super().__init__(kit, shape, {}, "2048_rack")
        self.pushed: Signal[Direction] = Signal()
        self.hinted: Direction | None = None
        self._swipe: tuple[Point, Point] | None = None
        self.ring = self.add(Node(kit))
        """The focus: a line along each side, since a plate as large as the board is costly without a GPU."""
        self._ring_lines = {step: self.ring.add(Plate(kit, "2048_focus")) for step in STEPS.values()}
        self.ring.shown = False
        self._arrow = Picture(kit, "icons/up")
        self._pointer = self.add(Badge("2048_hint", self._arrow, 0.56))
        self._pointer.shown = False

    def make_view(self, tile: Tile) -> LanternTile:
        return LanternTile(self.tile_layer, tile, self.cell_pixels)

    def prefetch(self) -> None:
        prefetch_lanterns(self.kit, self.cell_pixels)

    def lantern(self, tile: Tile) -> LanternTile:
        """The tile's view, which is made if it is new."""
        view = self.views.get(tile.id) or self.put(tile)
        assert isinstance(view, LanternTile)
        return view

    def fit(self) -> None:
        super().fit()
        length = self.space.size * self.rows
        reach = length / 2 + self.space.size * FRAME + _RING_WIDTH / 2
        for (down, right), line in self._ring_lines.items():
            line.box = Box(
                right * reach, down * reach, *((length, _RING_WIDTH) if down else (_RING_WIDTH, length))
            )
        self._pointer.box = Box(0, 0, _POINTER, _POINTER)
        self.show_hint(self.hinted)

    def show_hint(self, direction: Direction | None) -> None:
        """Shows a hint's arrow, on the edge to slide towards."""
        self.hinted = direction
        self._pointer.shown = direction is not None
        self.clean_up("nudge")
        if direction is None:
            return
        down, right = STEPS[Action(direction)]
        edge = self.space.size * (self.rows + FRAME) / 2 - _POINTER_NUDGE
        self._arrow.picture = f"icons/{direction}"
        self._pointer.arrange(Box(right * edge, down * edge, _POINTER, _POINTER))

        def nudge(time: float) -> None:
            reach = edge + _POINTER_NUDGE * math.sin(5 * time)
            self._pointer.path.set_pos(right * reach, 0, -down * reach)

        self.idle(nudge, "nudge")

    def is_hit(self, point: Point) -> bool:
        return self.bounds.contains(point)

    def hover(self, point: Point | None) -> None:
        """No cell is picked, so none lights up."""

    def press(self, point: Point) -> None:
        self._swipe = point, point

    def drag(self, point: Point) -> None:
        # A pointer that has left the window has no place, and counts from where it was last seen.
        if self._swipe and self.kit.viewport.visible.contains(point):
            self._swipe = self._swipe[0], point

    def release(self, point: Point | None) -> None:
        """A swipe counts when it ends, as in the original."""
        swipe, self._swipe = self._swipe, None
        if swipe is None or point is None:
            return
        start, end = map(self.kit.viewport.to_pixel, swipe)
        right, down = round(end[0] - start[0]), round(end[1] - start[1])
        if max(abs(right), abs(down)) < twenty48_tuning(self.kit).swipe_pixels:
            return
        if abs(right) > abs(down):
            self.pushed.emit(Direction.RIGHT if right > 0 else Direction.LEFT)
        else:
            self.pushed.emit(Direction.DOWN if down > 0 else Direction.UP)

    def command(self, action: Action) -> bool:
        if action in STEPS:
            self.pushed.emit(Direction(action))
        return action in STEPS

    def restyle(self) -> None:
        self.ring.shown = self.focused

"""A column of rows that scrolls: by wheel, drag, keys, or a click on its bar."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from panda3d.core import Point3

from game.content.ui.controls import STEPS, Action, Controls
from game.scene.description import Description, sentences
from game.scene.easing import clamp, ease_out, mix
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.viewport import Box, Point
from game.scene.widgets.control import Control
from game.scene.widgets.plate import Plate

_BAR = 18
_GUTTER = 44
_GAP = 14
_STEP = 150
_GLIDE_SECONDS = 0.2


class Row(Node):
    opens: Callable[..., Node] | None = None
    """What a click on it chooses, or Confirm while it is in view."""

    def height_for(self, width: float) -> float:
        raise NotImplementedError


class Scroller(Control):
    """Fills its parent's box."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.offset = 0.0
        self.farthest = 0.0
        self._window = self.add(Node(kit))
        self._column = self._window.add(Node(kit))
        self._track = self.add(Plate(kit, "track"))
        self._thumb = self.add(Plate(kit, "knob"))
        self._ring = self.add(Plate(kit, "focus"))
        self._ring.shown = False
        self.rows: list[Row] = []
        self._spoken_row = 0
        self._grab: float | None = None
        self._pressed_at: Point | None = None
        self._last_notch = -math.inf
        self.chosen: Signal[Callable[..., Any]] = Signal()

    def append(self, row: Row) -> None:
        self.rows.append(self._column.add(row))

    def fit(self) -> None:
        self.fill_parent()
        width, height = self.box.width, self.box.height
        top = -height / 2
        for row in self.rows:
            row_height = row.height_for(width - _GUTTER)
            row.box = Box(-_GUTTER / 2, top + row_height / 2, width - _GUTTER, row_height)
            top += row_height + _GAP
        self.farthest = max(top - _GAP - height / 2, 0)
        self._window.path.set_scissor(Point3(-width / 2, 0, -height / 2), Point3(width / 2, 0, height / 2))
        self._track.box = Box((width - _BAR) / 2, 0, _BAR, height)
        self._ring.box = Box((width - _BAR) / 2, 0, 2 * _BAR, height + _BAR)
        self.offset = clamp(self.offset, 0, self.farthest)
        self._show(self.offset)

    def describe(self) -> Description:
        name = self.kit.phrase("speech.entries", count=len(self.rows))()
        return Description(name, "list", sentences(self.rows[self._spoken_row].words() if self.rows else ()))

    def scroll(self, steps: int) -> None:
        """A trackpad sends a notch for every tiny movement, so notches in quick succession count less."""
        now, interval = self.kit.clock.now, self.kit.library.tuning(Controls).wheel_interval
        share, self._last_notch = min((now - self._last_notch) / interval, 1), now
        self.scroll_to(self.offset + steps * share * _STEP)

    def scroll_to(self, offset: float) -> None:
        start, end = -self._column.box.y, clamp(offset, 0, self.farthest)
        self.offset = end
        self.tween("glide", _GLIDE_SECONDS, lambda t: self._show(mix(start, end, ease_out(t))))

    def press(self, point: Point) -> None:
        on_bar = point[0] > self._track.bounds.x - _GUTTER / 2
        self._grab = None if on_bar else point[1] + self.offset
        self._pressed_at = None if on_bar else point
        self.drag(point)

    def release(self, point: Point | None) -> None:
        if point and self._pressed_at and math.dist(point, self._pressed_at) < _GAP:
            self._choose(row for row in self.rows if row.bounds.contains(point))

    def drag(self, point: Point) -> None:
        if self._grab is not None:
            self.scroll_to(self._grab - point[1])
        elif travel := self.box.height - self._thumb.box.height:
            self.scroll_to(((point[1] - self.bounds.y) / travel + 0.5) * self.farthest)

    def command(self, action: Action) -> bool:
        if self.kit.announcements.is_spoken and self.rows:
            return self._command_by_rows(action)
        if action is Action.CONFIRM:
            return self._choose(self.rows)
        before = self.offset
        if action in (Action.UP, Action.DOWN):
            self.scroll_to(self.offset + STEPS[action][0] * _STEP)
        elif action in (Action.PREVIOUS, Action.NEXT):
            self.scroll_to(self.offset + self.box.height * (0.9 if action is Action.NEXT else -0.9))
        elif action in (Action.TOP, Action.BOTTOM):
            self.scroll_to(0 if action is Action.TOP else self.farthest)
        return self.offset != before

    def restyle(self) -> None:
        self._ring.shown = self.focused

    def _command_by_rows(self, action: Action) -> bool:
        """A listener goes from row to row, and the view follows."""
        before, last = self._spoken_row, len(self.rows) - 1
        if action is Action.CONFIRM:
            return self._choose([self.rows[before]])
        steps = {Action.UP: -1, Action.PREVIOUS: -1, Action.DOWN: 1, Action.NEXT: 1}
        steps |= {Action.TOP: -last, Action.BOTTOM: last}
        self._spoken_row = max(0, min(before + steps.get(action, 0), last))
        self.scroll_to(self.rows[self._spoken_row].box.y)
        return self._spoken_row != before

    def _choose(self, rows: Iterable[Row]) -> bool:
        link = next((row.opens for row in rows if row.opens and row.shown), None)
        if link:
            self.kit.audio.play("press")
            self.chosen.emit(link)
        return link is not None

    def _show(self, offset: float) -> None:
        height = self.box.height
        self._column.box = Box(0, -offset)
        self._column.path.set_z(offset)
        for row in self.rows:
            row.shown = abs(row.box.y - offset) < (height + row.box.height) / 2
        length = max(height * height / max(height + self.farthest, 1), 3 * _BAR)
        y = (offset / self.farthest - 0.5) * (height - length) if self.farthest else 0
        self._track.shown = self._thumb.shown = self.farthest > 0
        self._thumb.arrange(Box(self._track.box.x, y, _BAR, length))

"""A month of Today's market. A day that was played has a dot for each challenge, or a star for all five."""

import math
from datetime import date, timedelta
from functools import partial

from game.content.games import GAMES
from game.profile.daily import DailyProfile
from game.scene.description import Description, State
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

_WEEK, _LONGEST_MONTH = 7, 31
_HEADING = 44
_GAP = 8


def date_phrase(kit: Kit, day: date) -> Phrase:
    return kit.phrase("daily.date", day=day.day, month=kit.phrase(f"daily.month_{day.month}"), year=day.year)


class Calendar(Node):
    """Fills its parent's box. Its weeks start on Monday."""

    def __init__(self, kit: Kit, profile: DailyProfile) -> None:
        super().__init__(kit)
        self.picked: Signal[date] = Signal()
        self._profile = profile
        self._first = date.min
        self._weekdays = [
            self.add(Label(kit, kit.phrase(f"daily.weekday_{day}"), "field_title")) for day in range(_WEEK)
        ]
        for label in self._weekdays:
            label.spoken = ""
        self.days = {number: self.add(_Day(kit, number)) for number in range(1, _LONGEST_MONTH + 1)}
        for number, day in self.days.items():
            self.listen(
                day.activated,
                partial(lambda number: self.picked.emit(self._first.replace(day=number)), number),
            )

    def show(self, picked: date, today: date, last_open: date) -> None:
        self._first, results = picked.replace(day=1), self._profile.results()
        for number, cell in self.days.items():
            day = self._first + timedelta(days=number - 1)
            done = results.get(day.isoformat(), {})
            cell.spoken_name = date_phrase(self.kit, day)
            cell.shown, cell.enabled = day.month == picked.month, day <= last_open
            cell.plate.style = "picked_brush" if day == picked else "today" if day == today else "slot"
            waiting = [game for game in GAMES if self._profile.is_waiting(day, game)]
            cell.star.shown = all(game in done for game in GAMES)
            for game, dot in zip(GAMES, cell.dots, strict=True):
                dot.shown = bool(done or waiting) and not cell.star.shown
                dot.style = "knob" if game in done else "fill" if game in waiting else "track"

    def fit(self) -> None:
        self.fill_parent()
        rows = math.ceil((self._first.weekday() + sum(day.shown for day in self.days.values())) / _WEEK)
        width, height, top = self.box.width / _WEEK, (self.box.height - _HEADING) / rows, -self.box.height / 2
        for column, label in enumerate(self._weekdays):
            label.box = Box((column - 3) * width, top + _HEADING / 2, width - _GAP, _HEADING)
        for number, cell in self.days.items():
            row, column = divmod(self._first.weekday() + number - 1, _WEEK)
            cell.box = Box(
                (column - 3) * width, top + _HEADING + (row + 0.5) * height, width - _GAP, height - _GAP
            )


class _Day(Pressable):
    def __init__(self, kit: Kit, number: int) -> None:
        super().__init__(kit)
        self.plate = self.face.add(Plate(kit, "slot"))
        self._number = self.face.add(Label(kit, str(number), "subheading"))
        self.spoken_name: Phrase = partial(str, number)
        self.dots = [self.face.add(Plate(kit, "track")) for _ in GAMES]
        self.star = self.face.add(Sprite(kit, "star"))

    def describe(self) -> Description:
        done = self.kit.phrase(
            "speech.day_done", count=sum(dot.style == "knob" for dot in self.dots), most=len(GAMES)
        )
        return Description(self.spoken_name(), "button", done() * self.enabled, self.states())

    def states(self) -> tuple[State, ...]:
        return ("picked",) if self.plate.style == "picked_brush" else super().states()

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        self.plate.box = Box(0, 0, width, height)
        is_played = self.star.shown or self.dots[0].shown
        self._number.box = Box(0, -0.18 * height * is_played, 0.8 * width, 0.46 * height)
        self.star.box = Box(0, 0.22 * height, 0.46 * height, 0.46 * height)
        for place, dot in enumerate(self.dots):
            dot.box = Box(
                (place - (len(self.dots) - 1) / 2) * 0.155 * width, 0.25 * height, 0.13 * width, 0.13 * width
            )

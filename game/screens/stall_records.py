"""The row of a stall's best games."""

from typing import Protocol

from game.profile.stalls import BESTS_KEPT, Best
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate


class Wording(Protocol):
    def score_text(self, score: int) -> Phrase: ...
    def record_note(self, best: Best) -> Phrase | None: ...


def show_records(holder: Node, wording: Wording, records: list[Best], new_place: int | None = None) -> None:
    holder.clear()
    grid = holder.add(Grid(holder.kit, shape=1.2, gap=10))
    for place in range(BESTS_KEPT):
        best = records[place] if place < len(records) else None
        grid.add(_Record(holder.kit, wording, place, best, is_new=place == new_place))


class _Record(Plate):
    """A game that had help wears the hint's bulb, and says so if it has no other note."""

    def __init__(self, kit: Kit, wording: Wording, place: int, best: Best | None, *, is_new: bool) -> None:
        super().__init__(kit, "gold_card" if is_new else "card")
        is_helped = best is not None and best.helped
        note = (best and wording.record_note(best)) or (kit.phrase("stalls.helped") if is_helped else "")
        self._place = self.add(Label(kit, kit.phrase("stalls.new") if is_new else f"{place + 1}.", "small"))
        self._score = self.add(Label(kit, wording.score_text(best.score) if best else "–", "option"))
        self._note = self.add(Label(kit, note, "note", wrap=True))
        colour = kit.theme.texts["ink" if is_new else "heading"].colour
        self._bulb = self.add(Picture(kit, "icons/bulb", colour))
        self._bulb.shown = is_helped
        self._is_filled, self._is_first = best is not None, place == 0
        if is_new:
            self._place.colour = self._score.colour = self._note.colour = colour

    def words(self) -> list[str]:
        return super().words() if self._is_filled else [self.kit.phrase("speech.none_yet")()] * self._is_first

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        lift = 0.08 * height * bool(self._note.text)
        self._place.box = Box(0, -0.22 * height - 1.4 * lift, 0.5 * width, 0.24 * height)
        self._bulb.box = Box(0.33 * width, -0.31 * height, 0.2 * height, 0.2 * height)
        self._score.box = Box(0, 0.12 * height - 2.3 * lift, 0.9 * width, 0.32 * height - 0.5 * lift)
        self._note.box = Box(0, 0.27 * height, 0.88 * width, 0.36 * height)

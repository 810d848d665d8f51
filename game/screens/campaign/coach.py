"""The lucky cat's short lessons, and the hint that comes after a while."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.flow.beats import between
from game.profile.campaign import CampaignProfile
from game.rules.campaign import SCOOTER, CampaignGame, Special, Swap
from game.rules.grid import Cell
from game.scene.easing import clamp, ease_in_out, overshoot
from game.scene.effects import Effect
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.tile import TileView
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate
from game.screens.campaign.sitting import Sitting
from game.screens.game import GameScreen

_HAND = Box(0.05, 0.42, 0.85, 0.85)
_HINT_CYCLE = 1.6


class Lesson(NamedTuple):
    name: str
    cells: tuple[Cell, ...]


def best_swap(game: CampaignGame) -> Swap | None:
    """The swap whose first pass does most. It is found without a look at the coming refills."""

    def worth(swap: Swap) -> tuple[int, int]:
        outlook = game.outlook(swap)
        return outlook.needed + 2 * outlook.scooters + 2 * len(outlook.made), outlook.tiles

    return max(game.legal_swaps(), key=worth, default=None)


def lessons_for(sitting: Sitting) -> Iterator[Lesson]:
    """What this board could teach, the most pressing first."""
    yield Lesson("swap", ())
    if sitting.arena:
        yield Lesson("arena", ())
    for kind, name in ((SCOOTER, "scooter"), *((special, special.name.lower()) for special in Special)):
        if cells := tuple(tile.cell for tile in sitting.game.tiles if tile.kind == kind):
            yield Lesson(name, cells)


class Coach(Node):
    """A lesson stops nothing. It counts as taught once the player moves on from it."""

    def __init__(
        self, screen: GameScreen, sitting: Sitting, profile: CampaignProfile, hint_after: float
    ) -> None:
        super().__init__(screen.kit)
        self.lesson: Lesson | None = None
        self.hinted: Swap | None = None
        self._screen = screen
        self._board = screen.board
        self._sitting = sitting
        self._profile = profile
        self._hint_after = hint_after
        self._idle: float | None = None
        self._bubble = screen.find("coach", Plate)
        self._bubble.shown = False
        screen.button("understood", self._understood)
        self.listen(screen.director.time_passed, self._wait)

    def look_round(self, *, teaches: bool) -> None:
        """The board is at rest, and it is the player's turn."""
        self._idle = 0
        taught = self._profile.taught()
        lesson = next((lesson for lesson in lessons_for(self._sitting) if lesson.name not in taught), None)
        if lesson and teaches and lesson != self.lesson:
            self.say(lesson.name)
            self.lesson = lesson
            self._board.mark("hint", lesson.cells)
            if lesson.name == "swap":
                self.hint()

    def say(self, lesson: str) -> None:
        self._screen.label("lesson").say(self.kit.phrase(f"lessons.{lesson}"))
        self._bubble.shown = True
        self.tween(
            "appear", self.kit.motion.overlay, lambda t: self._bubble.path.set_scale(0.7 + 0.3 * overshoot(t))
        )

    def move_on(self) -> None:
        if self.lesson:
            self._profile.mark_taught(self.lesson.name)
        self.lesson = self._idle = None
        self._bubble.shown = False
        self.stop_hinting()
        self._board.mark("hint", ())

    def stop_hinting(self) -> None:
        self.release("hint")
        self.release("rest")
        if self.hinted:
            self._board.mark("hint", ())
        self.hinted = None
        self._idle = None if self._idle is None else 0

    def hint(self) -> None:
        self.stop_hinting()
        self.hinted = swap = best_swap(self._sitting.game)
        if swap is None:
            return
        first, second = swap
        # The hand should carry the tile that makes the match.
        if first in self._sitting.game.cells_cleared_by(swap):
            first, second = second, first
        self._board.mark("hint", swap)
        views = [view for cell in (first, second) if (view := self._board.view_at(cell))]
        hand = Effect(self._board.above, first)
        hand.add(Picture(self.kit, "icons/hand", (0, 0, 0, 0.55))).arrange(_HAND.moved(0.03, 0.05))
        hand.add(Picture(self.kit, "icons/hand")).arrange(_HAND)
        hand.shown = self.lesson is not None and self.lesson.name == "swap"
        since = self.kit.lighting.time

        def rest() -> None:
            hand.remove()
            for view in views:
                view.pose()

        def nudge(time: float) -> None:
            cycle = (time - since) / _HINT_CYCLE % 1
            hand.move_to(between(first, second, ease_in_out(clamp(2.5 * cycle - 0.4))))
            hand.path.set_alpha_scale(clamp(8 * (1 - cycle)))
            _lean(views, first, second, 0.13 * math.sin(math.tau * clamp(2 * cycle - 0.2)) ** 2)

        self.own("rest", rest)
        self.idle(nudge, "hint")

    def _understood(self) -> None:
        self.move_on()
        self._screen.focus.give_to(self._board)
        self._screen.settle()

    def _wait(self, seconds: float) -> None:
        if self._idle is not None and not self.hinted and self._screen.context.settings.hints:
            self._idle += seconds
            if self._idle >= self._hint_after and not self._board.marks.get("selected") and not self.lesson:
                self.hint()


def _lean(views: list[TileView], first: Cell, second: Cell, amount: float) -> None:
    for view, sign in zip(views, (amount, -amount), strict=False):
        view.pose(shift=sign * (second.column - first.column), lift=sign * (first.row - second.row))

"""The lucky cat's short lessons, and the hint that comes after a while."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.flow.director import Director
from game.rules.campaign import CampaignGame, Special, Swap, Tap
from game.rules.campaign.obstacles import PIECES
from game.rules.grid import FIRST_SPECIAL, Cell
from game.scene.board import BoardView
from game.scene.easing import clamp
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.tile import TileView
from game.screens.board_reader import lead_cursor, path_phrase
from game.screens.coach import SWAP_CYCLE, Coach
from game.session.campaign import CampaignSession, best_move


class Lesson(NamedTuple):
    name: str
    cells: tuple[Cell, ...]


def line_swap(game: CampaignGame) -> Swap | Tap | None:
    """A swap that makes a plain line of three and nothing else, as the first lesson says."""
    swaps = (swap for swap in game.legal_swaps() if not game.outlook(swap).made)
    plain = (swap for swap in swaps if all(game.rows[row][column] < FIRST_SPECIAL for row, column in swap))
    return best_move(game, (swap for swap in plain if game.outlook(swap).tiles == 3))


def _a_few(obstacle: str, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """A mark would hide what lies in the floor, so only one of those is marked."""
    return cells if obstacle in {piece.name for piece in PIECES.values()} else cells[:1]


def lessons_for(session: CampaignSession) -> Iterator[Lesson]:
    """What this board could teach, the most pressing first."""
    if session.TEACHES_BASICS:
        yield Lesson("swap", ())
    if session.is_arena:
        yield Lesson("arena", ())
    game = session.game
    yield from (Lesson(name, _a_few(name, cells)) for name, cells in game.obstacles.items() if cells)
    specials = [tile for tile in game.tiles if tile.kind >= FIRST_SPECIAL and session.TEACHES_BASICS]
    for special in Special:
        if cells := tuple(tile.cell for tile in specials if tile.kind == special):
            yield Lesson(special.name.lower(), cells)
    if specials and game.setup.grand_combos:
        yield Lesson("tap", tuple(tile.cell for tile in specials))
        for swap in game.legal_swaps():
            if {tile.cell for tile in specials}.issuperset(swap):
                yield Lesson("grand_combos", swap)


class Tutorial(Node):
    """A lesson stops nothing. It counts as taught once the player moves on from it."""

    def __init__(
        self,
        session: CampaignSession,
        nodes: NamedNodes,
        board: BoardView,
        director: Director,
        *,
        teaches: bool,
    ) -> None:
        super().__init__(board.kit)
        self.lesson: Lesson | None = None
        self.hinted: Swap | Tap | None = None
        self.dismissed: Signal[[]] = Signal()
        self._session = session
        self._board = board
        self._teaches = teaches
        self._idle: float | None = None
        self._has_warned = False
        self._dismissed_at: int | None = None
        """The turn at which the player closed a step of the stage's own lesson."""
        self._coach = self.add(Coach(nodes, board))
        self._bubble = self._coach.bubble
        self.listen(self._coach.dismissed, self._understood)
        self.listen(director.time_passed, self._wait)

    def start_turn(self) -> None:
        """The board is at rest, and it is the player's turn."""
        self._idle = 0
        if self._show_step():
            return
        taught = self._session.profile.taught()
        lesson = next((lesson for lesson in lessons_for(self._session) if lesson.name not in taught), None)
        if lesson and self._teaches and lesson != self.lesson:
            self.show_lesson(lesson.name)
            self.lesson = lesson
            self._board.mark("hint", lesson.cells)
            if lesson.name == "swap":
                self._point_out(line_swap(self._session.game) or self._session.idle_hint(), with_hand=True)

    def warn_of_booster(self, is_held: bool) -> None:
        """While one is in the player's hand, if placing it would cost the gold lantern."""
        if is_held and self._session.can_earn_gold:
            self.show_lesson("booster_costs_gold")
        elif self.lesson:
            self.show_lesson(self.lesson.name)
        elif is_held or not self._show_step():
            self._bubble.shown = False

    def show_lesson(self, lesson: str) -> None:
        self._coach.say(self.kit.phrase(f"lessons.{lesson}"))

    def move_on(self) -> None:
        if self.lesson:
            self._session.profile.mark_taught(self.lesson.name)
        self.lesson = self._idle = None
        self._has_warned = False
        self._bubble.shown = False
        self.stop_hinting()
        self._board.mark("hint", ())

    def stop_hinting(self) -> None:
        self._coach.stop_pointing()
        self._coach.clean_up("lean")
        self.clean_up("pose")
        if self.hinted:
            self._board.mark("hint", ())
        self.hinted = None
        self._idle = None if self._idle is None else 0

    def ask_for_hint(self) -> None:
        """Where that gives up the gold lantern, the first press only says so."""
        session = self._session
        if (step := session.lesson_step) and step.move:
            self._point_out(step.move, with_hand=True)
        elif self.lesson and self.lesson.name == "swap":
            self._point_out(line_swap(session.game) or session.ask_for_hint(), with_hand=True)
        elif session.hint_costs_gold and not self._has_warned:
            self._has_warned = True
            self.show_lesson("hint_costs_gold")
        else:
            self._bubble.shown = self._bubble.shown and not self._has_warned
            self._point_out(hint := session.ask_for_hint())
            if hint:
                self.kit.announcements.post(self.kit.phrase("speech.hint", move=path_phrase(self.kit, hint)))
                lead_cursor(self._board, hint[0])

    def _show_step(self) -> bool:
        """Of the stage's own lesson, if one is due."""
        step, turn = self._session.lesson_step, len(self._session.game.history)
        if step is None or turn == self._dismissed_at:
            return False
        self._coach.say(lambda: step.text[self.kit.preferences.language])
        self._point_out(step.move, with_hand=True)
        return True

    def _point_out(self, swap: Swap | Tap | None, *, with_hand: bool = False) -> None:
        self.stop_hinting()
        game, self.hinted = self._session.game, swap
        if swap is None:
            return
        first, second = swap[0], swap[-1]
        # The hand should carry the tile that makes the match.
        if first in game.cells_cleared_by(swap) and not self._session.lesson_step:
            first, second = second, first
        self._board.mark("hint", swap)
        views = [view for cell in dict.fromkeys((first, second)) if (view := self._board.view_at(cell))]
        if with_hand:
            self._coach.point(list(dict.fromkeys((first, second))))

        def lean(cycle: float) -> None:
            _lean(views, first, second, 0.13 * math.sin(math.tau * clamp(2 * cycle - 0.2)) ** 2)

        self.add_cleanup("pose", lambda: _lean(views, first, second, 0))
        self._coach.repeat("lean", SWAP_CYCLE, lean)

    def _understood(self) -> None:
        self._dismissed_at = len(self._session.game.history)
        self.move_on()
        self.dismissed.emit()

    def _wait(self, seconds: float) -> None:
        if self._idle is not None and not self.hinted and self.kit.preferences.hints:
            self._idle += seconds
            is_due = self._idle >= self._session.tuning.hint_after
            if is_due and not self._board.marks.get("selected") and not self.lesson:
                step = self._session.lesson_step
                scripted = step.move if step else None
                self._point_out(scripted or self._session.idle_hint(), with_hand=scripted is not None)


def _lean(views: list[TileView], first: Cell, second: Cell, amount: float) -> None:
    for view, sign in zip(views, (amount, -amount), strict=False):
        swell = 1 + abs(amount) * (first == second)  # A tap has no direction to lean in.
        view.pose(swell, shift=sign * (second.column - first.column), lift=sign * (first.row - second.row))

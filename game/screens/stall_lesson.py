"""A stall's first game, taught a move at a time."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.effects import Place
from game.scene.kit import Phrase
from game.scene.layout_builder import NamedNodes
from game.screens.coach import Coach
from game.session.stall import AnyStallSession, TimedSession


class Step(NamedTuple):
    text: Phrase
    path: Sequence[Place] = ()
    """What the hand drags along, in cells."""
    taps: bool = False
    """The hand taps each place of the path instead."""
    marked: Sequence[Cell] = ()


Steps = Generator[Step, None, None]


class StallLesson(Coach):
    """A step lasts until the player's next move, which may be any. A timed game's clock waits for it."""

    def __init__(self, session: AnyStallSession, nodes: NamedNodes, board: BoardView) -> None:
        super().__init__(nodes, board)
        self.step: Step | None = None
        self._session = session
        self._steps: Steps | None = None
        self._moves_at_step = 0
        self.listen(self.dismissed, self.end)

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Steps) -> None:
        self._steps = steps
        self.add_cleanup("steps", steps.close)
        self.add_cleanup("clock", lambda: self._hold_clock(False))

    def start_turn(self) -> None:
        """The board is at rest."""
        self.notice_move()
        if self._steps is None or self.step:
            return
        step = None if self._session.game.is_over else next(self._steps, None)
        if step is None:
            self.end()
            return
        self.step, self._moves_at_step = step, self._session.moves_made
        self.say(step.text)
        self.point(step.path, taps=step.taps)
        self._board.mark("hint", step.marked)
        self._hold_clock(True)

    def notice_move(self) -> None:
        """The bubble stays up until the next step, so that it does not flicker."""
        if self.step and self._session.moves_made != self._moves_at_step:
            self._drop_step()

    def end(self) -> None:
        """Taught or skipped, it is not shown again."""
        self._drop_step()
        self._steps, self.bubble.shown = None, False
        self.clean_up("steps")
        self._session.profile.mark_taught()

    def _drop_step(self) -> None:
        if self.step and self._board.marks.get("hint") == tuple(self.step.marked):
            self._board.mark("hint", ())
        self.step = None
        self.stop_pointing()
        self._hold_clock(False)

    def _hold_clock(self, is_held: bool) -> None:
        if isinstance(self._session, TimedSession):
            self._session.is_held = is_held

"""What the screens of all the games have in common."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar, cast

from game.content.ui.controls import STEPS, Action
from game.errors import UserError
from game.flow.context import Context
from game.flow.director import Beat, Director, Policy
from game.flow.screen import Screen
from game.rules.grid import Cell
from game.scene.board import BoardView, Layer
from game.scene.input.intents import Command, Intent, PointerPressed
from game.scene.kit import Kit, Phrase
from game.scene.layout_builder import build
from game.scene.node import Node
from game.scene.preload import preload_effects
from game.scene.static_layer import StaticLayer
from game.scene.widgets.button import Button
from game.scene.widgets.plate import Plate
from game.scene.widgets.scroller import Row
from game.screens.announcer import Announcer
from game.screens.board_reader import BoardReader
from game.screens.pause import PauseOverlay, S
from game.screens.question import QuestionOverlay
from game.screens.replay_bar import Playback, ReplayBar
from game.session.base import Services
from game.session.launch import Launch

G = TypeVar("G")


class GameScreen(Screen, Generic[S, G]):
    """Shows a session with a board, a director and captions. A game adds its HUD and its beats."""

    MUSIC = "play"
    READS_CHANGES = False
    POLICY: ClassVar[Policy] = Policy.LOCK
    TIMED: ClassVar[bool] = False
    """Its board is hidden while it is paused, and losing the window's focus pauses it."""
    LIVE_MODELS: ClassVar[tuple[str, ...]] = ()
    ENDINGS: ClassVar[tuple[str, ...]] = ("stall_result",)
    """The layouts of the overlays that end it, to preload."""
    SKIPPABLE: ClassVar[str | None] = None
    """The beat that any press skips."""
    HIDDEN_IN_REPLAY: ClassVar[tuple[str, ...]] = ()
    DISABLED_IN_REPLAY: ClassVar[tuple[str, ...]] = ()

    session_type: type[S]
    reader_type: type[BoardReader[Any]]

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        super().__init__(context)
        services = Services(context.store, self.kit.library, context.jobs, by_ear=context.narrator.is_on)
        self.session: S = self.session_type(services, launch or Launch())
        self.playback = Playback()
        self.replay_bar: ReplayBar | None = None

    @staticmethod
    def help_cards(kit: Kit) -> list[Row]:
        raise NotImplementedError

    def make_board(self) -> BoardView:
        """The board, with no tiles on it yet."""
        raise NotImplementedError

    def wire_game(self) -> None:
        """As `wire`, once there is a board and a director."""

    def play(self, move: Any) -> None:
        """Makes a move, the player's or a replay's, and shows it."""
        raise NotImplementedError

    def begin(self) -> None:
        """The screen has just been shown."""

    def settle(self) -> None:
        """Every beat has played, or the screen has been rebuilt."""

    def choose_game(self) -> None:
        """A stall offers its levels and options."""

    def stake(self) -> Phrase:
        """What the player would lose by starting another game."""
        return self.kit.phrase("common.stake", name=lambda: self.session.title[self.kit.preferences.language])

    @property
    def game(self) -> G:
        return cast(G, self.session.game)

    @property
    def replay_pause(self) -> float | None:
        """Between a replay's moves. With None, the game times them itself."""
        return self.kit.motion.replay_pause

    def wire(self) -> None:
        self.director = self.add(Director(self.kit, self.POLICY))
        self.board = self.find("board", Node).add(self.make_board())
        self.board.fill(self.session.game.tiles)
        self.add(StaticLayer(self.body, self.board), layer=-1)
        self.flight_layer = Layer(self)
        """For what flies over the HUD, in design units."""
        self.announcer = Announcer(self.nodes, self.board)
        self.reader = self.reader_type(self.session, self.board)
        self.button("pause", self.pause)
        self.listen(self.board.cell_pointed, self._describe)
        self.listen(self.director.settled, self._settled)
        self.focus.give_to(self.board)
        self.wire_game()
        if replay := self.session.launch.replay:
            self._wire_replay(len(replay.record.moves))
        self.after("preload", 0, self._preload_effects)

    def fit(self) -> None:
        self.find("caption_plate", Plate).shown = self.context.settings.captions

    def enter(self) -> None:
        session = self.session
        session.begin()
        if session.could_not_resume:
            self.router.notices.post(self.kit.phrase("notices.not_resumed"))
        self.begin()
        if self.kit.announcements.is_spoken and self.router.top is self:
            self._describe(self.board.pointed)
        if not self.director.busy and self.router.top is self:
            self._settled()
        if session.postponed:
            self.director.finish()  # The player must see the game that the question is about.
            self.start_over(session.postponed)

    def remove(self) -> None:
        self.session.close()
        super().remove()

    def summary(self) -> list[str]:
        return [phrase() for phrase in self.reader.status()]

    def introduction(self) -> list[str]:
        return [self.session.title[self.kit.preferences.language], *self.summary(), self._how_to_move()]

    def files_changed(self, paths: list[Path]) -> None:
        self.session.cancel_search()
        try:
            if self.session.reload(paths):
                self.router.close_all()
        except UserError as error:  # The edited level cannot deal this seed. The game plays on.
            self.router.notices.post(str(error), style="fault")
        self.rebuild()
        if self.router.top is self:
            self._settled()

    def may_move(self, policy: Policy | None = None) -> bool:
        return (
            self.session.is_interactive
            and not self.session.game.is_over
            and self.director.accepts_move(policy)
        )

    def attempt(self, move: Any) -> None:
        """The player's move. It finishes whatever is still playing."""
        if self.session.allows(move) and self.director.accepts_move(Policy.FINISH):
            self.play(move)

    def perform(self, beats: Iterable[Beat]) -> None:
        self.clean_up("playback")
        self.reader.forget_move()
        if self.replay_bar:
            self.replay_bar.show(len(self.session.game.history))
        self.director.play(beats)

    def pause(self) -> None:
        self.router.push(PauseOverlay(self))

    def leave(self) -> None:
        route, arguments = self.session.launch.back or ("menu", {})
        self.router.go(route, **arguments)

    def restart(self) -> None:
        self.start_over(self.session.restart_launch())

    def start_over(self, launch: Launch, *, fades: bool = True) -> None:
        """The only way to replace the game on the board. If it has moves in it, the player is asked first."""
        change: Callable[..., object] = self.router.go if fades else self.router.cut
        start = partial(change, self.session.slot, launch=launch)

        def abandon() -> None:
            self.session.abandon()
            start()

        if self.session.in_progress and launch.day == self.session.launch.day:  # Or else it stays saved.
            self.router.push(QuestionOverlay(self.context, self.stake(), abandon))
        else:
            start()

    def cover(self, covered: bool) -> None:
        super().cover(covered)
        self.director.paused = covered
        self.board.shows_tiles(not (covered and self.TIMED))

    def resume(self) -> None:
        if not self.director.busy:
            self._settled()

    def window_focus_changed(self, has_focus: bool) -> None:
        super().window_focus_changed(has_focus)
        self.director.away = not has_focus
        if self.TIMED and not has_focus and self.router.top is self and not self.context.watching:
            self.pause()

    def handle(self, intent: Intent) -> None:
        is_skippable = self.director.beat_name == self.SKIPPABLE and self.director.busy
        if is_skippable and isinstance(intent, PointerPressed | Command):
            self.director.finish()
        elif not (self.replay_bar and isinstance(intent, Command) and self.replay_bar.command(intent.action)):
            if intent == Command(Action.CONFIRM) and self._is_locked_unseen():
                self.director.finish()
            super().handle(intent)
            if isinstance(intent, Command) and intent.action in (*STEPS, Action.CONFIRM, Action.BACK):
                self._answer_silence()

    def command(self, action: Action) -> None:
        if action in (Action.PAUSE, Action.BACK):
            self.pause()
        elif action in (Action.READ_ROW, Action.READ_COLUMN):
            self.kit.announcements.post(
                self.reader.row() if action is Action.READ_ROW else self.reader.column()
            )
        elif action in (Action.NEXT_MOVE, Action.PREVIOUS_MOVE):
            self.focus.give_to(self.board)
            self.kit.announcements.post(self.reader.choose_next(1 if action is Action.NEXT_MOVE else -1))
        elif action is Action.MAKE_MOVE and self.session.is_interactive and (chosen := self.reader.chosen):
            self.attempt(chosen.move)
        elif action is Action.MAKE_MOVE:
            self.kit.announcements.post(self._how_to_move)

    def build_ending(self, ending: str, parent: Node) -> None:
        """Builds what that ending shows, to preload it."""
        build(parent, ending)

    def _how_to_move(self) -> str:
        key = "speech.game_keys" if self.session.is_interactive else "speech.replay"
        return self.kit.with_buttons(self.kit.phrase(key))()

    def _is_locked_unseen(self) -> bool:
        """A listener has heard the move's result already, and cannot see that the board is still moving."""
        return (
            self.kit.announcements.is_spoken and self.POLICY is Policy.LOCK and not self.session.game.is_over
        )

    def _answer_silence(self) -> None:
        """A key that only picked a tile, put it back or met the edge has its cell read again."""
        announcements, cell = self.kit.announcements, self.board.pointed
        if cell and announcements.is_spoken and announcements.is_empty and self.router.top is self:
            announcements.post(self.reader.cell(cell))

    def _describe(self, cell: Cell | None) -> None:
        # A screen that is still being built has no parent, and may open under an overlay.
        is_due = self.parent is not None if self.kit.announcements.is_spoken else not self.director.busy
        if cell and is_due and not self.board.held:
            self.announcer.caption(self.reader.cell(cell))

    def _preload_effects(self) -> None:
        endings = [partial(self.build_ending, ending) for ending in self.ENDINGS]
        preload_effects(self.board, self.LIVE_MODELS, endings)

    def _settled(self) -> None:
        if self.session.has_met_challenge:
            self.session.has_met_challenge = False
            self.router.notices.post(self.kit.phrase("notices.challenge_done"))
        self.settle()
        self._await_next_move()

    def _wire_replay(self, total: int) -> None:
        for name in self.HIDDEN_IN_REPLAY:
            self.find(name, Node).shown = False
        for name in self.DISABLED_IN_REPLAY:
            self.find(name, Button).enabled = False
        self.board.TAKES_INPUT = False
        bar = self.replay_bar = self.body.add(ReplayBar(self.nodes, self.focus, self.playback, total))
        self.listen(bar.changed, self._follow_bar)
        self.listen(bar.stepped, self._step)
        self.listen(bar.restarted, self.restart)
        self.director.speed = bar.speed
        bar.show(len(self.session.game.history))

    def _follow_bar(self) -> None:
        if bar := self.replay_bar:
            self.director.speed = bar.speed
            bar.show(len(self.session.game.history))
            if not self.director.busy:
                self._await_next_move()

    def _await_next_move(self) -> None:
        self.clean_up("playback")
        if (
            self.session.next_move is not None
            and self.replay_pause is not None
            and not self.playback.is_paused
        ):
            self.after("playback", self.replay_pause / self.director.speed, self._play_next)

    def _play_next(self) -> None:
        if self.director.accepts_move(Policy.LOCK):
            self.play(self.session.next_move)

    def _step(self, direction: int) -> None:
        if direction > 0:
            self.director.finish()
            self.play(self.session.next_move)
            return
        # No game can be played backwards, so it is played again from its start, unseen.
        session = self.session
        self.session = self.session_type(session.services, session.launch)
        for _ in range(len(session.game.history) - 1):
            self.session.play(self.session.next_move)
        session.close()
        self.rebuild()
        self._settled()

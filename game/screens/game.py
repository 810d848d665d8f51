"""What the screens of all the games have in common."""

import random
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from game.content.controls import Action
from game.content.replay import Replay
from game.flow.context import Context
from game.flow.director import Beat, Director, Policy
from game.flow.screen import Screen
from game.scene.board import BoardView, Layer
from game.scene.building import build
from game.scene.easing import clamp
from game.scene.flights import Shout
from game.scene.input.intents import Command, Intent, PointerPressed
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.rehearsal import rehearse
from game.scene.still_life import StillLife
from game.scene.timeline import Timeline
from game.scene.widgets.plate import Plate
from game.screens.launch import Launch
from game.screens.routes import screen_for

_SHOUT_SECONDS = 0.9
_SEEDS = 10**9


class GameScreen(Screen):
    """A board, a director, captions, pause and playback. A game adds its rules, its HUD and its beats."""

    GAME: ClassVar[str]
    MUSIC = "play"
    POLICY: ClassVar[Policy] = Policy.LOCK
    TIMED: ClassVar[bool] = False
    """Its board is hidden while it is paused, and losing the window's focus pauses it."""
    HAS_BOOST: ClassVar[bool] = False
    LIVE_MODELS: ClassVar[tuple[str, ...]] = ()
    ENDINGS: ClassVar[tuple[str, ...]] = ("stall_result",)
    """The routes of the overlays that end it."""
    EXIT: ClassVar[str] = "menu"
    SKIPPABLE: ClassVar[str | None] = None
    """The beat that any press skips."""

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        super().__init__(context)
        self.launch = launch or Launch()
        self._beat = ""
        self._moves_to_play = list(self.launch.replay.record.moves) if self.launch.replay else []

    def make_board(self) -> BoardView:
        """The board, showing the game as it stands."""
        raise NotImplementedError

    def wire_game(self) -> None:
        """As `wire`, once there is a board and a director."""

    def play_text(self, move: str) -> None:
        """Makes a move of a replay."""
        raise NotImplementedError

    def replay(self) -> Replay:
        """The game so far."""
        raise NotImplementedError

    def settle(self) -> None:
        """Every beat has played, or the screen has been rebuilt."""

    @property
    def is_playback(self) -> bool:
        return self.launch.replay is not None

    @property
    def replay_pause(self) -> float:
        return self.kit.motion.replay_pause

    def new_seed(self) -> int:
        return random.randrange(_SEEDS) if self.launch.seed is None else self.launch.seed

    def wire(self) -> None:
        self.director = self.add(Director(self.kit, self.POLICY))
        self.board = self.find("board", Node).add(self.make_board())
        self.add(StillLife(self.body, self.board), layer=-1)
        self.over_all = Layer(self)
        """For what flies over the HUD, in design units."""
        self.find("banner", Plate).shown = False
        self.button("pause", self.pause)
        self.listen(self.director.settled, self._settled)
        self.listen(self.director.beat_began, self._note_beat)
        self.focus.give_to(self.board)
        self.wire_game()
        self.after("rehearsal", 0, self._rehearse)

    def fit(self) -> None:
        self.find("caption_plate", Plate).shown = self.context.settings.captions

    def enter(self) -> None:
        self._settled()

    def files_changed(self, paths: list[Path]) -> None:
        self.rebuild()
        if self.router.top is self:
            self._settled()

    def perform(self, beats: Iterable[Beat]) -> None:
        self.release("playback")
        self.director.play(beats)

    def caption(self, phrase: Phrase | str) -> None:
        """Names what is in focus, or what has just happened, for a player who has captions on."""
        self.label("caption").say(phrase, unseen=not self.context.settings.captions)

    def shout(self, timeline: Timeline, phrase: Phrase | str, start: float = 0) -> None:
        board = self.board
        place, unit = (board.rows * 0.3, (board.columns - 1) / 2), board.space.size
        shout = partial(Shout, board.above, place, phrase, unit=unit, width=board.box.width)
        timeline.effect(shout, start, _SHOUT_SECONDS, decorative=False)

    def announce(self, timeline: Timeline, phrase: Phrase, seconds: float) -> None:
        """A banner across the board."""
        banner = self.find("banner", Plate)

        def show(progress: float) -> None:
            banner.shown = progress < 1
            banner.path.set_alpha_scale(clamp(min(progress, 1 - progress) * seconds / 0.12))

        timeline.at(0, partial(self.label("banner_text").say, phrase))
        timeline.at(0, partial(self.caption, phrase))
        timeline.tween(show, 0, seconds)

    def pause(self) -> None:
        self.router.open("pause", game=self)

    def restart(self) -> None:
        self.router.go(self.GAME, launch=replace(self.launch, fresh=True))

    def choose_game(self) -> None:
        """Offers the game's levels and options, if it has any."""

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
        if (
            self._beat == self.SKIPPABLE
            and self.director.busy
            and isinstance(intent, PointerPressed | Command)
        ):
            self.director.finish()
        else:
            super().handle(intent)

    def command(self, action: Action) -> None:
        if action in (Action.PAUSE, Action.BACK):
            self.pause()

    def mock_up(self, ending: str, parent: Node) -> None:
        """Builds what that ending shows, for the rehearsal."""
        build(parent, self.kit.layout(screen_for(ending).LAYOUT).nodes)

    def _rehearse(self) -> None:
        rehearse(self.board, self.LIVE_MODELS, [partial(self.mock_up, ending) for ending in self.ENDINGS])

    def _note_beat(self, name: str) -> None:
        self._beat = name

    def _settled(self) -> None:
        self.settle()
        if self._moves_to_play:
            self.after("playback", self.replay_pause, self._play_next)

    def _play_next(self) -> None:
        if self.director.admit(Policy.LOCK):
            self.play_text(self._moves_to_play.pop(0))

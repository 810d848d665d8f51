"""A game of 2048 being played."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.content.ui.controls import NAVIGATION, Action
from game.flow.director import Beat, Director, Policy
from game.rules.twenty48 import Direction, Move, Outcome, Request, Slid, Twenty48Game, Undone
from game.scene.input.intents import Command, Intent
from game.scene.kit import Phrase
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.scene.preload import OffscreenLayer
from game.scene.timeline import Timeline
from game.scene.viewport import Box
from game.scene.widgets.button import Button
from game.scene.widgets.gauges import bump
from game.scene.widgets.mosaic import Mosaic
from game.screens.emblems import EMBLEMS
from game.screens.medals import award_line
from game.screens.stall import StallScreen
from game.screens.stall_lesson import Steps
from game.screens.twenty48.beats import deal_beat, slide_beat, undo_beat
from game.screens.twenty48.board import LanternBoard
from game.screens.twenty48.help import cards
from game.screens.twenty48.hud import Garland, KeyCap, Points, StallLight
from game.screens.twenty48.lanterns import PaperLantern
from game.screens.twenty48.lesson import lesson_steps
from game.screens.twenty48.reader import Twenty48Reader
from game.screens.twenty48.results import EndingOverlay
from game.session.twenty48 import Twenty48Session

_SHORTCUTS = {Action.UNDO: "undo", Action.HINT: "hint", Action.SPECIAL: "new_game"}
_EMPTY = (0.24, 0.17, 0.34, 1.0)
_MEDAL_BANNER_SECONDS = 2.4


class Twenty48Screen(StallScreen[Twenty48Session, Twenty48Game]):
    LAYOUT = "2048"
    ENDINGS = ("2048_ending",)
    POLICY = Policy.FINISH
    EMBLEM = EMBLEMS["2048"]
    HAS_OPTIONS_AT_START = False
    HIDDEN_IN_REPLAY = ("sizes", "controls")

    session_type = Twenty48Session
    reader_type = Twenty48Reader
    help_cards = staticmethod(cards)
    board: LanternBoard

    @classmethod
    def preload(cls, offscreen: OffscreenLayer) -> Iterator[object]:
        lantern = offscreen.add(PaperLantern(offscreen.kit, 2048))
        lantern.arrange(Box(0, 0, 1, 1))
        yield lantern

    @property
    def replay_pause(self) -> float:
        return self.session.tuning.timing.replay_pause

    def medal_goals(self, level: str) -> Sequence[Phrase]:
        *lesser, gold = self.session.levels[level].medal_tiles.scores
        phrase = self.kit.phrase
        return [
            *(phrase("2048.medal_goal", tile=tile) for tile in lesser),
            phrase("2048.gold_goal", tile=gold),
        ]

    def thumbnail(self, level: str) -> Node:
        """Its own tiles, or else a game half played."""
        file, tuning = self.session.levels[level], self.session.tuning
        steps = range(file.size)
        rows = file.board or [[2 * 4 ** (y - x) if y >= x else 0 for x in steps] for y in steps]
        return Mosaic(
            self.kit, [[tuning.paper(value).colour if value else _EMPTY for value in row] for row in rows]
        )

    def lesson_steps(self) -> Steps:
        return lesson_steps(self.kit, self.game)

    def make_board(self) -> LanternBoard:
        return LanternBoard(self.kit, self.game.rows)

    def wire_game(self) -> None:
        kit = self.kit
        self._ending = Timeline()
        self._banners = self.add(Director(kit, Policy.OVERLAP))
        self.garland = self.find("garland", Node).add(
            Garland(kit, self.game.setup.goal, self.session.medal_tiles)
        )
        lanterns = [node for node in self.nodes.values() if isinstance(node, Lantern)]
        self.light = self.find("light", Node).add(StallLight(kit, self.find("backdrop", Node), lanterns))
        level = self.option_name("level", self.session.level)
        self.label("level").set_text(level if self.session.is_interactive else kit.phrase("2048.replay"))
        for direction in Direction:
            self.button(direction, partial(self._push, direction))
        self.button("undo", partial(self.attempt, Request.UNDO))
        self.button("hint", self._ask_for_hint)
        self.button("new_game", self.restart)
        self.button("sizes", self.choose_game)
        buttons = {action: self.find(name, Button) for action, name in _SHORTCUTS.items()}
        self._caps = [key.face.add(KeyCap(self.context, key, action)) for action, key in buttons.items()]
        self._caps_device = self.context.translator.last_device
        self.listen(self.board.pushed, self._push)
        self._refresh_hud()

    def begin(self) -> None:
        super().begin()
        self.perform([deal_beat(self.board)])

    def handle(self, intent: Intent) -> None:
        device = self.context.translator.last_device
        if device != self._caps_device:
            self._caps_device = device
            for cap in self._caps:
                cap.arrange()
        if isinstance(intent, Command) and self.session.is_interactive:
            if intent.action in NAVIGATION:  # The directions slide, so the focus stays on the board.
                return
            if intent.repeated and device == "gamepad":  # A stick is easily held a moment too long.
                return
            self.focus.give_to(self.board)  # Directions slide, whichever button was clicked last.
        super().handle(intent)

    def command(self, action: Action) -> None:
        if action in _SHORTCUTS and self.session.is_interactive:
            self.find(_SHORTCUTS[action], Button).activate()
        elif action is Action.CONFIRM:
            self._open_ending()
        else:
            super().command(action)

    def settle(self) -> None:
        if self._ending.is_finished:
            self._await_ending()

    def restart(self) -> None:
        """With no fade, so that the next key is not lost."""
        self.start_over(self.session.restart_launch(), fades=False)

    def stake(self) -> Phrase:
        return self.kit.phrase("2048.stake", score=self.game.score)

    def build_ending(self, ending: str, parent: Node) -> None:
        for won in (True, False):
            parent.add(EndingOverlay(self, won=won)).rebuild()

    def _push(self, direction: Direction) -> None:
        if self.session.allows(direction):
            bump(self.find(direction, Button), 0.12)
            self.attempt(direction)
        elif self.session.is_interactive and self.game.outcome is Outcome.PLAYING:
            self.director.accepts_move()  # It finishes what is playing, as any key does.
            self.announcer.describe("2048.blocked", slide=self._slide_name(direction))

    def play(self, move: Move) -> None:
        self.director.finish()
        medal = self.session.medal
        events = self.session.play(move)
        if self.session.medal > medal and self.game.outcome is Outcome.PLAYING:
            self._announce_medal()
        self.board.show_hint(None)
        beats: list[Beat] = []
        for event in events:
            if isinstance(event, Slid):
                beats.append(slide_beat(self.board, event, wins=self.game.outcome is Outcome.WON))
                self._announce(event, beats[-1].impact)
            elif isinstance(event, Undone):
                beats.append(undo_beat(self.board, event))
                self.announcer.describe("2048.undone")
        self._refresh_hud()
        self._await_ending()
        self.perform(beats)

    def _announce_medal(self) -> None:
        """Not on the director, since the next key would end it."""
        banner = Timeline()
        self.announcer.banner(banner, award_line(self.kit, self.session), _MEDAL_BANNER_SECONDS)
        self.kit.audio.play("lamp_lit")
        self._banners.play_background(banner)

    def _announce(self, event: Slid, timeline: Timeline) -> None:
        if event.points:
            points = partial(Points, self.find("points", Node), event.points)
            timeline.effect(points, 0, self.session.tuning.timing.points, decorative=False)
        row, column = event.spawned.cell
        made = ", ".join(map(str, sorted({merge.tile.kind for merge in event.merges})[:-4:-1]))
        blanks = {"made": made, "value": event.spawned.kind, "row": row + 1, "column": column + 1}
        slide = self._slide_name(event.direction)
        self.announcer.describe("2048.merged" if made else "2048.slid", slide=slide, **blanks)

    def _refresh_hud(self) -> None:
        kit, game = self.kit, self.game
        self.label("score").set_text(str(game.score))
        self.label("best").set_text("–" if self.session.best is None else str(self.session.best))
        self.label("best_title").set_text(
            kit.phrase("2048.best_assisted" if game.assisted else "common.best")
        )
        self.label("instruction").set_text(self._instruction())
        self.find("undo", Button).enabled = self.session.allows(Request.UNDO)
        self.garland.light_up_to(game.largest, self.session.medal)
        self.light.shine(self.session.tuning.paper(game.largest).glow)

    def _instruction(self) -> Phrase:
        game = self.game
        if self.board.hinted:
            return self.kit.phrase("2048.hint", slide=self._slide_name(self.board.hinted))
        if self.session.is_thinking:
            return self.kit.phrase("2048.thinking")
        if game.largest >= game.setup.goal:
            return self.kit.phrase("2048.onward", goal=game.largest, next=2 * game.largest)
        return self.kit.phrase("2048.instruction", goal=game.setup.goal)

    def _ask_for_hint(self) -> None:
        if self.session.allows(Request.HINT) and not (self.session.is_thinking or self.board.hinted):
            self.session.find_hint(self._show_hint)
            self._refresh_hud()

    def _show_hint(self, direction: Direction) -> None:
        self.board.show_hint(direction)
        self.kit.audio.play("hint")
        self.announcer.caption(self._instruction())
        self._refresh_hud()

    def _await_ending(self) -> None:
        if self.game.outcome is not Outcome.PLAYING:
            self._ending = Timeline()
            self._ending.cue(self.session.tuning.timing.ending_delay, self._open_ending)
            self.director.play_background(self._ending)

    def _open_ending(self) -> None:
        plays_on = self.session.next_move is not None
        if self.game.outcome is not Outcome.PLAYING and not plays_on and self.router.top is self:
            self.director.finish()
            self.router.push(EndingOverlay(self, won=self.game.outcome is Outcome.WON))

    def _slide_name(self, direction: Direction) -> Phrase:
        return self.kit.phrase(f"2048.{direction}")

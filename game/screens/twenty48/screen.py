"""A game of 2048 being played."""

import uuid
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from game.content.controls import Action
from game.content.twenty48.level import load_level
from game.flow.context import Context
from game.flow.director import Beat, Policy
from game.rules.twenty48 import Direction, Move, Outcome, Request, Slid, Twenty48Game, Undone, parse_move
from game.scene.input.intents import Command, Intent
from game.scene.kit import Phrase
from game.scene.lantern import Lantern
from game.scene.node import Node
from game.scene.samples import Wings
from game.scene.timeline import Timeline
from game.scene.widgets.button import Button
from game.scene.widgets.gauges import bump
from game.screens.launch import Launch
from game.screens.levels import Levels
from game.screens.stall import Offers, StallScreen
from game.screens.twenty48.beats import deal_beat, slide_beat, undo_beat
from game.screens.twenty48.board import LanternBoard
from game.screens.twenty48.hinting import Hinter
from game.screens.twenty48.hud import Garland, KeyCap, Points, StallLight
from game.screens.twenty48.lanterns import Paintings, PaperLantern, tuning_of
from game.screens.twenty48.overlays import EndingOverlay

_SHORTCUTS = {Action.UNDO: "undo", Action.HINT: "hint", Action.SPECIAL: "new_game"}


class Twenty48Screen(StallScreen[Twenty48Game]):
    GAME = LAYOUT = "2048"
    ENDINGS = ("twenty48.overlays:EndingOverlay",)
    POLICY = Policy.FINISH
    EMBLEM = "paper_lantern"
    HAS_FRONT = False
    board: LanternBoard

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        self._levels = Levels(context, self.GAME, launch, load_level, lambda _, level: level.order)
        super().__init__(context, replace(launch or Launch(), from_menu=False))

    @classmethod
    def warm_up(cls, wings: Wings) -> Iterator[object]:
        lantern = wings.add(PaperLantern(wings.kit, 2048))
        lantern.dress(1, 1)
        yield lantern
        yield Paintings(wings.kit).of(lantern.value, 1)

    def offers(self) -> Offers:
        return {"level": {name: self._levels.title(name) for name in self._levels}}

    def new_game(self, seed: int) -> Twenty48Game:
        if self.choices["level"] not in self._levels:  # A saved game has outlived its level.
            self.choices = {"level": next(iter(self._levels))}
        return Twenty48Game(self._levels[self.choices["level"]].setup(), seed)

    def table(self, choices: Mapping[str, str], *, assisted: bool = False) -> str:
        return super().table(choices) + "/assisted" * assisted

    @property
    def best(self) -> int:
        """On this board, among games that had help if this one has, and among the others if not."""
        return 0 if self.is_playback else max(self.profile.bests(self._own_table()), default=0)

    @property
    def holds_best(self) -> bool:
        return 0 < self.best == self.game.score

    @property
    def replay_pause(self) -> float:
        return tuning_of(self.kit).timing.replay_pause

    def make_board(self) -> LanternBoard:
        board = LanternBoard(self.kit, self.game.rows)
        board.fill(self.game.tiles)
        return board

    def wire_game(self) -> None:
        kit = self.kit
        self._ending = Timeline()
        self.hinter = self.add(Hinter(kit, self.context.jobs))
        self.garland = self.find("garland", Node).add(Garland(kit, self.game.setup.goal))
        lanterns = [node for node in self.nodes.values() if isinstance(node, Lantern)]
        self.light = self.find("light", Node).add(StallLight(kit, self.find("backdrop", Node), lanterns))
        self.label("level").say(
            kit.phrase("2048.replay") if self.is_playback else self._levels.title(self.choices["level"])
        )
        for direction in Direction:
            self.button(direction, partial(self._push, direction)).enabled = not self.is_playback
        self.button("undo", partial(self.attempt, Request.UNDO))
        self.button("hint", self._ask_for_hint).enabled = not self.is_playback
        self.button("new_game", self.restart).enabled = not self.is_playback
        self.button("sizes", self.choose_game).shown = not self.is_playback
        buttons = {action: self.find(name, Button) for action, name in _SHORTCUTS.items()}
        self._caps = [key.face.add(KeyCap(self.context, key, action)) for action, key in buttons.items()]
        self._caps_device = self.context.translator.last_device
        self.listen(self.board.pushed, self._push)
        self.listen(self.hinter.found, self._show_hint)
        self._show_standing()

    def enter(self) -> None:
        # A game asked for on the command line takes the place of a waiting one only once it is played.
        if self.launch.fresh or self.profile.waiting() is None:
            self.save()
        self.perform([deal_beat(self.board)])

    def handle(self, intent: Intent) -> None:
        device = self.context.translator.last_device
        if device != self._caps_device:
            self._caps_device = device
            for cap in self._caps:
                cap.arrange()
        if isinstance(intent, Command):
            if intent.repeated and device == "gamepad":  # A stick is easily held a moment too long.
                return
            self.focus.give_to(self.board)  # Directions slide, whichever button was clicked last.
        super().handle(intent)

    def command(self, action: Action) -> None:
        if action in _SHORTCUTS:
            self.find(_SHORTCUTS[action], Button).activate()
        elif action is Action.CONFIRM:
            self._open_ending()
        else:
            super().command(action)

    def allows(self, move: Move) -> bool:
        return not self.is_playback and self.game.is_legal(move)

    def attempt(self, move: Move) -> None:
        """The player's move. It finishes whatever is still playing."""
        if self.allows(move) and self.director.admit():
            self._play(move)

    def play_text(self, move: str) -> None:
        self.director.finish()
        self._play(parse_move(move))

    def settle(self) -> None:
        if self._ending.is_spent:
            self._await_ending()

    def restart(self) -> None:
        if self.is_playback:
            super().restart()
        else:
            self.before_ending(self._start_again)

    def before_ending(self, end: Callable[[], object]) -> None:
        if self.game.slides and self.game.outcome is not Outcome.OVER:
            self.router.open("question", stake=self.kit.phrase("2048.stake", score=self.game.score), end=end)
        else:
            end()

    def mock_up(self, ending: str, parent: Node) -> None:
        for won in (True, False):
            parent.add(EndingOverlay(self.context, self, won=won)).rebuild()

    def _start_again(self) -> None:
        """At once, and with no fade, so that the next key is not lost."""
        self.router.close_all()
        self.game, self.game_id = self.new_game(self.new_seed()), uuid.uuid4().hex
        self.save()
        self.rebuild()
        self.perform([deal_beat(self.board)])

    def _push(self, direction: Direction) -> None:
        if self.allows(direction):
            bump(self.find(direction, Button), 0.12)
            self.attempt(direction)
        elif not self.is_playback and self.game.outcome is Outcome.PLAYING:
            self.director.admit()  # It finishes what is playing, as any key does.
            self.caption(self.kit.phrase("2048.blocked", slide=self._slide_name(direction)))

    def _play(self, move: Move) -> None:
        events = self.game.play(move)
        self._keep()
        self.hinter.forget()
        self.board.point(None)
        beats: list[Beat] = []
        for event in events:
            if isinstance(event, Slid):
                beats.append(slide_beat(self.board, event, wins=self.game.outcome is Outcome.WON))
                self._tell_of(event, beats[-1].impact)
            elif isinstance(event, Undone):
                beats.append(undo_beat(self.board, event))
                self.caption(self.kit.phrase("2048.undone"))
        self._show_standing()
        self._await_ending()
        self.perform(beats)

    def _keep(self) -> None:
        if self.is_playback:
            return
        with self.context.store.transaction():
            self.save()
            if self.game.score:
                self.profile.submit(self._own_table(), self.game.score, game_id=self.game_id)

    def _tell_of(self, event: Slid, timeline: Timeline) -> None:
        if event.points:
            points = partial(Points, self.find("points", Node), event.points)
            timeline.effect(points, 0, tuning_of(self.kit).timing.points, decorative=False)
        row, column = event.spawned.cell
        made = ", ".join(map(str, sorted({merge.tile.kind for merge in event.merges})[:-4:-1]))
        blanks = {"made": made, "value": event.spawned.kind, "row": row + 1, "column": column + 1}
        slide = self._slide_name(event.direction)
        self.caption(self.kit.phrase("2048.merged" if made else "2048.slid", slide=slide, **blanks))

    def _show_standing(self) -> None:
        kit, game = self.kit, self.game
        self.label("score").say(str(game.score))
        self.label("best").say("–" if self.is_playback else str(self.best))
        self.label("best_title").say(kit.phrase("2048.best_assisted" if game.assisted else "common.best"))
        self.label("instruction").say(self._instruction())
        self.find("undo", Button).enabled = self.allows(Request.UNDO)
        self.garland.light_up_to(game.largest)
        self.light.shine(tuning_of(kit).paper(game.largest).glow)

    def _instruction(self) -> Phrase:
        game = self.game
        if self.board.hinted:
            return self.kit.phrase("2048.hint", slide=self._slide_name(self.board.hinted))
        if self.hinter.thinking:
            return self.kit.phrase("2048.thinking")
        if game.largest >= game.setup.goal:
            return self.kit.phrase("2048.onward", goal=game.largest, next=2 * game.largest)
        return self.kit.phrase("2048.instruction", goal=game.setup.goal)

    def _ask_for_hint(self) -> None:
        if self.allows(Request.HINT) and not (self.hinter.thinking or self.board.hinted):
            self.hinter.ask(self.game)
            self._show_standing()

    def _show_hint(self, direction: Direction) -> None:
        """A hint counts as help only once it is seen, and only the first need be written down."""
        if not self.game.assisted:
            self.game.play(Request.HINT)
            self._keep()
        self.board.point(direction)
        self.kit.audio.play("hint")
        self.caption(self._instruction())
        self._show_standing()

    def _await_ending(self) -> None:
        if self.game.outcome is not Outcome.PLAYING:
            self._ending = Timeline()
            self._ending.cue(tuning_of(self.kit).timing.ending_delay, self._open_ending)
            self.director.linger(self._ending)

    def _open_ending(self) -> None:
        replay = self.launch.replay
        plays_on = replay is not None and len(self.game.history) < len(replay.record.moves)
        if self.game.outcome is not Outcome.PLAYING and not plays_on and self.router.top is self:
            self.director.finish()
            self.router.open(self.ENDINGS[0], game=self, won=self.game.outcome is Outcome.WON)

    def _own_table(self) -> str:
        return self.table(self.choices, assisted=self.game.assisted)

    def _slide_name(self, direction: Direction) -> Phrase:
        return self.kit.phrase(f"2048.{direction}")


SCREEN = Twenty48Screen

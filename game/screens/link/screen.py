"""The stall itself: picks, the clock, hints and the two bars."""

from collections.abc import Sequence
from functools import partial

from game.content.ui.controls import Action
from game.flow.beats import deal_beat
from game.flow.director import Policy
from game.profile.settings import switches_for
from game.rules.grid import Cell
from game.rules.link import Advice, Hint, Link, LinkGame, Move, Outcome, Rearrange
from game.scene.input.intents import Command, Intent
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.timeline import Timeline
from game.scene.widgets.button import Button
from game.scene.widgets.gauges import bump
from game.screens.link.beats import refusal_beat
from game.screens.link.board import LinkBoard
from game.screens.link.help import cards
from game.screens.link.hud import Hud, clock_text
from game.screens.link.lesson import lesson_steps
from game.screens.link.orientation import Orientation, is_long
from game.screens.link.reader import LinkReader
from game.screens.link.results import result_of
from game.screens.link.thumbnail import thumbnail
from game.screens.link.turn import Turn
from game.screens.stall import StallScreen
from game.screens.stall_lesson import Steps
from game.session.link import LinkSession


class LinkScreen(StallScreen[LinkSession, LinkGame]):
    LAYOUT = "link"
    MUSIC = "festival"
    POLICY = Policy.OVERLAP
    TIMED = True
    EMBLEM = "dragon_fruit"
    DISABLED_IN_REPLAY = ("rearrange", "hint")

    session_type = LinkSession
    reader_type = LinkReader
    help_cards = staticmethod(cards)
    board: LinkBoard

    def option_name(self, option: str, value: str) -> Phrase:
        if option != "level":
            return self.kit.phrase(f"link.{value}")
        name, level = super().option_name(option, value), self.session.levels[value]
        return self.kit.phrase("link.level", name=name, rows=level.shape.rows, columns=level.shape.columns)

    def medal_goals(self, level: str) -> Sequence[Phrase]:
        silver, gold = map(clock_text, self.session.tuning.medal_seconds(self.session.levels[level]))
        phrase = self.kit.phrase
        return (
            phrase("link.bronze_goal"),
            phrase("link.silver_goal", time=silver),
            phrase("link.gold_goal", time=gold),
        )

    def thumbnail(self, level: str) -> Node:
        return thumbnail(self.kit, self.session.levels[level])

    def lesson_steps(self) -> Steps:
        return lesson_steps(self.board, self.game)

    def choose_layout(self) -> str:
        # In a wide window, the long layout has no room for a replay's controls.
        has_room = self.session.is_interactive or self.kit.viewport.shape == "tall"
        return "link_long" if is_long(self.game.setup) and has_room else self.LAYOUT

    def make_board(self) -> LinkBoard:
        level = self.session.levels.get(self.session.level)
        frame = level.colour if level and self.game.setup.voids else None
        return LinkBoard(self.kit, self.game, self.session.tuning.tiles, frame)

    def wire(self) -> None:
        super().wire()
        if self.lesson:
            self.listen(self.lesson.dismissed, self._clear_lesson)

    def wire_game(self) -> None:
        session, phrase = self.session, self.kit.phrase
        self.board.follow(self.game.tiles)
        if self.game.setup.voids:  # A picture's outline would be lost against the lit town.
            self.find("backdrop", Node).path.compose_color_scale(session.tuning.picture_shade)
        self.hud = Hud(self.kit, self.nodes, self.game, session.tuning.low_seconds)
        self._show_time()
        self.turn = Turn(self.board, self.hud, self.announcer, session.tuning.timings)
        self.label("level").set_text(super().option_name("level", self.game.setup.level))
        rules = {option: phrase(f"link.rule_{session.choices[option]}") for option in ("tiles", "clock")}
        if self.game.setup.fall and self.board.orientation.is_transposed:
            rules["tiles"] = phrase("link.rule_slide")
        self.label("rules").set_text(phrase("link.rules", **rules))
        self.announcer.describe("link.welcome")

        self.button("rearrange", self.rearrange)
        self.button("hint", self.ask_for_hint).enabled = self.game.hints_left > 0
        self.button("mute", partial(self._switch_sound, on=False))
        self.button("unmute", partial(self._switch_sound, on=True))
        self.listen(self.board.cell_pressed, self._press)
        self.listen(self.director.time_passed, self._pass_time)
        self._show_hint(session.standing_hint())

    def fit(self) -> None:
        super().fit()
        audible = self.context.settings.music_on or self.context.settings.effects_on
        self.find("mute", Button).shown, self.find("unmute", Button).shown = audible, not audible
        if self.board.orientation != Orientation.of(self.game.setup, self.kit.viewport.shape):
            self.after("transpose", 0, self._transpose)

    def begin(self) -> None:
        super().begin()
        if not self.session.resumed:
            self.perform([self.turn.moving(deal_beat(self.board))])

    def settle(self) -> None:
        if self.game.is_over and self.router.top is self:
            self.show_result(result_of(self.kit, self.game))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent.repeated and self.focus.current is self.board:
            self.board.command(intent.action)  # A held key stops at the edge, short of the buttons.
        else:
            super().handle(intent)

    def command(self, action: Action) -> None:
        if action is Action.HINT:
            self.ask_for_hint()
        elif action is Action.SPECIAL:
            self.rearrange()
        elif action is Action.BACK and self.board.picked:
            self.board.pick(None)
        else:
            super().command(action)

    def play(self, move: Move) -> None:
        events = self.session.play(move)
        self.hud.show_counts()
        self._show_time()
        if not self.game.hints_left:
            self.find("hint", Button).enabled = False
        self.perform(self.turn.beats(events, self.game.tiles))
        if isinstance(move, Hint) and not self.session.is_interactive:
            self._show_hint(self.session.standing_hint())

    def rearrange(self) -> None:
        if self.may_move():
            self.play(Rearrange(self.session.now))
            self.focus.give_to(self.board)

    def ask_for_hint(self) -> None:
        """It costs nothing unless it shows something new."""
        if not self.may_move() or self.board.hinted or self.session.is_thinking:
            return
        if not self.game.hints_left:
            self.kit.audio.play("refuse")
            self.show_banner(self.kit.phrase("link.no_hints"))
            return
        self.session.find_hint(self._spend_hint)
        if self.session.is_thinking:
            self.show_banner(self.kit.phrase("link.thinking"))

    def show_banner(self, phrase: Phrase) -> None:
        timeline = Timeline()
        self.announcer.banner(timeline, phrase, self.session.tuning.timings.banner)
        self.director.play_background(timeline)

    def _transpose(self) -> None:
        """The window has changed between wide and tall."""
        picked, cursor = self.board.picked, self.board.cursor
        self.rebuild()
        self.board.put_cursor(Cell(*cursor[::-1]))
        self.board.pick(picked and Cell(*picked[::-1]))
        if self.router.top is self:
            self.resume()
        else:
            self.cover(True)

    def _press(self, cell: Cell) -> None:
        # Time runs out in the midst of quick presses, which must not skip to the result and through it.
        if self.game.outcome is Outcome.WON:
            self.director.finish()
        if not self.may_move():
            return
        self.turn.finish_moving()
        first = self.board.picked
        if cell == first or cell not in self.board.at:
            self.board.pick(None)
        elif first is None:
            self._pick(cell)
        elif self.game.path(*(pair := self.board.orientation.cells((first, cell)))):
            self.play(Link(pair[0], pair[1], self.session.now))
        else:
            self._refuse(first, cell)

    def _pick(self, cell: Cell) -> None:
        self.session.start_clock()
        self.board.pick(cell)
        self.kit.audio.play("select", pan=self.board.pan_of(cell))
        self.announcer.describe("link.picked", cell=self.reader.cell(cell))

    def _refuse(self, first: Cell, second: Cell) -> None:
        """A tile of another kind is most likely the start of another pair, so it stays picked."""
        alike = self.board.at[first].kind == self.board.at[second].kind
        why = self.kit.phrase("link.blocked" if alike else "link.unlike")
        self.board.pick(None if alike else second)
        self.announcer.caption(why)
        beat = refusal_beat(
            self.board, (first, second) if alike else (first,), why, self.session.tuning.timings.refusal
        )
        self.perform([self.turn.moving(beat)])

    def _pass_time(self, seconds: float) -> None:
        if not self.session.is_running or self.router.leaving:
            return
        if time_up := self.session.advance(seconds):
            self.play(time_up)
            return
        before, was_low = self.hud.seconds, self.hud.is_low
        self._show_time()
        if self.hud.is_low and self.hud.seconds != before:
            self.kit.clock.wake()  # So that the next tick is on time.
            self.kit.audio.play("tick")
            bump(self.label("time"), 0.25)
            if not was_low:
                self.announcer.describe("link.hurry", seconds=self.hud.seconds)

    def _show_time(self) -> None:
        """A relaxed game shows no clock of any kind."""
        session = self.session
        self.hud.show_time(session.now)
        is_racing = session.is_interactive and self.game.deadline is not None
        is_racing &= self.game.outcome is not Outcome.TIMED_OUT
        self.hud.show_medal(session.medal_in_reach() if is_racing else None)

    def _clear_lesson(self) -> None:
        self.board.hint(())
        self._show_hint(self.session.standing_hint())

    def _spend_hint(self, advice: Advice | None) -> None:
        if advice and self.may_move():
            self.turn.finish_moving()
            self.play(Hint(self.session.now))
            self.focus.give_to(self.board)
            self.board.pick(None)
            self.board.put_cursor(self.board.orientation.cell(advice.pair[0]))
            self._show_hint(advice)
            self.kit.audio.play("hint")

    def _show_hint(self, advice: Advice | None) -> None:
        if advice:
            on_screen = self.board.orientation.cells
            first, second = map(self.reader.cell, on_screen(advice.pair))
            self.board.hint(on_screen(self.game.path(*advice.pair) or ()))
            self.announcer.describe("link.hinted", first=first, second=second)

    def _switch_sound(self, *, on: bool) -> None:
        self.context.change_settings(**switches_for(self.context.store, self.context.settings, on=on))
        self.focus.give_to(self.find("mute" if on else "unmute", Button))

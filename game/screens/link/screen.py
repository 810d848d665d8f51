"""The stall itself: picks, the clock, hints and the two bars."""

from functools import partial

from game.content.controls import Action
from game.content.link.level import load_level
from game.content.link.tuning import LinkTuning
from game.flow.beats import deal_beat
from game.flow.context import Context
from game.flow.director import Policy
from game.flow.jobs import Job
from game.profile.settings import switches_for
from game.rules.grid import Cell
from game.rules.link import Advice, Hint, Link, LinkGame, Move, Outcome, Rearrange, Wait, advise, parse_move
from game.rules.link.setup import SECOND
from game.scene.input.intents import Command, Intent
from game.scene.kit import Phrase
from game.scene.timeline import Timeline
from game.scene.widgets.button import Button
from game.screens.launch import Launch
from game.screens.levels import Levels
from game.screens.link.beats import refusal_beat
from game.screens.link.board import LinkBoard
from game.screens.link.hud import Hud
from game.screens.link.options import choices_of, link_tuning, offers_of, setup_of
from game.screens.link.results import result_of
from game.screens.link.turn import Turns
from game.screens.stall import Offers, StallScreen


class LinkScreen(StallScreen[LinkGame]):
    GAME = LAYOUT = "link"
    MUSIC = "festival"
    POLICY = Policy.OVERLAP
    TIMED = True
    EMBLEM = "dragon_fruit"

    board: LinkBoard

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        self._levels = Levels(
            context, self.GAME, launch, load_level, lambda _, file: file.rows * file.columns
        )
        super().__init__(context, launch)
        self.choices = choices_of(self.game.setup)
        self._elapsed = float(self.game.time)
        self._running = False
        self._place: int | None = None
        self._search: Job | None = None

    @property
    def tuning(self) -> LinkTuning:
        return link_tuning(self.kit)

    @property
    def now(self) -> int:
        """Milliseconds of play since the first pick."""
        return round(self._elapsed)

    def offers(self) -> Offers:
        return offers_of(self.kit, self._levels)

    def new_game(self, seed: int) -> LinkGame:
        return LinkGame(setup_of(self.kit, self._levels, self.choices), seed)

    def make_board(self) -> LinkBoard:
        return LinkBoard(self.kit, self.game, self.tuning.tiles)

    def wire_game(self) -> None:
        game, phrase = self.game, self.kit.phrase
        self._elapsed = float(game.time)
        self._running = game.has_started and game.outcome is Outcome.PLAYING and not self.is_playback
        self.hud = Hud(self, game, self.tuning.low_seconds)
        self.hud.show_time(self.now)
        self.turns = Turns(self)
        self.label("level").say(self._levels.title(game.setup.level))
        rules = {option: phrase(f"link.rule_{self.choices[option]}") for option in ("tiles", "clock")}
        self.label("rules").say(phrase("link.rules", **rules))
        self.caption(phrase("link.welcome"))
        self.button("rearrange", self.rearrange).enabled = not self.is_playback
        self.button("hint", self.ask_for_hint).enabled = game.hints_left > 0 and not self.is_playback
        self.button("mute", partial(self._switch_sound, on=False))
        self.button("unmute", partial(self._switch_sound, on=True))
        self.listen(self.board.cell_pressed, self._press)
        self.listen(self.board.cell_pointed, self._describe)
        self.listen(self.director.time_passed, self._pass_time)
        if isinstance(next((move for move in game.history[::-1] if not isinstance(move, Wait)), None), Hint):
            self._show_hint(self._advise(self.tuning.hint_effort.at_once))

    def fit(self) -> None:
        super().fit()
        audible = self.context.settings.music_on or self.context.settings.effects_on
        self.find("mute", Button).shown, self.find("unmute", Button).shown = audible, not audible

    def enter(self) -> None:
        super().enter()
        if not self.resumed:
            self.perform([self.turns.moving(deal_beat(self.board))])

    def settle(self) -> None:
        if self.game.outcome is not Outcome.PLAYING and self.router.top is self:
            self.show_result(result_of(self.kit, self.game, self._place))

    def wait_out(self) -> bool:
        if self._running:
            self.game.play(Wait(self.now))
        return self._running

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

    def play_text(self, move: str) -> None:
        parsed = parse_move(move)
        self._play(parsed)
        if isinstance(parsed, Hint):
            self._show_hint(self._advise(self.tuning.hint_effort.at_once))

    def rearrange(self) -> None:
        if self._may_move():
            self._play(Rearrange(self.now))
            self.focus.give_to(self.board)

    def ask_for_hint(self) -> None:
        """It costs nothing unless it shows something new."""
        if not self._may_move() or self.board.hinted or (self._search and not self._search.cancelled):
            return
        effort = self.tuning.hint_effort
        if not self.game.hints_left:
            self.kit.audio.play("refuse")
            self.tell(self.kit.phrase("link.no_hints"))
        elif (advice := self._advise(effort.at_once)) and advice.clears:
            self._spend_hint(advice)
        else:
            search = partial(advise, self.game.rows, fall=self.game.setup.fall, effort=effort.in_background)
            self._search = self.context.jobs.submit(search, self._spend_hint)
            self.own("search", self._search.cancel)
            self.tell(self.kit.phrase("link.thinking"))

    def tell(self, phrase: Phrase) -> None:
        timeline = Timeline()
        self.announce(timeline, phrase, self.tuning.timings.banner)
        self.director.linger(timeline)

    def _may_move(self) -> bool:
        return self.game.outcome is Outcome.PLAYING and not self.is_playback and self.director.admit()

    def _press(self, cell: Cell) -> None:
        # Time runs out in the midst of quick presses, which must not skip to the result and through it.
        if self.game.outcome is Outcome.WON:
            self.director.finish()
        if not self._may_move():
            return
        self.turns.hurry()
        first = self.board.picked
        if cell == first or not self.game.kind_at(cell):
            self.board.pick(None)
        elif first is None:
            self._pick(cell)
        elif self.game.path(first, cell):
            self._play(Link(first, cell, self.now))
        else:
            self._refuse(first, cell)

    def _pick(self, cell: Cell) -> None:
        if not self._running:
            self._running = True
            self.keep_time()
        self.board.pick(cell)
        self.kit.audio.play("select")
        self.caption(self.kit.phrase("link.picked", cell=self._name_of(cell)))

    def _refuse(self, first: Cell, second: Cell) -> None:
        """A tile of another kind is most likely the start of another pair, so it stays picked."""
        alike = self.game.kind_at(first) == self.game.kind_at(second)
        why = self.kit.phrase("link.blocked" if alike else "link.unlike")
        self.board.pick(None if alike else second)
        self.caption(why)
        beat = refusal_beat(
            self.board, (first, second) if alike else (first,), why, self.tuning.timings.refusal
        )
        self.perform([self.turns.moving(beat)])

    def _play(self, move: Move) -> None:
        game = self.game
        self.release("search")
        events = game.play(move)
        over = game.outcome is not Outcome.PLAYING
        self._running &= not over
        self._elapsed = float(game.time)
        with self.context.store.transaction():
            self.save(over=over)
            if over and game.score:
                self._place = self.submit(game.score)
        self.hud.show_counts()
        self.hud.show_time(self.now)
        self.find("hint", Button).enabled = game.hints_left > 0 and not self.is_playback
        self.perform(self.turns.beats(events))

    def _pass_time(self, seconds: float) -> None:
        if not self._running or self.router.leaving:
            return
        self._elapsed += seconds * SECOND
        if self.game.time_left(self.now) == 0:
            self._play(Wait(self.now))
            return
        if self.now - self.game.time >= SECOND:
            self.keep_time()
        before, was_low = self.hud.seconds, self.hud.is_low
        self.hud.show_time(self.now)
        if self.hud.is_low and self.hud.seconds != before:
            self.kit.clock.stir()  # So that the next tick is on time.
            self.kit.audio.play("tick")
            self.hud.pulse_clock()
            if not was_low:
                self.caption(self.kit.phrase("link.hurry", seconds=self.hud.seconds))

    def _advise(self, effort: int) -> Advice | None:
        return advise(self.game.rows, fall=self.game.setup.fall, effort=effort)

    def _spend_hint(self, advice: Advice | None) -> None:
        self.release("search")
        if advice and self._may_move():
            self.turns.hurry()
            self._play(Hint(self.now))
            self.focus.give_to(self.board)
            self.board.pick(None)
            self.board.put_cursor(advice.pair[0])
            self._show_hint(advice)
            self.kit.audio.play("hint")

    def _show_hint(self, advice: Advice | None) -> None:
        if advice:
            first, second = map(self._name_of, advice.pair)
            self.board.hint(self.game.path(*advice.pair) or ())
            self.caption(self.kit.phrase("link.hinted", first=first, second=second))

    def _describe(self, cell: Cell | None) -> None:
        if cell:
            self.caption(self._name_of(cell))

    def _name_of(self, cell: Cell) -> Phrase:
        kind = self.game.kind_at(cell)
        piece = self.kit.phrase(self.board.styles[kind].name if kind else "link.gap")
        return self.kit.phrase("common.cell", piece=piece, row=cell.row + 1, column=cell.column + 1)

    def _switch_sound(self, *, on: bool) -> None:
        self.context.change_settings(**switches_for(self.context.store, self.context.settings, on=on))
        self.focus.give_to(self.find("mute" if on else "unmute", Button))


SCREEN = LinkScreen

"""A round of Scoop Rush being played."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial

from game.content.scoops.level import setup_of
from game.content.ui.controls import Action
from game.flow.beats import deal_beat
from game.flow.director import Policy
from game.rules.grid import Cell
from game.rules.scoops import Move, PlaceGift, ScoopsGame, Serve
from game.rules.scoops.pieces import PIECE_NAMES, is_gift
from game.scene.input.intents import Intent, PointerPressed
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.preload import OffscreenLayer
from game.scene.timeline import Timeline
from game.scene.viewport import Box
from game.scene.widgets.gauges import Counter
from game.scene.widgets.mosaic import Mosaic
from game.screens.emblems import EMBLEMS
from game.screens.scoops.board import Chain, TracingBoard
from game.screens.scoops.customer import Customer
from game.screens.scoops.help import cards
from game.screens.scoops.hud import Awning, GiftSlot, MatchesBar, Streak, Timer
from game.screens.scoops.lesson import lesson_steps
from game.screens.scoops.names import name_of
from game.screens.scoops.next_medal import NextMedal
from game.screens.scoops.reader import ScoopsReader
from game.screens.scoops.ribbon import Ribbon
from game.screens.scoops.turn import Turn
from game.screens.stall import StallScreen
from game.screens.stall_lesson import Steps
from game.screens.stall_overlays import Result
from game.session.scoops import ScoopsSession

_REPLAY_STROKE_MS = 70
"""A replay traces each chain at this pace, up to the moment that it was served."""


class ScoopsScreen(StallScreen[ScoopsSession, ScoopsGame]):
    LAYOUT = "scoops"
    EMBLEM = EMBLEMS["scoops"]
    MUSIC = "festival"
    TIMED = True

    session_type = ScoopsSession
    reader_type = ScoopsReader
    help_cards = staticmethod(cards)
    reader: ScoopsReader
    board: TracingBoard
    _wants_gift = False

    @classmethod
    def preload(cls, offscreen: OffscreenLayer) -> Iterator[object]:
        awning = offscreen.add(Awning(offscreen.kit))
        awning.arrange(Box(0, 0, 1, 1))
        yield awning

    @property
    def replay_pause(self) -> None:
        """Each move waits for its own time."""

    def medal_goals(self, level: str) -> Sequence[Phrase]:
        medals = self.session.levels[level].medals
        return (
            [self.kit.phrase("scoops.points_scored", score=score) for score in medals.scores]
            if medals
            else ()
        )

    def thumbnail(self, level: str) -> Node:
        """One of its deals."""
        setup = setup_of(self.session.levels[level], self.session.tuning)
        rows, looks = ScoopsGame(setup, zlib.crc32(level.encode())).rows, self.kit.pieces.pieces
        return Mosaic(self.kit, [[looks[PIECE_NAMES[kind]].colour for kind in row] for row in rows])

    def lesson_steps(self) -> Steps:
        return lesson_steps(self.kit, self.game)

    def make_board(self) -> TracingBoard:
        holds_confirm = partial(self.context.translator.is_held, Action.CONFIRM)
        return TracingBoard(
            self.kit, self.game, self.session.tuning.feel.hit_radius, self._is_ready, holds_confirm
        )

    def wire_game(self) -> None:
        kit, nodes, game, board, tuning = self.kit, self.nodes, self.game, self.board, self.session.tuning
        self.find("awning", Node).add(Awning(kit))
        self.ribbon = self.add(Ribbon(board, game))
        self._shaking = Timeline()
        self.timer, self.streak = Timer(kit, nodes, game, tuning.feel.warning), Streak(kit, nodes, game)
        self.bar = MatchesBar(kit, nodes, game)
        self.slot = self.find("gift_slot", Node).add(GiftSlot(kit, game.slot))
        self.customer = self.find("customer", Node).add(Customer(nodes, self.director, tuning.customer))
        self.score = Counter(self.label("score"), game.score)
        self.next_medal = self.find("medals", Node).add(NextMedal(kit, self.session.medal_scores, game.score))
        self.turn = Turn(
            board,
            self.flight_layer,
            self.announcer,
            game,
            tuning,
            self.score,
            self.bar,
            self.slot,
            self.customer,
            self.next_medal,
        )
        if self.session.is_interactive:
            self._welcome()
        self._show_clocks()

        self.listen(board.chain_changed, self._show_chain)
        self.listen(board.pointer_dragged, self.ribbon.reach_for)
        self.listen(board.pointer_released, self.ribbon.reach_for)
        self.listen(board.cell_pointed, self._point)
        self.listen(board.served, lambda chain: self.play(Serve(self.session.now, chain)))
        self.listen(board.refused, self._refuse)
        self.listen(self.slot.activated, self._ask_for_gift)
        self.listen(self.director.time_passed, self._tick)

    def begin(self) -> None:
        if not self.session.resumed:
            self.perform([deal_beat(self.board)])
        super().begin()

    def cover(self, covered: bool) -> None:
        if covered:
            self.board.cancel()
            self._wants_gift = False
        super().cover(covered)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, PointerPressed) and self._is_tracing() and not self.board.is_hit(intent.point):
            self.board.cancel()
        super().handle(intent)

    def command(self, action: Action) -> None:
        if action is Action.BACK and self._is_tracing():
            self.board.cancel()
        elif action is Action.SPECIAL:
            self.slot.activate()
        else:
            super().command(action)

    def play(self, move: Move) -> None:
        self.board.cancel()
        self.board.mark("hint", ())
        events = self.session.play(move)
        self.announcer.caption(self.reader.summary(events))
        if self.game.setup.matches and not self.game.is_over:
            self.kit.announcements.post(self.reader.matches_left())
        self._show_clocks()
        self.perform(self.turn.beats(events))

    def attempt(self, move: Move) -> None:
        if self._is_ready():
            super().attempt(move)
        else:
            self.kit.audio.play("refuse")

    def settle(self) -> None:
        game, phrase = self.game, self.kit.phrase
        if not game.is_over or self.router.top is not self:
            return
        figures = {"matches": game.matches, "chain": game.longest_chain, "multiplier": game.best_multiplier}
        title = phrase("scoops.record" if self.session.place == 0 else "scoops.round_over")
        headline, details = (
            phrase("scoops.points_scored", score=game.score),
            phrase("scoops.figures", **figures),
        )
        self.director.finish()
        self.show_result(Result(title, headline, details, won=True))

    def _welcome(self) -> None:
        if bests := self.session.bests():
            self.label("best").set_text(self.kit.phrase("scoops.best", score=bests[0]))
        if not (self.game.has_started or self.teaches):
            greeting = self.kit.phrase("scoops.greeting", count=self.game.setup.shortest_chain)
            self.customer.speak(greeting)
            self.announcer.caption(greeting)
            if self.context.settings.hints:
                self.board.mark("hint", self.game.first_playable() or ())

    def _is_tracing(self) -> bool:
        return self.session.is_interactive and bool(self.board.chain)

    def _is_ready(self) -> bool:
        """The rules' lock decides. An animation that the settings have slowed gives way when it ends."""
        is_unlocked = self.session.now >= self.game.locked_until
        return is_unlocked and self.may_move(Policy.FINISH if self.director.busy else None)

    def _tick(self, seconds: float) -> None:
        self.customer.is_quiet = self.lesson is not None and self.lesson.is_running
        if self.game.is_over or self.playback.is_paused:
            return
        if time_up := self.session.advance(seconds):
            self.play(time_up)
        elif (move := self.session.next_move) and not self.director.busy:
            self._trace_replay(move)
        elif self._wants_gift:
            self._ask_for_gift()
        self._show_clocks()

    def _trace_replay(self, move: Move) -> None:
        if self.session.now >= move.at:
            self.play(move)
        elif isinstance(move, Serve):
            to_go = (move.at - self.session.now) // _REPLAY_STROKE_MS
            self.board.set_chain(move.path[: max(len(move.path) - to_go + 1, 0)])

    def _show_clocks(self) -> None:
        self.timer.show(self.session.now)
        self.streak.show(self.session.now)

    def _ask_for_gift(self) -> None:
        """A press during the lock is kept until it ends."""
        self._wants_gift = self.game.slot is not None and not self._is_ready() and self.session.is_interactive
        if self.game.is_legal(move := PlaceGift(self.session.now)) and self._is_ready():
            self.play(move)
            self.focus.give_to(self.board)
        elif self.game.slot is None:
            self.announcer.describe("scoops.slot_empty")

    def _refuse(self, chain: Chain) -> None:
        self._shaking = self.turn.refusal(chain)
        self.director.play_background(self._shaking)

    def _show_chain(self) -> None:
        chain = self.board.chain
        self._shaking.finish()
        self.ribbon.show(chain)
        if not chain:
            return
        if not (self.lesson and self.lesson.step):  # Its marks stay for another try.
            self.board.mark("hint", ())
        kit, kind = self.kit, self.game.tile_at(chain[0]).kind
        if is_gift(kind):
            self.announcer.describe("scoops.will_clear", count=len(self.game.cells_cleared_by(chain)))
        elif gift := self.game.setup.gift_for(len(chain)):
            blanks = {"flavour": name_of(kit, kind), "count": len(chain), "gift": name_of(kit, gift)}
            self.announcer.describe("scoops.chain_with_gift", **blanks)
        else:
            self.announcer.describe("scoops.chain", flavour=name_of(kit, kind), count=len(chain))

    def _point(self, cell: Cell | None) -> None:
        if self.board.chain:
            self.ribbon.preview(cell)

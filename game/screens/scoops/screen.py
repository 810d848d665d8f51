"""A round of Scoop Rush being played."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import partial

from game.content.controls import Action
from game.content.scoops.level import CLASSIC, load_level, setup_of
from game.content.scoops.tuning import TUNING, ScoopsTuning, load_tuning
from game.flow.beats import deal_beat
from game.flow.context import Context
from game.flow.director import Policy
from game.rules.grid import Cell
from game.rules.scoops import Move, PlaceGift, ScoopsGame, Serve, Wait, parse_move
from game.rules.scoops.pieces import is_gift
from game.scene.input.intents import Intent, PointerPressed
from game.scene.node import Node
from game.scene.samples import Wings
from game.scene.timeline import Timeline
from game.scene.widgets.gauges import Counter
from game.screens.launch import Launch
from game.screens.levels import Levels
from game.screens.scoops.customer import Customer
from game.screens.scoops.hud import Awning, GiftSlot, MatchesBar, Streak, Timer
from game.screens.scoops.ribbon import Ribbon
from game.screens.scoops.tracing import Chain, TracingBoard
from game.screens.scoops.turn import Staging
from game.screens.scoops.wording import name_of
from game.screens.stall import Offers, Result, StallScreen

_SAVE_EVERY_MS = 1000
_REPLAY_STROKE_MS = 70
"""A replay traces each chain at this pace, up to the moment that it was served."""
_REPLAY_LONGEST_WAIT_MS = 4000


class ScoopsScreen(StallScreen[ScoopsGame]):
    GAME = LAYOUT = "scoops"
    EMBLEM = "cart"
    MUSIC = "festival"
    TIMED = True

    board: TracingBoard

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        self._levels = Levels(context, self.GAME, launch, load_level, lambda name, _: name != CLASSIC.stem)
        super().__init__(context, launch)
        self._timed_game = self.game
        self._clock = float(self.game.now)
        self._place: int | None = None
        self._wants_gift = False
        self._due: deque[Move] = deque()

    @classmethod
    def warm_up(cls, wings: Wings) -> Iterator[object]:
        awning = wings.add(Awning(wings.kit))
        awning.fit()
        yield awning

    @property
    def tuning(self) -> ScoopsTuning:
        return self.kit.library.get(load_tuning, TUNING)

    @property
    def now(self) -> int:
        """Milliseconds on the round's clock."""
        return int(self._clock)

    @property
    def replay_pause(self) -> float:
        """Each move waits for its own time."""
        return 0

    def offers(self) -> Offers:
        return {"level": {name: self._levels.title(name) for name in self._levels}}

    def new_game(self, seed: int) -> ScoopsGame:
        return ScoopsGame(setup_of(self._levels[self.choices["level"]], self.tuning), seed)

    def table(self, choices: Mapping[str, str]) -> str:
        return choices["level"]

    def make_board(self) -> TracingBoard:
        holds_confirm = partial(self.context.translator.is_held, Action.CONFIRM)
        return TracingBoard(self.kit, self.game, self.tuning.feel.hit_radius, self._is_ready, holds_confirm)

    def wire_game(self) -> None:
        kit, game, board, tuning = self.kit, self.game, self.board, self.tuning
        if game is not self._timed_game:
            self._timed_game, self._clock = game, float(game.now)
        self.find("awning", Node).add(Awning(kit))
        self.ribbon = self.add(Ribbon(board, game))
        self._shaking = Timeline()
        self.timer, self.streak = Timer(self, game, tuning.feel.warning), Streak(self, game)
        self.bar = MatchesBar(self, game)
        self.slot = self.find("gift_slot", Node).add(GiftSlot(kit, game.slot))
        self.customer = self.find("customer", Node).add(Customer(self, self.director, tuning.customer))
        self.score = Counter(self.label("score"), game.score)
        self._staging = Staging(self, game, tuning, self.score, self.bar, self.slot, self.customer)
        if not self.is_playback and (bests := self.profile.bests(self.table(self.choices))):
            self.label("best").say(kit.phrase("scoops.best", score=bests[0]))
        if not (game.has_started or self.is_playback):
            greeting = kit.phrase("scoops.greeting", count=game.setup.shortest_chain)
            self.customer.say(greeting)
            self.caption(greeting)
            if self.context.settings.hints:
                board.mark("hint", game.first_playable() or ())
        self._show_clocks()

        self.listen(board.chain_changed, self._show_chain)
        self.listen(board.pointer_dragged, self.ribbon.reach_for)
        self.listen(board.pointer_released, self.ribbon.reach_for)
        self.listen(board.cell_pointed, self._point)
        self.listen(board.served, lambda chain: self._play(Serve(self.now, chain)))
        self.listen(board.refused, self._refuse)
        self.listen(self.slot.activated, self._ask_for_gift)
        self.listen(self.director.time_passed, self._tick)

    def enter(self) -> None:
        if not self.resumed:
            self.perform([deal_beat(self.board)])
        super().enter()

    def wait_out(self) -> bool:
        if is_behind := self.now > self.game.now and self.game is self._timed_game:
            self.game.play(Wait(self.now))
        return is_behind

    def cover(self, covered: bool) -> None:
        if covered:
            self.board.cancel()
            self._wants_gift = False
        super().cover(covered)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, PointerPressed) and not (self.is_playback or self.board.is_hit(intent.point)):
            self.board.cancel()
        super().handle(intent)

    def command(self, action: Action) -> None:
        if action is Action.BACK and self.board.chain and not self.is_playback:
            self.board.cancel()
        elif action is Action.SPECIAL:
            self.slot.activate()
        else:
            super().command(action)

    def play_text(self, move: str) -> None:
        self._due.append(parse_move(move))

    def settle(self) -> None:
        game, phrase = self.game, self.kit.phrase
        if not game.is_over or self.router.top is not self:
            return
        figures = {"matches": game.matches, "chain": game.longest_chain, "multiplier": game.best_multiplier}
        title = phrase("scoops.record" if self._place == 0 else "scoops.round_over")
        headline, details = (
            phrase("scoops.points_scored", score=game.score),
            phrase("scoops.figures", **figures),
        )
        self.director.finish()
        self.show_result(Result(title, headline, details, won=True, place=self._place))

    def _is_ready(self) -> bool:
        """The rules' lock decides. An animation that the settings have slowed gives way when it ends."""
        if self.is_playback or self.game.is_over or self.now < self.game.locked_until:
            return False
        return self.director.admit(Policy.FINISH if self.director.busy else None)

    def _tick(self, seconds: float) -> None:
        game = self.game
        if game.is_over:
            return
        if self.is_playback:
            self._follow_replay(1000 * seconds)
        elif game.has_started:
            self._clock += 1000 * seconds
            if game.setup.round_ms and self._clock >= game.setup.round_ms:
                self._clock = game.setup.round_ms
                self._play(Wait(self.now))
            elif self._wants_gift:
                self._ask_for_gift()
            elif self.now - game.now >= _SAVE_EVERY_MS:
                self.keep_time()
        self._show_clocks()

    def _follow_replay(self, passed: float) -> None:
        """The clock runs as it did, but for the longest pauses, and never passes the next move."""
        moves = self.launch.replay.record.moves if self.launch.replay else ()
        if len(self.game.history) >= len(moves):
            return
        move = parse_move(moves[len(self.game.history)])
        self._clock = min(max(self._clock + passed, move.at - _REPLAY_LONGEST_WAIT_MS), move.at)
        if not self._due or self.director.busy:
            return
        if self.now == move.at:
            self._play(self._due.popleft())
        elif isinstance(move, Serve):
            to_go = (move.at - self.now) // _REPLAY_STROKE_MS
            self.board.set_chain(move.path[: max(len(move.path) - to_go + 1, 0)])

    def _show_clocks(self) -> None:
        self.timer.show(self.now)
        self.streak.show(self.now)

    def _ask_for_gift(self) -> None:
        """A press during the lock is kept until it ends."""
        self._wants_gift = self.game.slot is not None and not self._is_ready() and not self.is_playback
        if self.game.is_legal(move := PlaceGift(self.now)) and self._is_ready():
            self._play(move)
            self.focus.give_to(self.board)
        elif self.game.slot is None:
            self.caption(self.kit.phrase("scoops.slot_empty"))

    def _play(self, move: Move) -> None:
        self.board.cancel()
        self.board.mark("hint", ())
        events = self.game.play(move)
        with self.context.store.transaction():
            self.save(over=self.game.is_over)
            if self.game.is_over:
                self._place = self.submit(self.game.score)
        self._show_clocks()
        self.perform(self._staging.beats(events))

    def _refuse(self, chain: Chain) -> None:
        self._shaking = self._staging.refusal(chain)
        self.director.linger(self._shaking)

    def _show_chain(self) -> None:
        chain = self.board.chain
        self._shaking.finish()
        self.ribbon.show(chain)
        if not chain:
            return
        self.board.mark("hint", ())
        kit, kind = self.kit, self.game.tile_at(chain[0]).kind
        if is_gift(kind):
            self.caption(kit.phrase("scoops.will_clear", count=len(self.game.cells_cleared_by(chain))))
        elif gift := self.game.setup.gift_for(len(chain)):
            blanks = {"flavour": name_of(kit, kind), "count": len(chain), "gift": name_of(kit, gift)}
            self.caption(kit.phrase("scoops.chain_with_gift", **blanks))
        else:
            self.caption(kit.phrase("scoops.chain", flavour=name_of(kit, kind), count=len(chain)))

    def _point(self, cell: Cell | None) -> None:
        if self.board.chain:
            self.ribbon.preview(cell)
        if cell and not (self.board.held or self.director.busy):
            piece = name_of(self.kit, self.game.tile_at(cell).kind)
            self.caption(
                self.kit.phrase("common.cell", piece=piece, row=cell.row + 1, column=cell.column + 1)
            )


SCREEN = ScoopsScreen

"""Turns a move's events into beats, and keeps the counters in step with them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.content.scoops.tuning import ScoopsTuning
from game.flow.beats import shake_tile, sound
from game.flow.director import Beat
from game.rules.events import Fell, Shuffled
from game.rules.scoops import Awarded, Cleared, Ended, Event, FinalBlast, Placed, ScoopsGame
from game.rules.scoops.pieces import PIECE_NAMES
from game.scene.board import BoardView
from game.scene.easing import clamp
from game.scene.flights import Flight, FloatingText
from game.scene.node import Node
from game.scene.timeline import Timeline
from game.scene.widgets.gauges import Counter, bump
from game.screens.announcer import Announcer
from game.screens.scoops.beats import spawn_gift, wave_beat
from game.screens.scoops.blasts import tier_of
from game.screens.scoops.board import Chain
from game.screens.scoops.customer import Customer, Mood, mood_for
from game.screens.scoops.hud import GiftSlot, MatchesBar
from game.screens.scoops.next_medal import NextMedal

_POINTS_SECONDS = 0.75
_POINTS_WIDTH = 260
_PRAISE_ROW = 0.4
_SHOUT_SECONDS = 0.9


@dataclass
class Turn:
    board: BoardView
    flight_layer: Node
    announcer: Announcer
    game: ScoopsGame
    tuning: ScoopsTuning
    score: Counter
    bar: MatchesBar
    slot: GiftSlot
    customer: Customer
    next_medal: NextMedal

    def beats(self, events: Sequence[Event]) -> Iterator[Beat]:
        for event, following in zip(events, [*events[1:], None], strict=False):
            match event, following:
                case Cleared() as wave, Fell() as fell:
                    yield self._wave(wave, fell)
                case Shuffled() as shuffled, _:
                    yield self.announcer.shuffle_beat(shuffled, "scoops.shuffling")
                case Placed() as placed, _:
                    yield self._place(placed)
                case Awarded() as awarded, _:
                    yield self._award(awarded)
                case FinalBlast(), _:
                    yield from self._final_blast()
                case Ended(), _:
                    yield self._end(has_blasted=any(isinstance(other, FinalBlast) for other in events))

    def refusal(self, chain: Chain) -> Timeline:
        """It blocks no input: a short chain has no penalty."""
        board, timeline = self.board, Timeline(self.tuning.feel.shake)
        sound(timeline, board, "refuse")
        for view in (board.views[self.game.tile_at(cell).id] for cell in chain):
            shake_tile(timeline, view)
            timeline.at(timeline.seconds, view.reset_look)
        self.announcer.describe("scoops.too_short", count=self.game.setup.shortest_chain)
        return timeline

    def _wave(self, wave: Cleared, fell: Fell) -> Beat:
        board = self.board
        beat = wave_beat(board, self.game.setup, self.tuning.feel, wave, fell)
        self.score.roll_to(self.score.value + wave.points)
        self.bar.fill_to(self.bar.points + wave.points)
        self.next_medal.show(self.score.value)

        row, column = wave.path[-1].cell if wave.path else wave.blasts[0].centre
        tier = tier_of(self.game.setup, wave.blasts[0].gifts) if wave.blasts else 0
        place = (
            max(row - 0.6, _PRAISE_ROW + 1.3 * bool(tier)) + 0.9 * (wave.wave - 1),
            clamp(column, 0.3, board.columns - 1.3),
        )
        sizes = {"unit": board.space.size, "width": _POINTS_WIDTH}
        points = partial(FloatingText, board.above, place, f"+{wave.points}", style="scoops_points", **sizes)
        beat.impact.effect(points, beat.impact.seconds, _POINTS_SECONDS, decorative=False)
        if wave.wave == 1:
            self.customer.react(mood_for(wave, self.tuning.customer))
            if wave.multiplier > 1:
                sound(beat.impact, board, "streak", step=wave.multiplier - 2)
            if tier:
                # At the top of the board, where it is least in the way of the next chain.
                praise, seconds = board.kit.phrase(f"scoops.tier_{tier}"), _POINTS_SECONDS + 0.1 * tier
                self.announcer.shout(beat.confirmation, praise, _PRAISE_ROW, seconds)
        return beat

    def _award(self, event: Awarded) -> Beat:
        """It takes no time of its own, so play goes on while the gift flies."""
        beat, seconds = Beat("award"), self.tuning.feel.gift_flight
        ends = lambda: self.bar.meter.bounds.centre, lambda: self.slot.bounds.centre
        flight = partial(Flight, self.flight_layer, PIECE_NAMES[event.gift], *ends, self.slot.gift_size)

        def arrive() -> None:
            self.slot.set_gift(self.game.slot)
            bump(self.slot)

        self.bar.pay_out(self.game.bar)
        sound(beat.impact, self.board, "bar_full")
        beat.impact.effect(flight, 0, seconds)
        beat.impact.at(seconds * (not self.board.kit.reduced_motion), arrive)
        return beat

    def _place(self, event: Placed) -> Beat:
        board, gift = self.board, event.gift
        beat = Beat("place", self.tuning.feel.gift_flight * (not self.board.kit.reduced_motion))
        ends = lambda: self.slot.bounds.centre, lambda: board.space.point_of(*gift.cell)
        flight = partial(Flight, self.flight_layer, PIECE_NAMES[gift.kind], *ends, self.slot.gift_size)
        self.slot.set_gift(None)
        beat.anticipation.effect(flight, 0, beat.anticipation.seconds)
        beat.impact.at(0, partial(board.take, event.replaced))
        spawn_gift(beat.impact, board, gift, 0)
        return beat

    def _final_blast(self) -> Iterator[Beat]:
        seconds = self.tuning.feel.before_final_blast
        yield self._time_up(seconds)
        beat, phrase = Beat("final blast", impact=seconds), self.board.kit.phrase("scoops.final_blast")
        sound(beat.impact, self.board, "bar_full")
        self.announcer.shout(beat.impact, phrase, seconds=seconds)
        self.announcer.caption(phrase)
        yield beat

    def _time_up(self, seconds: float) -> Beat:
        beat, is_late = Beat("ending", impact=seconds), self.game.now == self.game.setup.round_ms
        phrase = self.board.kit.phrase("scoops.time_up" if is_late else "scoops.sold_out")
        sound(beat.impact, self.board, "time_up")
        self.announcer.shout(beat.impact, phrase, seconds=min(seconds, _SHOUT_SECONDS))
        self.announcer.caption(phrase)
        return beat

    def _end(self, *, has_blasted: bool) -> Beat:
        seconds = self.tuning.feel.before_result
        self.customer.react(Mood.DELIGHTED)
        self.customer.speak(self.board.kit.phrase("scoops.thanks"))
        return Beat("ending", impact=seconds) if has_blasted else self._time_up(seconds)

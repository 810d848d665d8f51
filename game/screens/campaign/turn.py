"""Turns a move's events into beats."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.flow.beats import (
    SpawnStyle,
    fall_beat,
    sound,
    spawn_special,
    swap_beat,
)
from game.flow.director import Beat
from game.rules.campaign import (
    ALL,
    SCOOTER,
    Boosted,
    Cleared,
    Delivered,
    Ended,
    Event,
    Extended,
    Grown,
    Move,
    Moved,
    Outcome,
    Setup,
    Swap,
    Tap,
)
from game.rules.campaign.obstacles import PIECES
from game.rules.events import Fell, Shuffled, Swapped
from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.effects import Beam, Place
from game.scene.fireworks import launch_firework
from game.scene.flights import Flight
from game.scene.node import Node
from game.scene.timeline import Timeline
from game.screens.announcer import Announcer
from game.screens.campaign.beats import Clearing, TurnScene
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.hatch import add_hatches
from game.screens.campaign.hud import Goals, MovesCounter

ENDING = "ending"
"""The name of the beats that any press skips."""
_COMET = (1.0, 0.8, 0.3, 1.0)
_COMET_SECONDS = 0.25
_FLIGHT_GAP = 0.04
_MOST_FLIGHT_DELAY = 0.3


@dataclass
class Turn:
    scene: TurnScene
    setup: Setup
    flight_layer: Node
    announcer: Announcer
    goals: Goals
    moves: MovesCounter
    finale: Sequence[Event] | None = None
    """Of a win that has one."""
    _flights: int = 0

    @property
    def board(self) -> CampaignBoard:
        return self.scene.board

    def beats(self, move: Move, events: Iterable[Event]) -> Iterator[Beat]:
        picked = tuple(move) if isinstance(move, Swap | Tap) else ()
        if picked:
            self.moves.show(self.moves.moves - 1, warn=True)
        return self._beats(events, picked)

    def _beats(self, events: Iterable[Event], picked: tuple[Cell, ...]) -> Iterator[Beat]:
        for event in events:
            self._flights = 0
            match event:
                case Swapped():
                    yield swap_beat(self.board, event)
                case Cleared():
                    yield self._clear(event, picked)
                case Fell():
                    add_hatches(beat := fall_beat(self.board, event), self.board, event)
                    yield beat
                case Delivered() | Moved() | Grown():
                    yield self._act(event)
                case Shuffled():
                    yield self.announcer.shuffle_beat(event, "campaign.shuffling")
                case Boosted():
                    yield self._boost(event)
                case Extended():
                    yield self._extend(event)
                case Ended() if self.finale is not None:
                    for beat in self._finale(event, self.finale):
                        beat.name = ENDING
                        yield beat
                case Ended():
                    yield self._end(event)

    def _clear(self, event: Cleared, picked: tuple[Cell, ...]) -> Beat:
        clearing = Clearing(self.scene, event, picked, self._collect)
        beat = clearing.beat
        praise = f"campaign.cascade_{event.number}"
        if clearing.combination:
            self.announcer.shout(
                beat.anticipation,
                self.board.kit.phrase(f"campaign.{beat.name}"),
                _shout_row(self.board, picked),
            )
        elif picked and self.board.kit.strings.has(praise):
            self.announcer.shout(beat.impact, self.board.kit.phrase(praise))
        return beat

    def _act(self, event: Delivered | Moved | Grown) -> Beat:
        beat = self.scene.obstacles[event.obstacle].act(event, self._collect)
        if isinstance(event, Grown) and self.setup.goals.get(kind := PIECES[event.tile.kind].goal) == ALL:
            beat.impact.at(0, self.goals.chips[kind].add_one)
        return beat

    def _collect(self, timeline: Timeline, kind: int, place: Place, start: float) -> None:
        chip = self.goals.claim(kind)
        if chip is None:
            return
        board, seconds = self.board, self.board.kit.motion.flight
        if kind != SCOOTER:
            # They leave together and arrive one by one, so that the count can be seen to run down.
            seconds += min(self._flights * _FLIGHT_GAP, _MOST_FLIGHT_DELAY)
            self._flights += 1
            ends = lambda: board.space.point_of(*place), lambda: chip.icon.bounds.centre
            timeline.effect(
                partial(Flight, self.flight_layer, chip.icon.model, *ends, board.space.size), start, seconds
            )
        timeline.at(start + seconds * (not self.board.kit.reduced_motion), chip.receive)

    def _boost(self, event: Boosted) -> Beat:
        beat = Beat.timed("booster", self.scene.tuning.booster)
        view = self.board.views[event.replaced.id]
        beat.anticipation.tween(lambda progress: view.pose(1 - 0.6 * progress))
        sound(beat.impact, self.board, "booster", at=event.special.cell)
        beat.impact.at(0, partial(self.board.take, event.replaced))
        spawn_special(beat.impact, self.board, event.special, 0, SpawnStyle(beat.impact.seconds))
        return beat

    def _extend(self, event: Extended) -> Beat:
        beat = Beat.timed("extra_moves", self.scene.tuning.booster)
        beat.impact.at(0, partial(self.moves.show, event.moves_left))
        self.announcer.shout(
            beat.anticipation, self.board.kit.phrase("journey.offer_accept", moves=event.moves_left)
        )
        sound(beat.impact, self.board, "booster")
        return beat

    def _finale(self, ended: Ended, events: Sequence[Event]) -> Iterator[Beat]:
        """Spare moves fly from the counter onto the board, become specials, and go off."""
        board, tuning = self.board, self.scene.tuning
        placed = [event for event in events if isinstance(event, Boosted)]
        seconds = len(placed) * tuning.finale_gap + 2 * _COMET_SECONDS if placed else 0
        beat = Beat(ENDING, tuning.before_result, seconds)
        self.announcer.shout(beat.anticipation, board.kit.phrase("campaign.served"))
        if events:
            self.announcer.banner(
                beat.impact, board.kit.phrase("campaign.skip"), seconds + tuning.before_result
            )
        counter = board.space.place_of(self.moves.label.bounds.centre)
        for number, event in enumerate(placed, start=1):
            leaves, cell = (number - 1) * tuning.finale_gap, event.special.cell
            lands, left = leaves + _COMET_SECONDS, ended.moves_left * (len(placed) - number) // len(placed)
            beat.impact.at(leaves, partial(self.moves.show, left))
            beat.impact.effect(
                partial(Beam, board.above, counter, cell, _COMET, 0.45, 0.6), leaves, _COMET_SECONDS / 0.6
            )
            beat.impact.at(lands, partial(board.take, event.replaced))
            spawn_special(
                beat.impact, board, event.special, lands, SpawnStyle(_COMET_SECONDS, rays=(1.2, 0.4))
            )
            sound(beat.impact, board, "match", lands, number - 1)
        yield beat
        if events:
            yield from replace(self, scene=replace(self.scene, chains=True))._beats(events[len(placed) :], ())
            yield Beat(ENDING, tuning.before_result / 2)

    def _end(self, event: Ended) -> Beat:
        """Moves left over go up as fireworks."""
        tuning, board = self.scene.tuning, self.board
        rockets = event.moves_left if event.outcome is Outcome.WON else 0
        gap = min(tuning.firework_gap, tuning.longest_fireworks / max(rockets, 1))
        beat = Beat(ENDING, tuning.before_result, rockets * gap, tuning.before_result * bool(rockets))
        if event.outcome is Outcome.WON:
            self.announcer.shout(beat.anticipation, self.board.kit.phrase("campaign.served"))
        if rockets:
            seconds = beat.impact.seconds + beat.confirmation.seconds
            self.announcer.banner(beat.impact, self.board.kit.phrase("campaign.skip"), seconds)
        for rocket in range(rockets):
            beat.impact.at(rocket * gap, partial(self.moves.show, rockets - rocket - 1))
            sky = random.uniform(0, board.rows * 0.7), random.uniform(0, board.columns - 1)
            ground = board.space.place_of(self.moves.label.bounds.centre)
            launch_firework(beat.impact, board.above, ground, sky, rocket * gap)
        return beat


def _shout_row(board: BoardView, picked: tuple[Cell, ...]) -> float:
    """In the half of the board that the move is not in, so that it hides nothing."""
    return board.rows * (0.12 if picked[-1].row >= 0.4 * board.rows else 0.75)

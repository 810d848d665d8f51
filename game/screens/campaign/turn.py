"""Turns a move's events into beats."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.content.campaign.tuning import CampaignTuning
from game.flow.beats import (
    SpawnStyle,
    fall_beat,
    sound,
    spawn_special,
    swap_beat,
)
from game.flow.director import Beat
from game.rules.campaign import SCOOTER, Boosted, Cleared, Ended, Event, Outcome
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.events import Fell, Shuffled, Swapped
from game.rules.grid import Cell, Tile
from game.scene.board import BoardView
from game.scene.fireworks import launch_firework
from game.scene.flights import Flight
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.timeline import Timeline
from game.screens.announcer import Announcer, joined
from game.screens.campaign.beats import Clearing
from game.screens.campaign.hud import Goals, MovesCounter

_FLIGHT_GAP = 0.04
_MOST_FLIGHT_DELAY = 0.3


@dataclass
class Turn:
    board: BoardView
    flight_layer: Node
    announcer: Announcer
    tuning: CampaignTuning
    goals: Goals
    moves: MovesCounter
    _swapped: tuple[Cell, ...] = ()
    _flights: int = 0

    def beats(self, events: Iterable[Event]) -> Iterator[Beat]:
        for event in events:
            match event:
                case Swapped():
                    self._swapped = event.first.cell, event.second.cell
                    self.moves.show(self.moves.moves - 1, warn=True)
                    yield swap_beat(self.board, event)
                case Cleared():
                    yield self._clear(event)
                case Fell():
                    yield fall_beat(self.board, event)
                case Shuffled():
                    yield self.announcer.shuffle_beat(event, "campaign.shuffling")
                case Boosted():
                    yield self._boost(event)
                case Ended():
                    yield self._end(event)

    def _clear(self, event: Cleared) -> Beat:
        self._flights = 0
        clearing = Clearing(self.board, self.tuning, event, self._swapped, self._collect)
        beat = clearing.beat
        praise = f"campaign.cascade_{event.number}"
        if clearing.combination:
            self.announcer.shout(beat.anticipation, self.board.kit.phrase(f"campaign.{beat.name}"))
        elif self.board.kit.strings.has(praise):
            self.announcer.shout(beat.impact, self.board.kit.phrase(praise))
        self.announcer.caption(self._caption_for(event))
        return beat

    def _caption_for(self, event: Cleared) -> Phrase:
        phrase = self.board.kit.phrase
        parts = [phrase("campaign.fired", piece=self._name(blast.source)) for blast in event.blasts[:2]]
        parts.append(phrase("campaign.cleared", count=len(event.removed) - len(event.scooters)))
        parts += [phrase("campaign.made", piece=self._name(made.special)) for made in event.made[:1]]
        if event.scooters:
            parts.append(phrase("campaign.scooters_gone", count=len(event.scooters)))
        return joined(parts)

    def _name(self, tile: Tile) -> Phrase:
        return self.board.kit.phrase(f"pieces.{PIECE_NAMES[tile.kind]}")

    def _collect(self, timeline: Timeline, tile: Tile, start: float) -> None:
        chip = self.goals.claim(tile.kind)
        if chip is None:
            return
        board, seconds = self.board, self.board.kit.motion.flight
        if tile.kind != SCOOTER:
            # They leave together and arrive one by one, so that the count can be seen to run down.
            seconds += min(self._flights * _FLIGHT_GAP, _MOST_FLIGHT_DELAY)
            self._flights += 1
            ends = lambda: board.space.point_of(*tile.cell), lambda: chip.icon.bounds.centre
            flight = partial(Flight, self.flight_layer, PIECE_NAMES[tile.kind], *ends, board.space.size)
            timeline.effect(flight, start, seconds)
        timeline.at(start + seconds * (not self.board.kit.reduced_motion), chip.receive)

    def _boost(self, event: Boosted) -> Beat:
        beat = Beat.timed("booster", self.tuning.booster)
        view = self.board.views[event.replaced.id]
        beat.anticipation.tween(lambda progress: view.pose(1 - 0.6 * progress))
        sound(beat.impact, self.board, "booster")
        beat.impact.at(0, partial(self.board.take, event.replaced))
        spawn_special(beat.impact, self.board, event.special, 0, SpawnStyle(beat.impact.seconds))
        self.announcer.describe("campaign.placed", piece=self._name(event.special))
        return beat

    def _end(self, event: Ended) -> Beat:
        """Moves left over go up as fireworks."""
        tuning, board = self.tuning, self.board
        rockets = event.moves_left if event.outcome is Outcome.WON else 0
        gap = min(tuning.firework_gap, tuning.longest_fireworks / max(rockets, 1))
        beat = Beat("ending", tuning.before_result, rockets * gap, tuning.before_result * bool(rockets))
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

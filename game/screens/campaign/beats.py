"""The beat of one pass: matches, the making of specials, blasts in their order, and scooters."""

import math
from collections.abc import Callable, Collection
from functools import partial
from operator import mul

from game.content.campaign.tuning import CampaignTuning
from game.flow.beats import (
    SpawnStyle,
    between,
    burst,
    density_for,
    match_flash,
    outline_area,
    sound,
    spawn_special,
    wind_up,
)
from game.flow.director import Beat
from game.rules.campaign import Blast, Cleared, Made, Special
from game.rules.grid import Cell, Tile
from game.scene.board import BoardView
from game.scene.easing import arch, ease_in, ease_in_out, ease_out
from game.scene.effects import Starburst
from game.scene.particles import emit_particles
from game.scene.tile import TileView
from game.scene.timeline import Timeline
from game.screens.campaign.actors import Scooter
from game.screens.campaign.blasts import LOOKS, BlastAnimation, rice_duo

_GATHERED = 0.62
"""The share of a making's impact in which its tiles slide together."""
_BRACE_SECONDS = 0.08


class Clearing:
    """`collect` is told of each tile that goes, with the timeline and the time at which it does."""

    def __init__(
        self,
        board: BoardView,
        tuning: CampaignTuning,
        event: Cleared,
        swapped: Collection[Cell],
        collect: Callable[[Timeline, Tile, float], None],
    ) -> None:
        self._board = board
        self._tuning = tuning
        self._event = event
        self._swapped = swapped
        self._collect = collect
        self._density = density_for(board, event.removed)
        self.combination = [tile for tile in event.spent if tile.cell in swapped]
        if len(self.combination) < 2:
            self.combination = []
        self._is_duo = {tile.kind for tile in self.combination} == {Special.STICKY_RICE}

        self.beat = Beat.timed(
            "making" if event.made else "match", tuning.making if event.made else board.kit.motion.match
        )
        self._matching_seconds = self.beat.impact.seconds
        if event.blasts:
            self._add_blasts()
        self._add_matches()
        for made in event.made:
            self._add_special(made)
        for scooter in event.scooters:
            self._add_scooter(scooter)

    def _add_matches(self) -> None:
        beat, board, event = self.beat, self._board, self._event
        gathers_at = {cell: made.special.cell for made in event.made for cell in made.pattern}
        for tile in event.matched:
            view = board.views[tile.id]
            wind_up(beat.anticipation, view)
            if tile.cell in gathers_at:
                seconds = _GATHERED * self._matching_seconds
                beat.impact.tween(partial(_gather, view, tile.cell, gathers_at[tile.cell]), 0, seconds)
                beat.impact.at(seconds, partial(board.take, tile))
                self._collect(beat.impact, tile._replace(cell=gathers_at[tile.cell]), seconds)
            else:
                burst(beat.impact, board, tile, 0, self._density)
                self._collect(beat.impact, tile, 0)
        if event.matched:
            match_flash(beat.impact, board, event.matched, event.number, min(0.25 + 0.08 * event.number, 0.7))

    def _add_special(self, made: Made) -> None:
        impact, start = self.beat.impact, _GATHERED * self._matching_seconds
        wind_up(self.beat.anticipation, self._board.views[made.replaced.id])
        sound(impact, self._board, "made", start)
        impact.at(start, partial(self._board.take, made.replaced))
        spawn_special(impact, self._board, made.special, start, SpawnStyle())

    def _add_blasts(self) -> None:
        beat, board, times = self.beat, self._board, self._tuning.blasts
        blasts = self._event.blasts
        beat.name = (
            "duo" if self._is_duo else "combination" if self.combination else blasts[0].effect.name.lower()
        )
        beat.anticipation.seconds = times.wind_up
        beat.confirmation.seconds = times.confirmation
        self._wind_up()

        lengths = [self._length_of(blast) for blast in blasts]
        # A Dragon Fly hits at the very end of its flight, and what it leads must wait for that.
        shares = [1 if blast.effect is Special.DRAGON_FLY else times.next_starts_at for blast in blasts]
        whole = sum(map(mul, lengths[:-1], shares)) + lengths[-1]
        haste = min(1, times.longest / whole)
        leaves_at = dict.fromkeys(self._event.spent, 0.0)
        start = 0.0
        for blast, length, share in zip(blasts, lengths, shares, strict=True):
            animation = BlastAnimation(board, beat.impact, blast, start, haste * length, self._swapped)
            arrival = (rice_duo if self._is_duo else LOOKS[blast.effect])(animation)
            outline_area(beat.anticipation, board, blast.area, start, times.wind_up + animation.seconds)
            for victim in blast.victims:
                hit = arrival(victim.cell)
                if hit >= _BRACE_SECONDS:
                    wind_up(beat.impact, board.views[victim.id], hit - _BRACE_SECONDS, _BRACE_SECONDS * 0.99)
                burst(beat.impact, board, victim, hit, self._density)
                self._collect(beat.impact, victim, hit)
            holds_on = blast.effect is Special.STICKY_RICE and not self._is_duo
            leaves_at[blast.source] = animation.at(0.6 * holds_on)
            beat.impact.seconds = max(beat.impact.seconds, animation.at(1))
            start = animation.at(share)
        for tile, seconds in leaves_at.items():
            if tile.kind == Special.DRAGON_FLY and not board.kit.reduced_motion:
                beat.impact.at(seconds, partial(board.take, tile))
            else:
                burst(beat.impact, board, tile, seconds, self._density)

    def _length_of(self, blast: Blast) -> float:
        times = self._tuning.blasts
        name = "popper" if "POPPER" in blast.effect.name else blast.effect.name.lower()
        seconds: float = times.duo if self._is_duo else getattr(times, name)
        return seconds

    def _wind_up(self) -> None:
        """One special trembles where it is. Two circle each other."""
        timeline, board = self.beat.anticipation, self._board
        sound(timeline, board, "charge")
        for tile in self._event.spent:
            if tile.cell not in self._swapped:
                continue
            view = board.views[tile.id]
            view.set_raised(True)
            timeline.at(0, partial(view.set_aura, (*view.look.colour[:3], 0.9)))
            timeline.effect(
                partial(Starburst, board.below, tile.cell, view.look.colour, 1.5), 0, timeline.seconds * 1.6
            )
            timeline.flourish(partial(_tremble, view))
        if self.combination:
            first, second = self.combination
            for tile, other in ((first, second), (second, first)):
                timeline.flourish(
                    partial(_circle, board.views[tile.id], tile.cell, other.cell, 2 if self._is_duo else 1)
                )

    def _add_scooter(self, scooter: Tile) -> None:
        board, impact, seconds = self._board, self.beat.impact, self._tuning.scooter
        self.beat.anticipation.flourish(partial(_tremble, board.views[scooter.id]))
        impact.at(0, partial(board.take, scooter))
        impact.effect(partial(Scooter, board, scooter.cell), 0, seconds, decorative=False)
        backwards = math.pi if Scooter.side(board, scooter.cell) > 0 else 0
        for share in (0.1, 0.35, 0.5, 0.62):
            place = Scooter.place_at(board, scooter.cell, share)
            pipe, exhaust = (place[0] + 0.25, place[1]), board.kit.pieces.sprays["exhaust"]
            emit_particles(impact, board.above, pipe, exhaust, share * seconds, heading=backwards, spread=1)
        sound(impact, board, "scooter")
        self._collect(impact, scooter, 0)


def _gather(view: TileView, start: Cell, end: Cell, progress: float) -> None:
    view.move_to(between(start, end, ease_in(progress)))
    view.pose(1.1 - 0.45 * progress)


def _tremble(view: TileView, progress: float) -> None:
    view.pose(1 + 0.32 * ease_out(progress), turn=13 * progress * math.sin(progress * 6 * math.pi))
    view.set_heat(0.25 * ease_in(progress))


def _circle(view: TileView, own: Cell, other: Cell, laps: int, progress: float) -> None:
    middle = between(own, other, 0.5)
    angle = math.atan2(own.row - middle[0], own.column - middle[1]) + laps * math.tau * ease_in_out(progress)
    radius = 0.5 + 0.22 * arch(progress)
    view.move_to((middle[0] + radius * math.sin(angle), middle[1] + radius * math.cos(angle)))

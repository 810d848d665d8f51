"""The beat of one pass: matches, the making of specials, blasts in their order, and hits on obstacles."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial

from game.content.campaign.tuning import CampaignTuning
from game.flow.beats import (
    SpawnStyle,
    between,
    burst,
    density_for,
    match_flash,
    sound,
    spawn_special,
    wind_up,
)
from game.flow.director import Beat
from game.rules.campaign import Cleared, Damage, Made, Special
from game.rules.grid import Cell, Tile
from game.scene.easing import arch, ease_in, ease_in_out, ease_out
from game.scene.effects import Starburst
from game.scene.tile import TileView
from game.screens.campaign.blasts import rice_duo
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.combinations import SPECTACLES
from game.screens.campaign.firing import Firing
from game.screens.campaign.obstacles.base import Collect, ObstacleView

_GATHERED = 0.62
"""The share of a making's impact in which its tiles slide together."""
_BRACE_SECONDS = 0.08


@dataclass(frozen=True)
class TurnScene:
    """What every pass of a game is shown with."""

    board: CampaignBoard
    obstacles: Mapping[str, ObstacleView]
    tuning: CampaignTuning
    chains: bool
    """A caught special goes off when the blast reaches it, and not in its turn."""


class Clearing:
    """`picked` are the cells of the move."""

    def __init__(self, scene: TurnScene, event: Cleared, picked: Collection[Cell], collect: Collect) -> None:
        self._scene = scene
        self._board, self._tuning = scene.board, scene.tuning
        self._event = event
        self._picked = picked
        self._collect = collect
        self._density = density_for(self._board, event.removed)
        self.combination = [tile for tile in event.spent if tile.cell in picked]
        if len(self.combination) < 2:
            self.combination = []
        self._is_duo = {tile.kind for tile in self.combination} == {Special.STICKY_RICE}

        phases = self._tuning.making if event.made else self._board.kit.motion.match
        self.beat = Beat.timed("making" if event.made else "match", phases)
        self._matching_seconds = self.beat.impact.seconds
        reached_at = self._add_blasts() if event.blasts else {}
        self._add_matches()
        for made in event.made:
            self._add_special(made)
        for damage in event.damaged:
            self._add_damage(damage, reached_at)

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
                self._collect(beat.impact, tile.kind, gathers_at[tile.cell], seconds)
            else:
                burst(beat.impact, board, tile, 0, self._density)
                self._collect(beat.impact, tile.kind, tile.cell, 0)
        if event.matched:
            match_flash(beat.impact, board, event.matched, event.number, min(0.25 + 0.08 * event.number, 0.7))

    def _add_special(self, made: Made) -> None:
        impact, start = self.beat.impact, _GATHERED * self._matching_seconds
        wind_up(self.beat.anticipation, self._board.views[made.replaced.id])
        sound(impact, self._board, "made", start, at=made.special.cell)
        impact.at(start, partial(self._board.take, made.replaced))
        spawn_special(impact, self._board, made.special, start, SpawnStyle())

    def _add_blasts(self) -> dict[Cell, float]:
        """Returns when they reach each cell."""
        beat, event, times = self.beat, self._event, self._tuning.blasts
        blasts, firing = event.blasts, Firing(self._board, beat, times, self._picked)
        beat.name = (
            "duo" if self._is_duo else "combination" if self.combination else blasts[0].effect.name.lower()
        )
        beat.anticipation.seconds, beat.confirmation.seconds = times.wind_up, times.confirmation
        if event.combination:
            phases, beat.name = self._board.tuning.combinations[event.combination], event.combination
            beat.anticipation.seconds, beat.confirmation.seconds = phases.anticipation, phases.confirmation
            firing.chain(SPECTACLES[event.combination](firing, blasts, phases.impact))
        elif self._scene.chains:
            firing.chain(blasts)
        elif self._is_duo:
            firing.fire(blasts[0], 0, min(times.duo, times.longest), rice_duo)
        else:
            firing.in_turn(blasts)
        self._wind_up()

        for tile in event.spent:
            self._remove(tile, firing, firing.leaves_at.get(tile.cell, 0))
        for victim in (victim for blast in blasts for victim in blast.victims):
            hit = firing.leaves_at.get(victim.cell, firing.reached_at[victim.cell])
            if hit >= _BRACE_SECONDS and not event.combination:
                wind_up(
                    beat.impact, self._board.views[victim.id], hit - _BRACE_SECONDS, _BRACE_SECONDS * 0.99
                )
            self._remove(victim, firing, hit)
            self._collect(beat.impact, victim.kind, victim.cell, hit)
        return firing.reached_at | firing.leaves_at

    def _remove(self, tile: Tile, firing: Firing, start: float) -> None:
        impact, board = self.beat.impact, self._board
        impact.seconds = max(impact.seconds, start)
        if tile.cell in firing.carried_off and not board.kit.reduced_motion:
            impact.at(start, partial(board.take, tile))
        else:
            burst(impact, board, tile, start, self._density)

    def _add_damage(self, damage: Damage, reached_at: Mapping[Cell, float]) -> None:
        beat, view = self.beat, self._scene.obstacles[damage.obstacle]
        start = reached_at.get(damage.cell, 0)
        if start >= (lead := view.times.anticipation):
            view.anticipate(beat.impact, damage, start - lead, 0.99 * lead)
        else:
            view.anticipate(beat.anticipation, damage, 0, beat.anticipation.seconds)
        beat.impact.seconds = max(beat.impact.seconds, start)
        view.hit(beat.impact, damage, start)
        if damage.counted is not None:
            self._collect(beat.impact, damage.counted, damage.cell, start)

    def _wind_up(self) -> None:
        """One special trembles where it is. Two circle each other."""
        timeline, board = self.beat.anticipation, self._board
        sound(timeline, board, "charge")
        for tile in self._event.spent:
            if tile.cell not in self._picked:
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

"""The beat of one wave. It has to fit the input lock, so the pops and the fall share it."""

import math
import random
from collections.abc import Callable
from functools import partial

from game.content.scoops.tuning import Feel
from game.flow.beats import (
    Faller,
    SpawnStyle,
    burst,
    density_for,
    flare,
    sound,
    spawn_special,
)
from game.flow.director import Beat
from game.rules.events import Fell
from game.rules.grid import Cell, Tile
from game.rules.scoops import Cleared, Setup
from game.scene.board import BoardView
from game.scene.easing import arch, ease_in, mix
from game.scene.tile import TileView
from game.scene.timeline import Timeline
from game.screens.scoops.blasts import add_blasts, add_fanfare, tier_of

_LANDS_AT = 0.68
"""The share of a fall that is spent in the air. The rest is its overshoot."""
_WITHIN_LOCK = 0.97
_SWELL_SECONDS = 0.025
_GIFT_SPAWN = SpawnStyle(heat=0.7, rays=(1.6, 0.45), ring=(1.2, 0.35))
_MOST_SPRAYS = 8
"""A spray costs the same each frame however thin it is, so a large clear has a few full ones."""


def wave_beat(board: BoardView, setup: Setup, feel: Feel, wave: Cleared, fell: Fell) -> Beat:
    seconds = _WITHIN_LOCK * setup.wave_lock_ms / 1000
    swell = min(_SWELL_SECONDS, feel.fall_delay, seconds / 4)
    popping = min(feel.fall_delay, seconds / 2) - swell
    beat = Beat("blast" if wave.blasts else "serve", swell, popping, seconds - swell - popping)
    for tile in wave.path:
        beat.anticipation.flourish(partial(_swell, board.views[tile.id]))

    spraying = random.sample(wave.removed, min(len(wave.removed), _MOST_SPRAYS))
    lateness, density = _lateness(wave), density_for(board, spraying)
    for tile in wave.removed:
        burst(beat.impact, board, tile, popping * lateness(tile.cell), density * (tile in spraying))
    if wave.blasts:
        tier = tier_of(setup, wave.blasts[0].gifts)
        add_blasts(beat.impact, board, wave.blasts, tier, popping)
        if tier and wave.wave == 1:
            add_fanfare(beat.impact, board, wave.blasts[0], tier)
    else:
        tip = wave.path[-1]
        sound(beat.impact, board, "serve", at=tip.cell)
        flare(beat.impact, board, tip.cell, board.views[tip.id].look.colour, 2.4, 0.06 * len(wave.path))
    if wave.made:
        spawn_gift(beat.impact, board, wave.made, popping)

    fallers = [Faller(board, fall) for fall in fell.falls]
    beat.confirmation.tween(
        partial(_fall, fallers, feel.overshoot * (not board.kit.reduced_motion)), 0, feel.fall
    )
    if feel.fall > beat.confirmation.seconds:  # It outlasts the beat, and the next one needs every tile.
        beat.confirmation.at(beat.confirmation.seconds, lambda: [faller.view for faller in fallers])
    sound(beat.confirmation, board, "land", _LANDS_AT * feel.fall)
    return beat


def spawn_gift(timeline: Timeline, board: BoardView, gift: Tile, start: float) -> None:
    spawn_special(timeline, board, gift, start, _GIFT_SPAWN)
    sound(timeline, board, "gift", start, at=gift.cell)


def _lateness(wave: Cleared) -> Callable[[Cell], float]:
    """From 0 to 1. Pops run along a chain, and outwards from a blast."""
    if wave.blasts:
        centre = wave.blasts[0].centre
        farthest = max(math.dist(centre, tile.cell) for tile in wave.removed) or 1
        return lambda cell: math.dist(centre, cell) / farthest
    return {tile.cell: place / len(wave.path) for place, tile in enumerate(wave.path)}.__getitem__


def _swell(view: TileView, progress: float) -> None:
    view.pose(1.12 + 0.1 * progress)
    view.set_heat(0.3 * progress)


def _fall(fallers: list[Faller], depth: float, progress: float) -> None:
    """Scoops gather speed, sink a little past their places, and come back up."""
    airborne = min(progress / _LANDS_AT, 1)
    fallen = mix(airborne, ease_in(airborne), 0.8)
    sunk = depth * arch((max(progress - _LANDS_AT, 0) / (1 - _LANDS_AT)) ** 0.7)
    for faller in fallers:
        faller.show(fallen, sunk)
        if airborne == 1:
            faller.view.pose(squash=sunk)

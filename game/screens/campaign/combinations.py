"""The spectacle of each grand combination. Each shows the pair's own blasts, and returns the rest."""

import math
import random
from collections.abc import Callable, Sequence
from functools import partial

from game.flow.beats import between, flare, shake, sound, spray
from game.rules.campaign import Blast, Combination, Special
from game.rules.grid import Cell
from game.scene.easing import arch, clamp, ease_in, ease_out, mix, overshoot
from game.scene.effects import Beam, Place, Shockwave, Starburst
from game.scene.fireworks import launch_firework
from game.scene.tile import TileView
from game.screens.campaign.actors import Pose, Prop
from game.screens.campaign.blasts import FIRE, GOLD, dragon_fly, rice_duo
from game.screens.campaign.firing import Firing

Blasts = Sequence[Blast]
_HALO = (1.0, 0.85, 0.45, 0.9)
_MOST_CRACKLES = 14
_FIREWORKS = 5


def cross(firing: Firing, blasts: Blasts, seconds: float) -> Blasts:
    """The two Poppers lock into a pinwheel, spin up, and fly apart along both lines."""
    centre, spin = blasts[0].source.cell, 0.45 * seconds
    for blast in blasts[:2]:
        _centrepiece(firing, blast.effect, centre, spin, size=1.9, turns=1)
        firing.fire(blast, spin, seconds - spin)
    firing.beat.impact.effect(partial(Starburst, firing.board.above, centre, GOLD, 2.6, 4), spin, 0.5)
    spray(firing.beat.impact, firing.board, "confetti", centre, spin, density=3)
    _ripple(firing, centre, spin, 0.12)
    sound(firing.beat.impact, firing.board, "grand_cross")
    return blasts[2:]


def barrage(firing: Firing, blasts: Blasts, seconds: float) -> Blasts:
    """A giant Firecracker sends three Poppers across, and then three down, crackling all the way."""
    board, timeline, centre = firing.board, firing.beat.impact, blasts[0].source.cell
    fuse, volley = 0.26 * seconds, 0.37 * seconds
    _centrepiece(firing, Special.FIRECRACKER, centre, fuse, size=2.1)
    for number, blast in enumerate(blasts[:2]):
        start = fuse + number * volley
        firing.fire(blast, start, volley)
        timeline.effect(partial(Shockwave, board.above, centre, FIRE, 2.2, fire=1), start, 0.45)
        shake(timeline, board, start, 0.12, 0.35)
        for cell in random.sample(blast.area, min(len(blast.area), _MOST_CRACKLES // 2)):
            spray(timeline, board, "crackle", cell, max(start, firing.reached_at[cell]))
    sound(timeline, board, "grand_barrage", fuse)
    return blasts[2:]


def big_bang(firing: Firing, blasts: Blasts, seconds: float) -> Blasts:
    """The Firecracker swells, draws in all that it will clear, and goes off in two rings."""
    board, timeline, blast = firing.board, firing.beat.impact, blasts[0]
    centre, fuse = blast.source.cell, 0.55 * seconds
    _centrepiece(firing, Special.FIRECRACKER, centre, fuse, size=3)
    for victim in blast.victims:
        timeline.flourish(partial(_lean, board.views[victim.id], centre, -0.3, ease_in), 0, fuse)
    firing.fire(blast, fuse, seconds - fuse)
    timeline.effect(partial(Shockwave, board.above, centre, GOLD, 2.5, fire=1), fuse + 0.12, 0.6)
    spray(timeline, board, "explosion", centre, fuse + 0.12)
    shake(timeline, board, fuse, 0.24, 0.6)
    _ripple(firing, centre, fuse, 0.35)
    sound(timeline, board, "charge", 0.3 * fuse)
    sound(timeline, board, "grand_blast", fuse)
    return blasts[1:]


def airlift(firing: Firing, blasts: Blasts, seconds: float) -> Blasts:
    """The Dragon Fly hauls its partner across the board, to where a ring closes in."""
    (flight, drop), board = blasts[:2], firing.board
    flying, target = 0.7 * seconds, drop.centre or drop.source.cell
    firing.fire(flight, 0, flying, partial(dragon_fly, cargo=drop.effect.name.lower()))
    firing.leaves_at[drop.source.cell] = 0
    firing.carried_off.add(drop.source.cell)
    firing.fire(drop, flying, seconds - flying)
    firing.beat.impact.effect(
        partial(_ClosingRing, board.above, target, GOLD, 1.8), 0.3 * flying, 0.7 * flying
    )
    _ripple(firing, target, flying, 0.15)
    sound(firing.beat.impact, board, "grand_carry")
    return blasts[2:]


def swarm(firing: Firing, blasts: Blasts, seconds: float) -> Blasts:
    """Two become three in a whirl of petals, and each swoops on a target of its own."""
    board, timeline, centre = firing.board, firing.beat.impact, between(*_pair(firing), 0.5)
    colour = board.kit.pieces.pieces["dragon_fly"].colour
    timeline.effect(partial(Shockwave, board.above, centre, colour, 2.2), 0, 0.6)
    spray(timeline, board, "petals", centre)
    for number, blast in enumerate(blasts[:3]):
        flight = firing.fire(blast, 0.1 * number * seconds, 0.8 * seconds)
        for target in blast.area:
            timeline.effect(
                partial(_ClosingRing, board.above, target, colour, 1.3), flight.at(0.4), 0.48 * seconds
            )
    sound(timeline, board, "grand_swarm")
    return blasts[3:]


def conversion(firing: Firing, blasts: Blasts, seconds: float) -> Blasts:
    """The Sticky Rice touches each tile of a food in turn, which becomes a special. Then they all go off."""
    board, timeline, rice = firing.board, firing.beat.impact, blasts[0]
    centre, turning = between(*_pair(firing), 0.5), 0.45 * seconds
    converted = [blast for blast in blasts[1:] if blast.source.cell in rice.area]
    _centrepiece(firing, Special.STICKY_RICE, centre, turning, size=1.9)
    spray(timeline, board, "rice", centre, turning)
    for number, cell in enumerate(rice.area):
        start = 0.55 * turning * number / len(rice.area)
        timeline.effect(partial(Beam, board.above, centre, cell, GOLD, 0.6, 0.5, 1.5), start, 0.5 * turning)
        firing.reached_at[cell] = start + 0.25 * turning
    for number, blast in enumerate(converted):
        view, touched = board.views[blast.source.id], firing.reached_at[blast.source.cell]
        timeline.at(touched, partial(_convert, view, blast.effect))
        timeline.flourish(partial(_spring, view), touched, 0.2 * turning)
        length = min(firing.length_of(blast), 0.28 * seconds)
        firing.fire(blast, mix(turning, seconds - length, number / len(converted)), length)
    timeline.seconds = max(timeline.seconds, turning)
    sound(timeline, board, "grand_feast")
    return blasts[1 + len(converted) :]


def full_board(firing: Firing, blasts: Blasts, seconds: float) -> Blasts:
    """A giant Sticky Rice rises, rings sweep the board bare, and fireworks go up over it."""
    board, timeline, centre = firing.board, firing.beat.impact, between(*_pair(firing), 0.5)
    rising = 0.42 * seconds
    _centrepiece(firing, Special.STICKY_RICE, centre, rising, size=3.2, turns=0)
    for victim in blasts[0].victims:
        timeline.flourish(partial(_lean, board.views[victim.id], centre, -0.2, ease_in), 0, rising)
    firing.fire(blasts[0], rising, seconds - rising, rice_duo)
    for number in range(_FIREWORKS):
        sky = (
            random.uniform(0, 0.6 * board.rows),
            (number * 2 % _FIREWORKS + 0.5) / _FIREWORKS * board.columns - 0.5,
        )
        launch_firework(timeline, board.above, centre, sky, rising + 0.07 * number)
    sound(timeline, board, "grand_feast")
    return blasts[1:]


SPECTACLES: dict[Combination, Callable[[Firing, Blasts, float], Blasts]] = {
    Combination.CROSS: cross,
    Combination.BARRAGE: barrage,
    Combination.BIG_BANG: big_bang,
    Combination.AIRLIFT: airlift,
    Combination.SWARM: swarm,
    Combination.CONVERSION: conversion,
    Combination.FULL_BOARD: full_board,
}


class _ClosingRing(Shockwave):
    def show(self, progress: float) -> None:
        super().show(0.6 * (1 - progress) ** 2 + 0.04)


def _pair(firing: Firing) -> tuple[Cell, Cell]:
    first, second = firing.picked
    return first, second


def _centrepiece(
    firing: Firing, special: Special, place: Place, seconds: float, *, size: float, turns: float = 0
) -> None:
    """The pair merges into one large special, which grows and trembles until it goes off."""
    board, timeline = firing.board, firing.beat.impact

    def pose_at(progress: float) -> Pose:
        turn = 360 * turns * ease_in(progress) + 7 * progress * math.sin(45 * progress * seconds)
        return Pose(place, mix(1.2, size, ease_out(progress)), turn)

    firing.leaves_at |= dict.fromkeys(firing.picked, 0)
    firing.carried_off.update(firing.picked)
    timeline.effect(partial(Prop, board, special.name.lower(), pose_at, _HALO, size), 0, seconds)
    timeline.effect(partial(Starburst, board.above, place, GOLD, size), 0, 1.3 * seconds)
    flare(timeline, board, place, GOLD, size + 1, 0.6)


def _ripple(firing: Firing, centre: Place, start: float, strength: float) -> None:
    """The tiles that stay are pushed outwards, and swing back before the board falls."""
    timeline = firing.beat.impact
    for view in firing.board.views.values():
        if view.cell not in firing.reached_at and (distance := math.dist(centre, view.cell)) < 5:
            push = strength * clamp(2.5 / max(distance, 1))
            timeline.flourish(partial(_lean, view, centre, push, arch), start + 0.03 * distance, 0.22)


def _lean(
    view: TileView, centre: Place, reach: float, ease: Callable[[float], float], progress: float
) -> None:
    """Away from the centre, or towards it if `reach` is negative."""
    share = reach * ease(progress) / max(math.dist(centre, view.place), 1)
    view.pose(shift=share * (view.place[1] - centre[1]), lift=share * (centre[0] - view.place[0]))


def _convert(view: TileView, special: Special) -> None:
    view.piece = special.name.lower()
    view.reset_look()
    view.reshape()


def _spring(view: TileView, progress: float) -> None:
    view.pose(0.5 + 0.5 * overshoot(progress) + 0.35 * arch(progress))
    view.set_heat(0.8 * (1 - progress))

"""The customer at the ice-cream cart: a girl in an áo dài. Each of her models is one `Pose` of this."""

from dataclasses import dataclass

import numpy as np

from .customer_head import SKIN, Face, head
from .kit.figures import blossom, disc, stroke
from .kit.model import Model, Part, Piece, place
from .kit.paint import GOLD, MATT, SATIN, Finish, coat, gradient
from .kit.shapes import Shape, cylinder, ellipsoid, sphere, tube, union
from .kit.space import ORIGIN, Array, Vector, curve, inside, line, ramp, unit

FRAME = 2.94
LIFT = (0, 0.065, 0)
"""Puts her in the middle of the frame."""
GROUND = -1.5
NECK = (0, -0.12, 0)
SHOULDER = (0.2, -0.27, 0)
HEM = -1.17
SILK = {HEM: "e01c48", -0.2: "ff4c60"}
BLOSSOMS = ((-0.1, -1.02, 0.085), (0.11, -0.9, 0.065), (-0.04, -0.78, 0.05), (0.17, -1.07, 0.045))


@dataclass(frozen=True)
class Pose:
    face: Face
    elbow: Vector
    hand: Vector
    """Of the arm on the viewer's right. The other is its mirror image."""
    fingers: tuple[float, float, float] | None = None
    """Where they point, if not on along the forearm."""
    head_turn: Vector = ORIGIN
    toe_lift: float = 0
    """Degrees by which one foot is raised on its heel."""


def _tunic() -> list[Part]:
    flowers = union(blossom(size).placed((x, y, 0), (0, 0, 200 * x)) for x, y, size in BLOSSOMS)
    hearts = union(disc(size * 0.24).at(x, y, 0) for x, y, size in BLOSSOMS)
    placket = stroke(curve((0, -0.22), (-0.1, -0.29), (-0.17, -0.4)), 0.009)

    def panel(p: Array) -> Array:
        """It is slit to the waist at both sides."""
        slits = np.minimum(np.abs(p[0]) - 0.19 + 0.19 * (p[1] + 0.62), -0.6 - p[1])
        return np.asarray(np.maximum(slits, HEM + 0.35 * p[0] ** 2 - p[1]))

    def paint(p: Array) -> Array:
        return coat(
            gradient(p[1], SILK),
            ("fff0c0", inside(flowers(p), 0.004)),
            ("ffa820", inside(hearts(p), 0.004)),
            (GOLD, inside(placket(p), 0.004) + ramp(panel(p), -0.034, -0.026) * ramp(p[1], -0.64, -0.66)),
        )

    figure = tube([(0, -0.36, 0), (0, -0.62, 0), (0, -0.9, 0), (0, -1.2, 0)], 0.245, 0.22, 0.33, 0.42)
    collar = cylinder(0.135, 0.07, 0.025).at(0, -0.14, 0.02)
    return [
        Part(figure.stretched(1, 1, 0.85).within(panel), paint, Finish(0.6)),
        Part(collar, lambda p: coat("ff4c60", (GOLD, line(p[1] + 0.19, 0.012)))),
    ]


def _arm(pose: Pose) -> list[Part]:
    hand = np.asarray(pose.hand)
    along = unit(hand - np.asarray(pose.elbow))
    wrist = hand - 0.1 * along
    cuff = Shape(lambda p: along @ p - along @ wrist)
    sleeve = tube(curve(SHOULDER, pose.elbow, wrist, steps=6), 0.09, 0.085, 0.095).within(cuff)
    fingers = unit(np.asarray(pose.fingers or along))
    thumb = hand + 0.08 * unit(np.cross((0, 0, 1), fingers)) + (0, 0, 0.02)
    mitten = tube([wrist, hand, hand + 0.08 * fingers], 0.055, 0.08, 0.062).joined(sphere(0.04).at(*thumb))
    return [
        Part(sleeve, lambda p: coat("ff4c60", (GOLD, ramp(cuff(p), -0.045, -0.035))), Finish(0.6)),
        Part(mitten, SKIN, MATT),
    ]


def _leg(toe_lift: float) -> list[Part]:
    trouser = cylinder(0.135, 0.37, 0.04, flare=-0.13).placed((0.15, -0.99, 0), (0, 0, 7))
    slipper = Part(
        ellipsoid(0.115, 0.085, 0.19).at(0, 0.075, 0.14),
        lambda p: coat("d81c40", (GOLD, ramp(p[1], 0.055, 0.045))),
        Finish(0.9),
    )
    return [
        Part(trouser, "fffaf0", SATIN),
        slipper.placed((0.17, GROUND + 0.01, 0), (-toe_lift, 28 + 0.7 * toe_lift, 0)),
    ]


def customer(pose: Pose) -> Model:
    left = [part.flipped() for part in (*_arm(pose), *_leg(0))]
    top = place(place(head(pose.face), (0, 0.52, 0.04)), NECK, pose.head_turn)
    parts = [*_tunic(), *left, *_arm(pose), *_leg(pose.toe_lift), *top]
    body = Piece(place(parts, LIFT), triangles=4600, map_size=512, lossy=True)
    return Model([body], ink="381420", outline_width=0.007, voxel=0.012, frame=FRAME)

"""Cà phê trứng: dark coffee under whipped egg cream, in a glass on a saucer."""

import numpy as np

from .kit.figures import heart
from .kit.model import Model, Part, Piece, pose
from .kit.paint import GLAZE, WET, Finish, coat, gradient
from .kit.shapes import cylinder, ellipsoid, ring, tube
from .kit.space import Array, bearing, curve, inside, line, noise, radius, ramp


def _glass() -> Part:
    def paint(p: Array) -> Array:
        height, angle = p[1], bearing(p)
        drink = gradient(
            height + 0.03 * np.sin(angle * 6 + 1) * ramp(height, -0.3, 0),
            {-0.7: "38140a", -0.35: "58220c", -0.02: "883e14", 0.1: "bc7028", 0.15: "ffe09c", 0.4: "fff4d0"},
        )
        upright = ramp(height, -0.58, -0.4) * ramp(height, 0.42, 0.3)
        return coat(
            drink,
            ("b0581c", 0.6 * line(angle - 0.75, 0.05, 0.3) * ramp(height, 0.1, -0.2)),
            ("a88470", ramp(height, -0.66, -0.7)),
            (
                "ffffff",
                upright * (0.55 * line(angle + 0.68, 0.07, 0.03) + 0.35 * line(angle + 0.45, 0.018, 0.02)),
            ),
        )

    body = (
        cylinder(0.66, 0.63, 0.26, flare=0.1)
        .at(0, -0.14, 0)
        .joined(cylinder(0.7, 0.15, 0.04).at(0, 0.32, 0), 0.05)
    )
    return Part(body, paint, GLAZE)


def _cream() -> Part:
    motif = heart(0.33)

    def cocoa(p: Array) -> Array:
        return motif(np.stack([p[0], -p[2] * 0.85 + 0.07, p[1]]))

    def paint(p: Array) -> Array:
        return coat(
            gradient(radius(p), {0.3: "fff8dc", 0.55: "ffecb0", 0.72: "ffd880"}),
            ("d89038", 0.55 * line(cocoa(p) - 0.075, 0.01, 0.02)),
            (
                coat("6a2a0e", ("964818", ramp(cocoa(p), -0.1, 0))),
                inside(cocoa(p) + 0.008 * noise(p, 16), 0.014),
            ),
        )

    drips = [
        tube(
            [(0.64 * np.sin(a), 0.03, 0.64 * np.cos(a)), (0.69 * np.sin(a), -drop, 0.69 * np.cos(a))],
            0.11,
            0.065,
        )
        for a, drop in ((0.35, 0.3), (0.66, 0.15))
    ]
    dome = ellipsoid(0.68, 0.26, 0.68).joined(drips[0], 0.08).joined(drips[1], 0.08)
    return Part(dome, paint, Finish(0.6), lambda p: 0.003 * ramp(cocoa(p), 0, 0.06))


def _saucer() -> Part:
    dish = cylinder(0.9, 0.05, 0.045).warped(lambda p: (p[0], p[1] - 0.15 * radius(p) ** 2, p[2]))
    return Part(
        dish,
        lambda p: coat(
            "a05428", ("d08848", ramp(radius(p), 0.6, 0.8)), ("ffdca0", ramp(radius(p), 0.83, 0.85))
        ),
        GLAZE,
    )


def _bean() -> Part:
    def groove(p: Array) -> Array:
        return line(p[1] - 0.015 * np.sin(p[0] * 24), 0.008, 0.014)

    bean = ellipsoid(0.15, 0.11, 0.08).raised(lambda p: -0.02 * groove(p))
    return Part(bean, lambda p: coat("6c2e12", ("240a02", groove(p))), WET)


def sculpt() -> Model:
    handle = curve((0.66, 0.24, 0), (0.96, 0.26, 0), (1.05, -0.02, 0), (0.88, -0.3, 0), (0.6, -0.4, 0))
    parts = [
        _glass(),
        Part(ring(0.69, 0.045).at(0, 0.47, 0), "fff8ec", GLAZE),
        Part(tube(handle, 0.1, 0.085), "fff2e4", Finish(1, metal=0.35)),
        _cream().placed((0, 0.52, 0)),
        _saucer().placed((0, -0.84, 0)),
        _bean().placed((-0.5, -0.66, 0.62), (-35, 0, -25)),
        _bean().placed((-0.24, -0.67, 0.74), (-35, 0, 30)),
    ]
    return Model([Piece(pose(parts, tilt=27))], ink="1e0a04", extent=0.96)

"""Phở: beef noodle soup in a blue bowl, with chopsticks."""

import numpy as np

from .garnish import chilli, leaf, spring_onion
from .kit.figures import blossom, disc, oval
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import GLAZE, WET, Finish, coat, gradient
from .kit.shapes import below, cylinder, ellipsoid, ring, slab, tube
from .kit.space import Array, bearing, inside, line, noise, radius, ramp, repeat

HOLLOW = ellipsoid(0.97, 1.08, 0.97).at(0, 0.32, 0)
LYING = (-90, 0, 0)


def _bowl() -> list[Part]:
    flower = blossom(0.19)

    def paint(p: Array) -> Array:
        flat = np.stack([repeat(bearing(p), np.pi / 4) * 0.88, p[1] + 0.13, p[2]])
        between = np.stack([repeat(bearing(p) + np.pi / 8, np.pi / 4) * 0.88, p[1] + 0.13, p[2]])
        return coat(
            gradient(p[1], {-0.7: "1440c0", 0.2: "2068f4"}),
            ("eaf6ff", inside(flower(flat)) + inside(disc(0.035)(between)) + line(p[1] - 0.14, 0.014)),
            ("ffc838", inside(disc(0.045)(flat))),
            ("78b0ff", inside(HOLLOW(p) + 0.01) * ramp(p[1], -0.3, 0)),
        )

    wall = HOLLOW.shell(0.05).within(below(0.3), 0.05).joined(cylinder(0.47, 0.1, 0.04).at(0, -0.8, 0), 0.05)
    return [Part(wall, paint, GLAZE), Part(ring(0.985, 0.065).at(0, 0.3, 0), "2474f8", GLAZE)]


def _broth() -> Part:
    def paint(p: Array) -> Array:
        return coat(
            gradient(radius(p), {0.5: "f0b44c", 0.92: "d88c2c"}),
            ("ffe498", 0.8 * ramp(noise(p, 10), 0.5, 0.7)),
        )

    return Part(HOLLOW.within(below(0.16)), paint, GLAZE)


def _noodles() -> list[Part]:
    """A skein that loops over the front left of the bowl, on a mound of more noodles."""
    parts = [Part(ellipsoid(0.5, 0.14, 0.48).at(-0.2, 0.15, 0.2), "f0cc88", WET)]
    angles = np.linspace(0.75, 4.0, 19)
    for strand in range(5):
        reach = 0.13 + strand * 0.138 + 0.006 * strand * np.sin(angles * 6)
        height = 0.35 - strand * 0.03 - 0.035 * (angles - 2.3) ** 2
        path = np.stack([reach * np.cos(angles) - 0.08, height, reach * np.sin(angles) + 0.08], axis=1)
        parts.append(Part(tube(path, 0.056), "fffbec", WET))
    return parts


def _beef() -> Part:
    outline = oval(0.3, 0.2).raised(lambda p: 0.02 * noise(p, 3))

    def paint(p: Array) -> Array:
        meat = gradient(outline(p), {-0.13: "f06870", -0.075: "dc5c58", -0.035: "94482c"})
        return coat(
            meat,
            (
                "ffdcd0",
                0.6 * line(noise(p * [[0.5], [1.4], [1]], 3.5), 0.08, 0.14) * ramp(outline(p), -0.02, -0.07),
            ),
        )

    return Part(
        slab(outline, 0.036, 0.03).warped(lambda p: (p[0], p[1], p[2] + 0.3 * p[0] ** 2 + 0.8 * p[1] ** 2)),
        paint,
        Finish(0.55),
    )


def _lime() -> Part:
    def paint(p: Array) -> Array:
        reach = np.hypot(p[0], p[1])
        pith = line(repeat(np.arctan2(p[0], p[1]), np.pi / 4) * reach, 0.008) + ramp(reach, 0.19, 0.205)
        return coat("b4e23c", ("f6fcd0", pith), ("2c9c2c", ramp(reach, 0.225, 0.24)))

    return Part(slab(disc(0.27), 0.045, 0.03), paint, WET)


def _chopstick(tip: tuple[float, float, float], end: tuple[float, float, float]) -> Part:
    def paint(p: Array) -> Array:
        return coat("f0c078", ("fff0b0", ramp(p[0], 0.6, 0.61)), ("dc2820", ramp(p[0], 0.66, 0.67)))

    return Part(tube([tip, end], 0.04, 0.058), paint, WET)


def sculpt() -> Model:
    slices = (((0.26, 0.32, -0.44), -8), ((0.46, 0.34, -0.16), -16), ((0.52, 0.35, 0.14), -24))
    parts = [
        *_bowl(),
        _broth(),
        *_noodles(),
        *(_beef().placed(at, (-54, angle, 0)) for at, angle in slices),
        _lime().placed((-0.52, 0.36, -0.56), (-30, 20, 0)),
        *place(
            [leaf(0.44, 0.15).placed(turn=(0, 0, a)) for a in (75, -45, 12)], (-0.14, 0.36, -0.1), (-55, 0, 0)
        ),
        *(chilli().placed(at, (-62, 0, 0)) for at in ((-0.08, 0.42, 0.02), (0.5, 0.27, 0.52))),
        *(
            spring_onion().placed(at, (-65, 0, 0))
            for at in ((-0.52, 0.38, 0.3), (0.24, 0.3, 0.3), (-0.1, 0.35, 0.6))
        ),
        _chopstick((0, 0.2, -0.55), (0.8, 0.86, -0.74)),
        _chopstick((0.14, 0.2, -0.5), (1.0, 0.76, -0.6)),
    ]
    return Model([Piece(pose(parts, tilt=41))], ink="081444")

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
            gradient(p[1], {-0.7: "1440c0", 0.2: "2a7cff"}),
            ("eaf6ff", inside(flower(flat)) + inside(disc(0.035)(between)) + line(p[1] - 0.14, 0.014)),
            ("ffc838", inside(disc(0.045)(flat))),
            ("eef6ff", inside(HOLLOW(p) + 0.01) * ramp(p[1], -0.3, 0)),
        )

    wall = HOLLOW.shell(0.05).within(below(0.3), 0.05).joined(cylinder(0.47, 0.1, 0.04).at(0, -0.8, 0), 0.05)
    return [Part(wall, paint, GLAZE), Part(ring(0.985, 0.065).at(0, 0.3, 0), "3c92ff", GLAZE)]


def _broth() -> Part:
    def paint(p: Array) -> Array:
        return coat(
            gradient(radius(p), {0.5: "f0b44c", 0.92: "d88c2c"}),
            ("ffe498", 0.8 * ramp(noise(p, 10), 0.5, 0.7)),
        )

    return Part(HOLLOW.within(below(0.16)), paint, GLAZE)


def _noodles() -> list[Part]:
    parts = []
    for x, z, start, strands, lift in ((-0.3, 0.14, 1.4, 4, 0.0), (0.12, 0.42, 0.3, 3, 0.03)):
        for strand in range(strands):
            angles, reach = np.linspace(start, start + 3.6, 11), 0.1 + strand * 0.115
            height = (
                0.31
                + lift
                - strand * 0.04
                + 0.025 * np.sin(angles * 3 + strand)
                - 0.03 * (angles - start - 1.8) ** 2
            )
            path = np.stack([x + reach * np.cos(angles), height, z + reach * np.sin(angles)], axis=1)
            parts.append(Part(tube(path, 0.056), "fffaea", WET))
    return parts


def _beef() -> Part:
    outline = oval(0.3, 0.2).raised(lambda p: 0.02 * noise(p, 3))

    def paint(p: Array) -> Array:
        meat = gradient(outline(p), {-0.13: "e8646c", -0.06: "cc5c54", -0.02: "96503a"})
        return coat(
            meat,
            (
                "ffdcd0",
                0.6 * line(noise(p * [[0.5], [1.4], [1]], 3.5), 0.04, 0.1) * ramp(outline(p), -0.02, -0.07),
            ),
        )

    return Part(
        slab(outline, 0.036, 0.03).warped(lambda p: (p[0], p[1], p[2] + 0.025 * np.sin(p[0] * 12))),
        paint,
        Finish(0.7),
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
    slices = (((0.2, 0.3, -0.38), -20), ((0.44, 0.31, -0.14), -38), ((0.56, 0.31, 0.16), -60))
    parts = [
        *_bowl(),
        _broth(),
        *_noodles(),
        *(_beef().placed(at, (-62, angle, 0)) for at, angle in slices),
        _lime().placed((-0.52, 0.36, -0.56), (-30, 20, 0)),
        *place(
            [leaf(0.44, 0.15).placed(turn=(0, 0, a)) for a in (75, -45, 12)], (-0.14, 0.36, -0.1), (-55, 0, 0)
        ),
        *(chilli().placed(at, (-62, 0, 0)) for at in ((-0.08, 0.42, 0.02), (0.5, 0.27, 0.52))),
        *(
            spring_onion().placed(at, (-65, 0, 0))
            for at in ((-0.52, 0.32, 0.3), (0.14, 0.4, 0.44), (-0.3, 0.24, 0.68))
        ),
        _chopstick((0, 0.2, -0.55), (0.8, 0.86, -0.74)),
        _chopstick((0.14, 0.2, -0.5), (1.0, 0.76, -0.6)),
    ]
    return Model([Piece(pose(parts, tilt=38))], ink="081444")

"""Rồng: a friendly festival dragon in red, gold and jade, flying to the right."""

import numpy as np
from scipy.spatial import KDTree

from .kit.figures import disc, stroke
from .kit.model import Model, Part, Piece, paired, place
from .kit.paint import GLAZE, GOLD, LACQUER, Finish, coat, gradient
from .kit.shapes import Shape, ellipsoid, sphere, tube, union
from .kit.space import Array, curve, dot, inside, length, line, ramp, repeat, unit
from .trim import gilded

RED = "ee2826"
CREAM = "ffe8a8"
JADE = ("089070", "58ecb0")
EMBER = ("ff8c14", "ffe050")

SPINE = curve(
    (-1.3, 0.2, 0), (-1.16, -0.16, 0), (-0.9, -0.22, 0), (-0.72, 0.1, 0), (-0.46, 0.32, 0), (-0.18, 0.12, 0),
    (-0.02, -0.28, 0), (0.28, -0.46, 0), (0.58, -0.26, 0), (0.66, 0.1, 0), (0.82, 0.36, 0), steps=600,
).T  # fmt: skip
ALONG = np.concatenate([[0], np.cumsum(length(np.diff(SPINE)))])
HEADING = unit(np.gradient(SPINE, axis=1))
UP = np.stack([-HEADING[1], HEADING[0], HEADING[2]])
GIRTH = np.interp(ALONG / ALONG[-1], (0, 0.2, 0.5, 0.8, 1), (0.05, 0.125, 0.18, 0.2, 0.175))


def _trunk() -> Part:
    tree = KDTree(SPINE.T)

    def distance(p: Array) -> Array:
        reach, index = tree.query(p.T)
        return np.asarray(reach - GIRTH[index])

    def skin(p: Array) -> tuple[Array, Array]:
        """How far along the body a point is, and its angle up from the flank."""
        index = tree.query(p.T)[1]
        offset = p - SPINE[:, index]
        return ALONG[index] + dot(offset, HEADING[:, index]), np.arctan2(
            dot(offset, UP[:, index]), np.abs(p[2])
        )

    def scales(p: Array) -> Array:
        """From 0 at a scale's root to 1 at its rounded edge."""
        along, angle = skin(p)
        row = np.round(angle / 0.5)
        across = angle / 0.5 - row
        return np.asarray((-along / 0.115 + row / 2 + 2 * across**2) % 1)

    def belly(p: Array) -> Array:
        return ramp(skin(p)[1], -0.36, -0.42)

    def plates(p: Array) -> Array:
        return line(repeat(skin(p)[0], 0.085), 0.003, 0.009)

    def paint(p: Array) -> Array:
        back = gradient(scales(p), {0: "b00c1c", 0.3: RED, 0.7: "ff4428", 0.92: "ffa838"})
        return coat(
            back, (coat(CREAM, ("e09430", plates(p))), belly(p)), (GOLD, line(skin(p)[1] + 0.38, 0.06, 0.03))
        )

    def relief(p: Array) -> Array:
        return np.asarray(
            np.where(belly(p) > 0.5, -0.005 * plates(p), 0.004 * np.sin(np.pi * scales(p) ** 2))
        )

    return Part(Shape(distance), paint, Finish(0.9), relief)


def _flame(size: float, colours: tuple[str, str]) -> Part:
    """A lick of fin or mane. It grows up from the origin and curls to the left."""
    path = curve((0, 0, 0), (0.03, 0.4, 0), (-0.08, 0.75, 0), (-0.3, 1, 0), steps=6)
    lick = tube(path, 0.22, 0.27, 0.16, 0.05).stretched(1, 1, 0.65)
    return Part(lick, lambda p: gradient(p[1], {0.15: colours[0], 0.95: colours[1]}), GLAZE).placed(
        scale=size
    )


def _fins() -> list[Part]:
    parts = []
    ridge = np.cumsum(length(np.diff(SPINE + UP * GIRTH * 1.3)))
    for index in np.searchsorted(ridge, np.arange(0.25, ridge[-1] - 0.2, 0.17)):
        root, girth = SPINE[:, index] + UP[:, index] * GIRTH[index] * 0.8, GIRTH[index]
        angle = np.degrees(np.arctan2(HEADING[1, index], HEADING[0, index]))
        parts.append(_flame(0.1 + 0.62 * girth, JADE).placed(root, (0, 0, angle + 12)))
    fan = ((62, 0.34, JADE), (-42, 0.34, JADE), (30, 0.44, EMBER), (-10, 0.46, EMBER))
    return parts + [_flame(size, colours).placed(SPINE[:, 8], (0, 0, angle)) for angle, size, colours in fan]


def _leg() -> list[Part]:
    limb = tube([(0, 0, 0), (-0.12, -0.2, 0.05), (0.06, -0.32, 0.07)], 0.11, 0.07, 0.065)
    toes = [(0.17, -0.27, 0.09), (0.18, -0.37, 0.11), (0.08, -0.43, 0.12)]
    return [
        Part(
            union([limb, *(tube([(0.06, -0.32, 0.07), toe], 0.05, 0.04) for toe in toes)], 0.02), RED, GLAZE
        ),
        *(
            gilded(tube([(x, y, z), (x + (x - 0.06) * 0.55, y + (y + 0.3) * 0.55, z)], 0.036, 0.014))
            for x, y, z in toes
        ),
        _flame(0.2, EMBER).placed((-0.13, -0.2, 0.04), (0, 0, 85)),
    ]


def _eye() -> Part:
    def paint(p: Array) -> Array:
        gaze = p - [[0.02], [0], [0]]
        return coat(
            "fffdf4",
            ("0c9068", inside(disc(0.07)(gaze), 0.004)),
            ("180c20", inside(disc(0.052)(gaze), 0.004)),
            ("ffffff", inside(disc(0.02).at(-0.02, 0.03, 0)(gaze), 0.004)),
        )

    return Part(ellipsoid(0.1, 0.115, 0.075), paint, GLAZE)


def _cheek() -> list[Part]:
    """What the head has one of on each side."""
    antler = union(
        [
            tube(
                curve((-0.04, 0.2, 0.11), (-0.13, 0.4, 0.16), (-0.34, 0.55, 0.2), steps=5),
                0.055,
                0.042,
                0.026,
            ),
            tube([(-0.12, 0.38, 0.16), (-0.07, 0.54, 0.18)], 0.04, 0.025),
        ],
        0.03,
    )
    whisker = curve(
        (0.48, 0.0, 0.1),
        (0.58, 0.0, 0.2),
        (0.63, 0.12, 0.24),
        (0.6, 0.26, 0.24),
        (0.67, 0.33, 0.24),
        steps=12,
    )
    brow = curve((0.18, 0.265, 0.14), (0.08, 0.285, 0.18), (-0.05, 0.22, 0.22), steps=4)
    mane = [
        _flame(0.36, JADE).placed((-0.1, y, 0.17), (0, 18, angle))
        for y, angle in ((0.06, 58), (-0.04, 92), (-0.12, 125))
    ]
    return [
        _eye().placed((0.1, 0.115, 0.2), (-8, 22, 0)),
        gilded(antler),
        gilded(tube(whisker, 0.026, 0.016)),
        Part(tube(brow, 0.026, 0.042, 0.02), "ffd040", GLAZE),
        Part(tube([(0.33, -0.08, 0.12), (0.33, -0.16, 0.12)], 0.032, 0.014), "ffffff", GLAZE),
        *mane,
    ]


def _head() -> list[Part]:
    smile = stroke(
        curve((0.02, -0.05), (0.1, -0.125), (0.28, -0.15), (0.6, -0.18), steps=6), 0.008, 0.04, 0.08
    )
    nostrils = sphere(0.03).at(0.49, 0.1, 0.12).mirrored(2)

    def paint(p: Array) -> Array:
        return coat(
            gradient(p[0], {0: RED, 0.5: "ff5830"}),
            (CREAM, ramp(p[1] + 0.1 + 0.1 * p[0], 0, -0.02)),
            ("ff9878", 0.7 * inside(disc(0.05).at(-0.01, -0.02, 0)(p), 0.04)),
            ("700818", inside(smile(p) - 0.006) + inside(nostrils(p) - 0.008)),
        )

    masses = [
        ellipsoid(0.29, 0.27, 0.25),
        ellipsoid(0.25, 0.13, 0.18).at(0.29, -0.01, 0),
        sphere(0.075).at(0.44, 0.07, 0.08).mirrored(2),
        ellipsoid(0.25, 0.085, 0.15).placed((0.2, -0.21, 0), (0, 0, -12)),
    ]
    return [
        Part(union(masses, 0.06).without(smile).without(nostrils), paint, GLAZE),
        Part(ellipsoid(0.2, 0.07, 0.1).placed((0.2, -0.17, 0), (0, 0, -8)), "ff6880", GLAZE),
        *paired(_cheek(), axis=2),
        *(_flame(0.42, EMBER).placed((-0.12, y, 0), (0, 0, angle)) for y, angle in ((0.14, 40), (0.05, 72))),
        _flame(0.24, JADE).placed((0.16, -0.26, 0.02), (0, 0, 165)),
    ]


def sculpt() -> Model:
    pearl = Part(sphere(0.13), lambda p: gradient(p[0] - p[1], {-0.15: "ffffff", 0.2: "90f0e0"}), LACQUER)
    parts = [
        _trunk(),
        *_fins(),
        *place(_head(), (0.84, 0.46, 0.12), (6, -24, 4), 1.22),
        *place(_leg(), (0.54, -0.3, 0.13), (0, 0, 48)),
        *place(_leg(), (0.3, -0.5, -0.1), (0, 0, -5), 0.9),
        *place(_leg(), (-0.68, 0.1, 0.1), (0, 0, 18), 0.9),
        pearl.placed((1.02, -0.36, 0.2)),
    ]
    return Model(
        [Piece(parts, triangles=10000, map_size=512)], ink="400810", outline_width=0.006, voxel=0.008
    )

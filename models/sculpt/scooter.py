"""The delivery scooter. It is sculpted facing right, and turned a little towards the viewer."""

import numpy as np

from .kit.figures import blossom, disc
from .kit.model import Model, Part, Piece, paired, pose
from .kit.paint import GLAZE, METAL, SATIN, Finish, coat, gradient
from .kit.shapes import above, box, ellipsoid, ring, slab, tube
from .kit.space import Array, curve, inside, line, ramp, repeat

ENAMEL = Finish(1, metal=0.22)
CHROME = "e4ecf4"
CREAM = "fff4dc"
AXLE = -0.68


def _mint(p: Array) -> Array:
    return gradient(p[1], {-0.6: "10ccb8", 0.0: "30ecd0", 0.7: "60f8dc"})


def _wheel(x: float) -> list[Part]:
    def tyre(p: Array) -> Array:
        return coat("544c64", (CREAM, inside(disc(0.235)(p))), ("14a89c", inside(disc(0.165)(p))))

    parts = [
        Part(slab(disc(0.35), 0.135, 0.12), tyre, SATIN),
        Part(ellipsoid(0.11, 0.11, 0.18), CHROME, METAL),
    ]
    return [part.placed((x, AXLE, 0)) for part in parts]


def _tail() -> list[Part]:
    def paint(p: Array) -> Array:
        vents = line(repeat(p[1] + 0.3, 0.09), 0.014) * line(p[1] + 0.3, 0.12) * line(p[0] + 0.66, 0.17)
        return coat(_mint(p), (CREAM, vents))

    cowls = ellipsoid(0.56, 0.42, 0.25).at(-0.6, -0.38, 0.19).mirrored(2)
    shell = box(0.42, 0.3, 0.22, 0.18).at(-0.46, -0.22, 0).joined(cowls, 0.08).within(above(-0.6), 0.08)
    saddle = box(0.47, 0.11, 0.24, 0.105).at(-0.44, 0.17, 0)
    return [
        Part(shell, paint, ENAMEL),
        Part(saddle, lambda p: coat("b05828", (CREAM, line(p[1] - 0.13, 0.014))), Finish(0.7)),
        Part(ellipsoid(0.1, 0.08, 0.12).at(-1.02, -0.08, 0), "ff2828", GLAZE),
        Part(tube([(-0.75, -0.68, 0.26), (-1.14, -0.62, 0.28)], 0.05, 0.07), CHROME, METAL),
    ]


def _front() -> list[Part]:
    def swept(p: Array) -> tuple[Array, Array, Array]:
        """Bend a flat board into the leg shield."""
        x, y, z = p
        return z, y + 0.1, x - 0.62 + 1.5 * np.minimum(y + 0.22, 0) ** 2 + 0.16 * (y + 0.2) + 0.45 * z * z

    board = box(0.45, 0.54, 1, 0.26).warped(lambda p: (p[0], p[1], 0 * p[2]))
    shield = slab(board, 0.06, 0.05).warped(swept)
    mudguard = (
        ellipsoid(0.43, 0.34, 0.22)
        .at(0.76, -0.5, 0)
        .within(lambda p: -0.53 - p[1] + 0.08 * (p[0] - 0.76), 0.06)
    )
    column = tube([(0.66, -0.25, 0), (0.46, 0.62, 0)], 0.13, 0.085)
    return [
        Part(
            shield,
            lambda p: coat(_mint(p), (CREAM, ramp(board(np.asarray(swept(p))), -0.05, -0.04))),
            ENAMEL,
        ),
        Part(mudguard.joined(column, 0.1), _mint, ENAMEL),
        Part(box(0.42, 0.06, 0.31, 0.055).at(0.05, -0.57, 0), CREAM, SATIN),
        Part(ellipsoid(0.13, 0.05, 0.04).placed((0.95, -0.18, 0), (0, 0, -22)), CHROME, METAL),
    ]


def _handlebars() -> list[Part]:
    headset = (
        ellipsoid(0.26, 0.22, 0.23)
        .at(0.52, 0.68, 0)
        .joined(tube([(0.46, 0.66, -0.3), (0.46, 0.66, 0.3)], 0.075), 0.1)
    )
    side = [
        Part(tube([(0.45, 0.66, 0.32), (0.34, 0.66, 0.58)], 0.072), "b05828", SATIN),
        Part(
            tube(curve((0.45, 0.68, 0.24), (0.42, 0.8, 0.32), (0.38, 0.88, 0.42), steps=3), 0.03),
            CHROME,
            METAL,
        ),
        Part(ellipsoid(0.06, 0.11, 0.11).at(0.38, 0.93, 0.45), CHROME, METAL),
    ]
    return [
        Part(headset, _mint, ENAMEL),
        Part(ring(0.19, 0.042).placed((0.71, 0.68, 0), (0, 0, 90)), CHROME, METAL),
        Part(
            ellipsoid(0.14, 0.18, 0.18).at(0.72, 0.68, 0),
            lambda p: gradient(p[0], {0.73: "ffd030", 0.84: "fffff0"}),
            GLAZE,
        ),
        *paired(side, axis=2),
    ]


def _hamper() -> list[Part]:
    """The order, riding pillion."""

    def paint(p: Array) -> Array:
        return coat("f03830", (CREAM, inside(blossom(0.14)(p))), ("ffc020", inside(disc(0.035)(p))))

    parts = [
        Part(box(0.25, 0.21, 0.25, 0.07), paint, GLAZE),
        Part(box(0.28, 0.055, 0.28, 0.05).at(0, 0.22, 0), CREAM, GLAZE),
    ]
    return [part.placed((-0.72, 0.46, 0), (0, 0, 4)) for part in parts]


def sculpt() -> Model:
    parts = [*_wheel(-0.6), *_wheel(0.78), *_tail(), *_front(), *_handlebars(), *_hamper()]
    return Model([Piece(pose(parts, tilt=10, turn=-33), triangles=3000)], ink="04302e", all_round=True)

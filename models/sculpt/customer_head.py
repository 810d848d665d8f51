"""The customer's head, face and nón lá. The origin is the middle of her skull."""

from dataclasses import dataclass

import numpy as np

from .kit.figures import blossom, disc, oval, star, stroke
from .kit.model import Part, place
from .kit.paint import MATT, SATIN, Colour, Finish, coat, gradient
from .kit.shapes import Shape, ellipsoid, ring, slab, tube, union
from .kit.space import Array, bearing, curve, inside, line, noise, radius, ramp, repeat

SKIN = "fcd0a8"
LASHES = "301418"
EYE = (0.265, -0.085, 0)
HAT_RADIUS, HAT_HEIGHT = 1.04, 0.68

Layer = tuple[Colour, Array]


@dataclass(frozen=True)
class Face:
    gaze: float = 0
    """From -1, to the viewer's left, to 1."""
    laughing: bool = False
    """Her eyes are shut in two arches."""
    starry: bool = False
    smile: float = 0.1
    """Half the mouth's width."""
    gape: float = 0
    """How far the mouth is open."""
    brows: float = 0
    """How far they are raised."""


def _open_eye(p: Array, face: Face, side: int) -> list[Layer]:
    """Only the lashes are mirrored: both eyes look, and shine, the same way."""
    eye = p - np.array([[side * EYE[0]], [EYE[1]], [0]], np.float32)
    outward = np.stack([side * eye[0], eye[1], eye[2]])
    white = inside(oval(0.128, 0.14)(eye), 0.004)
    x = 0.034 * face.gaze - 0.008 * side
    iris = coat(
        gradient(eye[1], {-0.125: "d88838", -0.04: "743414", 0.05: "2c1210"}),
        ("200c10", inside(oval(0.056, 0.07).at(x, 0.008, 0)(eye))),
        ("38160c", ramp(oval(0.104, 0.132).at(x, 0, 0)(eye), -0.02, -0.008)),
    )
    gleam = star(0.085, 4, 0.3).at(x, 0.012, 0) if face.starry else disc(0.04).at(x - 0.034, 0.05, 0)
    gleams = gleam.joined(disc(0.018).at(x + 0.048, -0.062, 0), 0.001)
    lid = curve((-0.122, 0.035), (-0.07, 0.118), (0.02, 0.138), (0.1, 0.095), (0.135, 0.02))
    lashes = stroke(lid, 0.008, 0.022, 0.024, 0.012).joined(
        stroke([(0.11, 0.075), (0.175, 0.1)], 0.02, 0.005)
    )
    return [
        ("ffffff", white),
        (iris, white * inside(oval(0.104, 0.132).at(x, 0, 0)(eye), 0.004)),
        ("ffffff", inside(gleams(eye), 0.004)),
        (LASHES, inside(lashes(outward), 0.004)),
    ]


def _shut_eyes(p: Array) -> list[Layer]:
    arch = curve((-0.115, -0.03), (-0.07, 0.04), (0, 0.068), (0.075, 0.04), (0.12, -0.03))
    eye = stroke(arch, 0.014, 0.029, 0.018).joined(stroke([(0.1, 0.005), (0.17, 0.025)], 0.017, 0.005))
    return [(LASHES, inside(eye.at(*EYE).mirrored()(p), 0.004))]


def _mouth(p: Array, face: Face) -> list[Layer]:
    width, top = face.smile, -0.275
    if not face.gape:
        lips = curve((-width, top), (0, top - 0.48 * width), (width, top))
        return [("a83038", inside(stroke(lips, 0.009, 0.015, 0.009)(p), 0.004))]
    lip = Shape(lambda q: q[1] - top - 1.2 * q[0] ** 2)
    opening = oval(width, face.gape).at(0, top + 0.01, 0).within(lip, 0.025)
    within = coat(
        "8c1428",
        ("ff7c88", inside(oval(0.75 * width, 0.5 * face.gape).at(0, top - 0.9 * face.gape, 0)(p))),
        ("ffffff", inside(-lip(p) - 0.026, 0.004)),
    )
    return [("90242c", inside(opening(p) - 0.008, 0.004)), (within, inside(opening(p), 0.004))]


def _skin(face: Face) -> Part:
    brow = stroke(curve((0.17, 0.135), (0.26, 0.16), (0.35, 0.135)), 0.008, 0.013, 0.006)

    def paint(p: Array) -> Array:
        eyes = _shut_eyes(p) if face.laughing else [*_open_eye(p, face, -1), *_open_eye(p, face, 1)]
        return coat(
            SKIN,
            ("ff8c88", 0.75 * inside(oval(0.1, 0.055).at(0.38, -0.27, 0).mirrored()(p), 0.05)),
            ("f09878", 0.8 * inside(oval(0.024, 0.013).at(0, -0.205, 0)(p), 0.01)),
            ("583028", inside(brow.at(0, face.brows, 0).mirrored()(p), 0.004)),
            *eyes,
            *_mouth(p, face),
        )

    skull = ellipsoid(0.6, 0.54, 0.52).joined(ellipsoid(0.6, 0.36, 0.48).at(0, -0.19, 0.03), 0.05)
    # Normals that lean up and forwards keep her chin out of the shade.
    return Part(skull, paint, MATT, lambda p: -0.3 * p[1] - 0.45 * p[2])


def _hair() -> Part:
    """Parted at one side, and hanging down her back."""
    parting = 0.16

    def strands(p: Array) -> Array:
        return np.asarray(np.sin(np.arctan2(p[0] - parting, 0.62 - p[1]) * 26))

    def paint(p: Array) -> Array:
        sheen = line(p[1] - 0.4 + 0.42 * p[0] ** 2 + 0.014 * strands(p), 0.018, 0.03)
        return coat("50303c", ("341c28", 0.5 * ramp(strands(p), 0, -1)), ("a87c88", 0.65 * sheen))

    fringe = disc(0.72).at(-0.5, 0.84, 0).joined(disc(0.5).at(0.62, 0.6, 0), 0.01)
    opening = oval(0.555, 0.7).at(0, -0.16, 0).without(fringe).within(lambda p: -p[2], 0.05)
    cap = ellipsoid(0.69, 0.63, 0.61).at(0, 0.02, -0.01).without(opening, 0.04)
    locks = tube(curve((0.58, 0, 0.12), (0.6, -0.3, 0.14), (0.5, -0.58, 0.16), steps=6), 0.1, 0.085, 0.03)
    back = ellipsoid(0.62, 0.62, 0.26).at(0, -0.38, -0.3)
    return Part(union([cap, locks.mirrored(), back], 0.05), paint, SATIN, lambda p: 0.003 * strands(p))


def _hat() -> list[Part]:
    slope = HAT_HEIGHT / HAT_RADIUS
    cone = Shape(lambda p: (p[1] - HAT_HEIGHT + slope * np.hypot(radius(p), 0.04)) / np.hypot(1, slope))

    def hoops(p: Array) -> Array:
        return line(repeat(radius(p), 0.13), 0.006, 0.012)

    def paint(p: Array) -> Array:
        return coat(
            gradient(radius(p), {0: "fff0b8", 1: "f8d888"}),
            ("e8b860", 0.3 * ramp(np.sin(bearing(p) * 40 + 2 * noise(p, 2)), 0, 1)),
            ("cc9040", 0.6 * hoops(p)),
        )

    straw = cone.shell(0.028).within(lambda p: radius(p) - HAT_RADIUS)
    return [
        Part(straw, paint, Finish(0.35), lambda p: 0.003 * hoops(p)),
        Part(ring(HAT_RADIUS, 0.036).at(0, -0.005, 0), "e0a450"),
    ]


def _flower() -> Part:
    return Part(
        slab(blossom(0.16).grown(0.012), 0.035, 0.03),
        lambda p: gradient(np.hypot(p[0], p[1]), {0.025: "ff9820", 0.05: "ffe050", 0.1: "ffffff"}),
    )


def head(face: Face) -> list[Part]:
    return [
        _skin(face),
        _hair(),
        _flower().placed((0.52, 0.24, 0.44), (0, 24, 0)),
        *place(_hat(), (0, 0.3, -0.06), (-14, 0, 0)),
    ]

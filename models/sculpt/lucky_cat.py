"""The lucky cat, sitting with a gold coin. Its raised paw is hinged at the shoulder."""

import numpy as np

from .kit.figures import around, blossom, disc, oval, stroke
from .kit.model import Model, Part, Piece, paired, place
from .kit.paint import GLAZE, GOLD, LACQUER, METAL, SATIN, coat, gradient
from .kit.shapes import box, cylinder, ellipsoid, ring, slab, sphere, tube, union
from .kit.space import Array, curve, inside, line, ramp
from .trim import gilded

FUR = "fffaf2"
GINGER = "ff9c30"
PINK = "ff8c9c"
LINES = "4a2018"
SHOULDER = (0.56, -0.2, 0.2)


def _face(p: Array) -> Array:
    half = np.stack([np.abs(p[0]), p[1], p[2]])
    front = ramp(p[2], 0, 0.1)
    smiling_eye = stroke(
        curve((0.19, 0.0), (0.25, 0.085), (0.33, 0.11), (0.41, 0.075), (0.46, -0.01)), 0.018, 0.034, 0.018
    )
    lip = stroke(curve((0, -0.1), (0.035, -0.17), (0.11, -0.19), (0.18, -0.125)), 0.014)
    mouth = oval(0.095, 0.135).at(0, -0.19, 0).within(lambda q: q[1] + 0.135 + 0.5 * np.minimum(q[0], 0.09))
    whiskers = union(
        stroke([(0.5, y), (0.72, y + lift)], 0.011, 0.005)
        for y, lift in ((-0.1, 0.06), (-0.17, -0.01), (-0.24, -0.07))
    )
    stripes = union(stroke([(x, 0.62), (x * 0.8, low)], 0.05, 0.012) for x, low in ((0, 0.3), (0.15, 0.38)))
    return coat(
        FUR,
        (GINGER, inside(disc(0.42).at(-0.62, 0.5, 0)(p))),
        ("54403c", inside(disc(0.33).at(0.66, 0.56, 0)(p))),
        (GINGER, inside(stripes(half))),
        ("ffa8ac", 0.85 * front * inside(oval(0.13, 0.085).at(0.44, -0.15, 0)(half), 0.05)),
        (coat("a01c28", (PINK, inside(disc(0.085).at(0, -0.32, 0)(p)))), front * inside(mouth(half))),
        (LINES, front * inside(union([smiling_eye, lip, whiskers])(half), 0.005)),
    )


def _ear(fur: str) -> Part:
    outline = stroke([(0.13, -0.08), (0, 0.25)], 0.15, 0.09).mirrored()

    def hollow(p: Array) -> Array:
        return inside(outline(p) + 0.075, 0.015) * ramp(p[2], 0, 0.04)

    shape = slab(outline, 0.11, 0.09).raised(lambda p: -0.03 * hollow(p))
    return Part(shape, lambda p: coat(fur, ("ff8490", hollow(p))), GLAZE).placed(
        (0.46, 0.48, 0.12), (4, 0, -27)
    )


def _head() -> list[Part]:
    skull = ellipsoid(0.72, 0.6, 0.58).joined(ellipsoid(0.79, 0.42, 0.54).at(0, -0.14, 0.03), 0.06)
    muzzle = ellipsoid(0.14, 0.1, 0.1).at(0.09, -0.12, 0.51).mirrored()
    nose = tube([(0, -0.085, 0.62), (0.04, -0.045, 0.61)], 0.026, 0.03).mirrored()
    return [
        Part(skull.joined(muzzle, 0.08), _face, GLAZE),
        Part(nose, "ff6c84", GLAZE),
        _ear("54403c"),
        _ear(GINGER).flipped(),
    ]


def _foot() -> Part:
    def toes(p: Array) -> Array:
        return np.asarray(line(np.abs(p[0]) - 0.07, 0.005, 0.012) * ramp(p[1], 0.08, 0.03) * (p[2] > 0))

    return Part(
        ellipsoid(0.23, 0.17, 0.24),
        lambda p: coat(FUR, ("b08878", toes(p))),
        GLAZE,
        lambda p: -0.012 * toes(p),
    )


def _body() -> list[Part]:
    def calico(p: Array) -> Array:
        return coat(
            FUR,
            (GINGER, inside(disc(0.27).at(0.8, -0.72, 0)(p))),
            ("54403c", inside(disc(0.2).at(-0.85, -0.82, 0)(p))),
        )

    def bib(p: Array) -> Array:
        return coat("18a878", (GOLD, ramp(bib_edge(p), -0.04, -0.03)))

    bib_edge = oval(0.45, 0.33).at(0, -0.16, 0)
    trunk = ellipsoid(0.68, 0.72, 0.56).at(0, -0.52, 0)
    haunches = ellipsoid(0.33, 0.35, 0.42).at(0.5, -0.84, 0.08).mirrored()
    arm = tube(curve((-0.52, -0.22, 0.2), (-0.62, -0.4, 0.46), (-0.42, -0.5, 0.7), steps=5), 0.19, 0.17)
    tail = tube(
        curve((-0.6, -1.0, -0.2), (-0.96, -0.88, -0.15), (-1.02, -0.58, -0.1), (-0.94, -0.4, -0.1)),
        0.1,
        0.125,
    )
    return [
        Part(trunk.joined(haunches, 0.06).joined(arm, 0.04), calico, GLAZE),
        Part(tail, lambda p: coat(GINGER, (FUR, ramp(p[1], -0.5, -0.48))), GLAZE),
        Part(trunk.grown(0.03).within(bib_edge).within(lambda p: -p[2]), bib, GLAZE),
        Part(ring(0.49, 0.085).placed((0, -0.04, 0.05), (7, 0, 0)), "e81c28", LACQUER),
        *paired([_foot().placed((0.44, -1.05, 0.46), (0, 12, 0))]),
    ]


def _bell() -> Part:
    slot = stroke([(0, -0.04), (0, -0.14)], 0.012).joined(disc(0.028).at(0, -0.03, 0))
    bell = sphere(0.125).joined(ring(0.12, 0.018).at(0, 0.025, 0), 0.01)
    return Part(bell, lambda p: coat(GOLD, ("703008", inside(slot(p)))), METAL)


def _coin() -> Part:
    """An old cash coin, with its square hole."""
    hole = box(0.07, 0.07, 1, 0.015)
    marks = around(blossom(0.07).at(0, 0.195, 0), 4)

    def stamped(p: Array) -> Array:
        return np.asarray(inside(marks(p)) + ramp(disc(0.29)(p), -0.01, 0.01) + inside(hole(p) - 0.03))

    coin = slab(disc(0.35), 0.055, 0.035).without(hole.within(lambda p: 0.01 - p[2]))
    return Part(
        coin,
        lambda p: coat("f0a018", ("ffdc58", stamped(p)), ("b81420", inside(hole(p)))),
        METAL,
        lambda p: 0.012 * stamped(p),
    )


def _cushion() -> list[Part]:
    def paint(p: Array) -> Array:
        return coat(gradient(p[1], {-0.15: "b80c20", 0.12: "f02c30"}), (GOLD, line(p[1], 0.018)))

    pad = cylinder(1.0, 0.16, 0.155).stretched(1, 1, 0.8)
    return [Part(pad, paint, SATIN).placed((0, -1.27, 0.1), (10, 0, 0))]


def _raised_paw() -> list[Part]:
    pads = union(
        [
            oval(0.09, 0.072).at(0, -0.045, 0),
            *(disc(0.038).at(x, y, 0) for x, y in ((-0.105, 0.055), (0, 0.1), (0.105, 0.055))),
        ]
    )
    palm = (0.98, 0.42, 0.44)

    def padded(p: Array) -> Array:
        return np.asarray(inside(pads.at(*palm)(p)) * (p[2] > palm[2]))

    arm = tube(curve(SHOULDER, (0.88, -0.02, 0.34), palm, steps=6), 0.2, 0.185).joined(
        sphere(0.225).at(*palm), 0.06
    )
    cuff = ring(0.195, 0.04).placed((0.94, 0.14, 0.38), (10, 0, -16))
    return [
        Part(arm, lambda p: coat(FUR, (PINK, padded(p))), GLAZE, lambda p: 0.01 * padded(p)),
        gilded(cuff),
    ]


def sculpt() -> Model:
    body = [
        *place(_head(), (0, 0.46, 0.08), (0, 0, 4)),
        *_body(),
        *_cushion(),
        _bell().placed((0, -0.27, 0.66)),
        _coin().placed((-0.1, -0.78, 0.64), (-6, 0, 12)),
    ]
    pieces = [
        Piece(body, triangles=7000, map_size=512),
        Piece(_raised_paw(), "paw", triangles=1000, hinge=SHOULDER),
    ]
    return Model(pieces, ink="482018", outline_width=0.007, voxel=0.011)

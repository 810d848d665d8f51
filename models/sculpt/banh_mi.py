"""Bánh mì: a crusty baguette, split and heaped with pork, pickles, cucumber and coriander."""

import numpy as np

from .garnish import chilli, coriander
from .kit.figures import disc, oval
from .kit.model import Model, Part, Piece, place, pose
from .kit.paint import SATIN, WET, Finish, coat, gradient
from .kit.shapes import above, below, box, ellipsoid, slab, union
from .kit.space import Array, inside, line, noise, ramp


def _top_crust() -> Part:
    slashes = union(oval(0.115, 0.32).placed((x, 0, 0), (0, 0, -48)) for x in (-0.56, 0, 0.56))

    def scored(p: Array) -> Array:
        """The distance to the slashes, which are drawn as the viewer sees the loaf."""
        across = 0.86 * p[1] - 0.5 * p[2] - 0.1 + 0.1 * p[0] ** 2
        return np.asarray(slashes(np.stack([p[0], across, p[2]])) + ramp(p[1], 0.12, 0.02))

    def ears(p: Array) -> Array:
        cut = scored(p)
        return 0.018 * ramp(np.abs(cut - 0.02), 0.07, 0) - 0.026 * ramp(cut, 0.015, -0.05)

    def paint(p: Array) -> Array:
        crust = gradient(
            p[1] + 0.03 * noise(p, 3), {-0.02: "ffdc94", 0.07: "ffb440", 0.2: "f08a1c", 0.5: "dc6c10"}
        )
        crumb = coat("fff0c0", ("f7c468", ramp(scored(p) + 0.02 * noise(p, 12), -0.07, 0.01)))
        return coat(
            crust,
            ("a8440c", 0.6 * ramp(scored(p), 0.1, 0.01)),
            ("ffd590", 0.35 * ramp(noise(p, 17), 0.5, 1)),
            (crumb, inside(scored(p), 0.012)),
        )

    loaf = ellipsoid(1.13, 0.5, 0.46).grown(0.08).within(above(-0.03), 0.1).raised(ears)
    return Part(loaf, paint, Finish(0.62), lambda p: 0.0014 * noise(p, 11))


def _bottom_crust() -> Part:
    def paint(p: Array) -> Array:
        return gradient(
            p[1] + 0.02 * noise(p, 5), {-0.3: "cc6614", -0.12: "ee9630", -0.02: "fcc870", 0.02: "fff0c4"}
        )

    loaf = ellipsoid(1.12, 0.38, 0.47).grown(0.08).within(below(0.02), 0.08)
    return Part(loaf, paint, SATIN, lambda p: 0.002 * noise(p, 11))


def _cucumber() -> Part:
    def paint(p: Array) -> Array:
        return gradient(
            np.hypot(p[0], p[1]), {0.08: "f2fad0", 0.17: "bce87c", 0.19: "2c9430", 0.23: "14682a"}
        )

    return Part(slab(disc(0.23), 0.04, 0.03), paint, WET)


def _pork() -> Part:
    def paint(p: Array) -> Array:
        meat = gradient(np.hypot(p[0], p[1]), {0.1: "ffd0c0", 0.2: "f8a090", 0.235: "d8402c", 0.28: "a82418"})
        return coat(meat, ("fff0e6", 0.5 * line(noise(p, 3), 0.05, 0.1) * inside(disc(0.2)(p))))

    return Part(
        slab(disc(0.27), 0.045, 0.04).warped(lambda p: (p[0], p[1], p[2] + 0.7 * p[0] ** 2)), paint, WET
    )


def _filling() -> list[Part]:
    parts = [Part(ellipsoid(0.98, 0.2, 0.36), "c86848")]
    parts += [
        _cucumber().placed((x, -0.13, 0.4 - 0.3 * x * x), (-66, 0, 7)) for x in (-0.78, -0.39, 0, 0.39, 0.78)
    ]
    parts += [
        _pork().placed((x, -0.01, 0.31 - 0.24 * x * x), (-62, 0, 9)) for x in (-0.62, -0.21, 0.21, 0.62)
    ]
    for index, x in enumerate(np.linspace(-0.66, 0.66, 6)):
        pickle = Part(box(0.05, 0.045, 0.2, 0.035), "fff8e4" if index % 2 else "ff8214", WET)
        parts.append(pickle.placed((x, 0.13, 0.34 - 0.26 * x * x), (14, 48, 0)))
    parts += [chilli().placed((x, 0.12, 0.55 - 0.2 * x * x), (-30, 0, 0)) for x in (-0.36, 0.42)]
    for at, angle, size in (
        ((0.93, 0.1, 0.2), -70, 0.36),
        ((-0.92, 0.08, 0.2), 95, 0.33),
        ((0.02, 0.2, 0.5), 170, 0.24),
    ):
        parts += place([coriander(size).placed(turn=(0, 0, angle))], at, (-32, 0, 0))
    return parts


def sculpt() -> Model:
    bread = [_top_crust().placed((0, 0.16, -0.06), (-11, 0, 0)), _bottom_crust().placed((0, -0.2, 0))]
    return Model([Piece(pose([*bread, *_filling()], tilt=30, roll=40))], ink="401604")

"""Xôi ngũ sắc: a ball of five-colour sticky rice in a cup of gold lotus petals."""

import numpy as np
from scipy.spatial import KDTree

from .kit.figures import stroke
from .kit.model import Model, Part, Piece, pose
from .kit.paint import GLAZE, Finish, coat, gradient, rgb
from .kit.shapes import cylinder, ellipsoid, slab, sphere
from .kit.space import Array, bearing, dot, length, line, radius, ramp, unit
from .trim import gilded, gold_star, jewel

BALL = 0.9
GRAINS = 250
DYES = ("a848ff", "ffd820", "ff3428", "fff8ec", "38d44c")
"""Magenta plant, turmeric, gấc fruit, plain, and pandan."""


def _rice() -> Part:
    """Five wedges swirl round a pole that faces the viewer. Each grain is all of one colour."""
    index = np.arange(GRAINS)
    z = 1 - 2 * (index + 0.5) / GRAINS
    centres = BALL * np.stack(
        [np.sqrt(1 - z * z) * np.cos(index * 2.39996), np.sqrt(1 - z * z) * np.sin(index * 2.39996), z]
    )
    swirl = np.arctan2(centres[1], centres[0]) + 0.75 * np.arccos(z) + 0.45
    dyes = np.hstack([rgb(dye) for dye in DYES])[:, np.floor(swirl * 5 / (2 * np.pi)).astype(int) % 5]
    axes = unit(np.cross(centres, np.random.default_rng(4).normal(size=centres.shape), axis=0))
    tree = KDTree(centres.T)

    def nearest_grain(p: Array) -> tuple[Array, Array]:
        candidates = tree.query((unit(p) * BALL).T, k=4)[1].T
        offsets, along = (unit(p) * BALL)[:, None] - centres[:, candidates], axes[:, candidates]
        distances = length(offsets - along * np.clip(dot(offsets, along), -0.056, 0.056))
        return np.take_along_axis(candidates, distances.argmin(axis=0)[None], 0)[0], distances.min(axis=0)

    def paint(p: Array) -> Array:
        grain, distance = nearest_grain(p)
        dye = dyes[:, grain]
        return coat(
            dye, ("ffffff", 0.2 * ramp(distance, 0.05, 0)), (dye**2 * 0.8, 0.7 * ramp(distance, 0.045, 0.09))
        )

    def bumps(p: Array) -> Array:
        return np.asarray(0.03 - 4.5 * np.minimum(nearest_grain(p)[1], 0.1) ** 2)

    return Part(sphere(BALL).raised(lambda p: 0.6 * bumps(p)), paint, GLAZE, lambda p: 0.4 * bumps(p))


def _petals(count: int, phase: float, size: float, top: float) -> list[Part]:
    outline = stroke([(0, top - 0.75), (0, top - 0.36), (0, top)], 0.2, 0.31, 0.02)

    def unrolled(p: Array) -> Array:
        return np.stack([bearing(p) * radius(p), np.arctan2(p[1], radius(p)) * size, length(p) - size])

    def paint(p: Array) -> Array:
        edge = outline(unrolled(p))
        return coat(
            gradient(edge, {-0.25: "ffd850", -0.1: "ffb424"}),
            ("c86c10", line(edge + 0.08, 0.008, 0.014)),
            ("ffe88c", ramp(edge, -0.06, -0.03)),
        )

    petal = Part(slab(outline, 0.05, 0.04).warped(unrolled), paint, Finish(1, metal=0.6))
    return [petal.placed(turn=(0, (index + phase) * 360 / count, 0)) for index in range(count)]


def sculpt() -> Model:
    cup = [
        *_petals(8, 0.5, BALL + 0.06, -0.14),
        *_petals(8, 0, BALL + 0.12, -0.33),
        gilded(ellipsoid(0.8, 0.4, 0.8).at(0, -0.62, 0)),
        gilded(cylinder(0.5, 0.1, 0.05, flare=-0.6).at(0, -1.04, 0)),
    ]
    crown = [
        gold_star(0.32, 8).placed((0, 0, BALL + 0.03)),
        jewel(0.115, "e01050", "ffa0c0").placed((0, 0, BALL + 0.15)),
    ]
    ball = pose([_rice(), *crown], tilt=-16)
    return Model([Piece([*pose(cup, tilt=8), *ball])], ink="40200a")

"""A small lit lamp on feet, for the lamps' goal. Its panes are those of the floor lamp."""

from dataclasses import replace

import numpy as np

from .floor_lamp import lattice
from .kit.model import Model, Part, Piece, pose
from .kit.paint import GLAZE, MATT, coat, gradient
from .kit.shapes import box, ellipsoid, ring, sphere
from .kit.space import Array, dot
from .trim import gilded

HALF = 0.6
WOOD = "c8481c"


def _panes(p: Array) -> Array:
    flat = np.stack([np.where(np.abs(p[2]) > np.abs(p[0]), p[0], p[2]), p[1]]) * 1.5
    glow = gradient(np.hypot(*flat), {0.2: "fffce0", 0.7: "ffe070", 1.25: "ffac30"})
    return coat(glow, ("e07820", lattice(flat)))


def _plump(part: Part) -> Part:
    """Bulges every face. Large flat ones also make the mesh simplifier drop the small parts."""
    return replace(part, shape=part.shape.warped(lambda p: p * (0.9 + 0.11 * np.minimum(dot(p, p), 2))))


def sculpt() -> Model:
    posts = box(0.075, HALF, 0.075, 0.06).at(HALF - 0.02, 0, HALF - 0.02)
    feet = sphere(0.14).at(0.52, -0.76, 0.52)
    roof = box(0.76, 0.08, 0.76, 0.075).at(0, HALF, 0).mirrored(1)
    parts = [
        Part(box(HALF, HALF, HALF, 0.05), _panes, MATT),
        Part(posts.mirrored().mirrored(2), WOOD, GLAZE),
        Part(roof.joined(ellipsoid(0.42, 0.2, 0.42).at(0, HALF + 0.04, 0), 0.2), WOOD, GLAZE),
        gilded(feet.mirrored().mirrored(2)),
        gilded(ring(0.16, 0.06).placed((0, HALF + 0.34, 0), (90, 0, 0))),
    ]
    posed = pose(map(_plump, parts), tilt=14, turn=-24)
    return Model([Piece(posed, triangles=2100, lossy=True)], ink="40180a")

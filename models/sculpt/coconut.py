"""Dừa: a whole brown coconut, with its three eyes turned to the viewer."""

import numpy as np

from .kit.figures import around, oval
from .kit.model import Model, Part, Piece, pose
from .kit.paint import Finish, coat, gradient
from .kit.shapes import ellipsoid
from .kit.space import Array, inside, noise, ramp, unit

INK = "2c1004"
HUSK = Finish(0.4)


def fibres(p: Array) -> Array:
    """Streaks that run from the pole on +Z to the other, mostly between -1 and 1."""
    across = unit(p[:2])
    streaks = np.stack([across[0], across[1], 0.2 * np.arccos(unit(p)[2].clip(-1, 1))])
    return np.asarray(0.55 * noise(streaks, 7) + 0.7 * noise(streaks + 0.05 * p, 15, seed=1))


def husk_colour(p: Array) -> Array:
    brown = gradient(p[2], {-0.4: "dca060", 0.3: "d08c48", 0.8: "b46c30"})
    return coat(brown, ("ecbc78", 0.7 * ramp(fibres(p), 0.2, 1)), ("602c10", 0.7 * ramp(fibres(p), -0.2, -1)))


def _nut() -> Part:
    eyes = around(oval(0.12, 0.135).at(0, 0.235, 0), 3).placed(turn=(0, 0, 180))

    def bare(p: Array) -> Array:
        """The smooth, pale patch round the eyes."""
        return np.asarray(ramp(np.hypot(p[0], p[1]) + 0.06 * fibres(p), 0.52, 0.42) * (p[2] > 0))

    def paint(p: Array) -> Array:
        return coat(husk_colour(p), ("f0c888", 0.95 * bare(p)), ("381808", inside(eyes(p), 0.014) * bare(p)))

    shape = ellipsoid(0.88, 0.88, 1.08).raised(
        lambda p: 0.02 * fibres(p) * (1 - bare(p)) - 0.05 * inside(eyes(p), 0.04) * bare(p)
    )
    return Part(shape, paint, HUSK, lambda p: 0.002 * fibres(p) * (1 - bare(p)))


def sculpt() -> Model:
    posed = pose([_nut()], tilt=-16, turn=-22, roll=8)
    return Model([Piece(posed, triangles=2400, lossy=True)], ink=INK, extent=0.95)

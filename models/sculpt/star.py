"""The gold star of a won stage, with a ridge along each point."""

import numpy as np

from .kit.figures import star
from .kit.model import Model, Part, Piece, pose
from .kit.paint import Finish, gradient
from .kit.shapes import slab
from .kit.space import Array


def sculpt() -> Model:
    outline = star(0.96, plumpness=0.46).grown(0.07)

    def paint(p: Array) -> Array:
        return gradient(p[1] - 0.4 * p[0] - 1.5 * outline(p), {-0.9: "f09410", 0.1: "ffcc28", 1.1: "fff29a"})

    body = slab(outline, 0.1, 0.07).raised(lambda p: 0.55 * np.clip(-outline(p) - 0.05, 0, None))
    return Model(
        [Piece(pose([Part(body, paint, Finish(0.9, metal=0.45))], tilt=-4))], ink="4a2204", extent=0.97
    )

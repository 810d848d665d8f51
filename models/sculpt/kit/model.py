"""What a model's module returns: painted parts, gathered into the pieces that become mesh nodes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from .paint import SATIN, Finish, Paint, rgb
from .shapes import Shape
from .space import ORIGIN, Array, Scalars, Vector, to_local


@dataclass(frozen=True)
class Part:
    shape: Shape
    paint: Paint
    finish: Finish = SATIN
    relief: Scalars | None = None
    """Height too fine for the mesh. It reaches only the normal map."""

    def colour(self, p: Array) -> Array:
        return np.broadcast_to(rgb(self.paint) if isinstance(self.paint, str) else self.paint(p), p.shape)

    def placed(self, at: Vector = ORIGIN, turn: Vector = ORIGIN, scale: float = 1) -> Part:
        """Scale, turn and then move the part, with its paint."""
        local, relief = to_local(at, turn, scale), self.relief
        return replace(
            self,
            shape=self.shape.placed(at, turn, scale),
            paint=lambda p: self.colour(local(p)),
            relief=(lambda p: relief(local(p)) * scale) if relief else None,
        )

    def flipped(self, axis: int = 0) -> Part:
        signs, relief = np.where(np.arange(3) == axis, -1, 1).astype(np.float32)[:, None], self.relief
        return replace(
            self,
            shape=self.shape.warped(lambda p: p * signs),
            paint=lambda p: self.colour(p * signs),
            relief=(lambda p: relief(p * signs)) if relief else None,
        )


def place(parts: Iterable[Part], at: Vector = ORIGIN, turn: Vector = ORIGIN, scale: float = 1) -> list[Part]:
    return [part.placed(at, turn, scale) for part in parts]


def paired(parts: Sequence[Part], axis: int = 0) -> list[Part]:
    """The parts and their mirror images."""
    return [*parts, *(part.flipped(axis) for part in parts)]


def pose(parts: Iterable[Part], tilt: float = 0, turn: float = 0, roll: float = 0) -> list[Part]:
    """Turn about the upright, tilt the top towards the viewer, then roll anticlockwise on the screen."""
    return place(place(parts, turn=(0, turn, 0)), turn=(tilt, 0, roll))


@dataclass(frozen=True)
class Piece:
    parts: Sequence[Part]
    name: str = "body"
    triangles: int = 2800
    map_size: int = 256
    hinge: Vector | None = None
    """The origin of a piece that the game moves. Such a piece has an outline of its own."""
    tinted: bool = False
    """The game colours it, so its shadows stay grey."""
    lossy: bool = False
    """Its colour and normal maps are stored as JPEG, to afford larger ones."""


@dataclass(frozen=True)
class Model:
    pieces: Sequence[Piece]
    ink: str
    """The outline's colour."""
    extent: float = 0.98
    outline_width: float = 0.015
    all_round: bool = False
    """It is seen from every side, so its back gets as much care as its front."""
    voxel: float = 0.015
    frame: float | None = None
    """The side of a square round the origin that is fitted in place of the model's own bounds.

    Poses that share a frame keep one scale and footing.
    """

"""Bake a field's colour, normals and gloss onto the maps of its simplified mesh."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from .field import Field, exact_normal
from .meshing import MappedMesh
from .model import Piece
from .shading import finished, occlusion, shaded
from .space import Array, column, dot, ramp, unit

OVERSAMPLING = 2
GUTTER = 4
"""How many texels a chart's edge is smeared outwards, for filtering."""


@dataclass(frozen=True)
class Maps:
    colour: Image.Image
    normal: Image.Image
    roughness: Image.Image


class _Texels:
    """Which point of the mesh each sample of the map shows."""

    def __init__(self, mesh: MappedMesh, map_size: int) -> None:
        self.map_size, size = map_size, map_size * OVERSAMPLING
        corners = (np.stack([mesh.uvs[0], 1 - mesh.uvs[1]], axis=1) * size - 0.5)[mesh.faces]
        edges = (corners[:, 1:] - corners[:, :1]).transpose(0, 2, 1)
        image = Image.new("I", (size, size), -1)
        draw = ImageDraw.Draw(image)
        for face in np.flatnonzero(np.abs(np.linalg.det(edges)) > 1e-6):
            draw.polygon(np.round(corners[face]).ravel().tolist(), fill=int(face))
        owners = np.array(image)
        self.rows, self.columns = np.nonzero(owners >= 0)
        faces = owners[self.rows, self.columns]
        offsets = np.stack([self.columns, self.rows], axis=1) - corners[faces, 0]
        second, third = np.linalg.solve(edges[faces], offsets[:, :, None])[:, :, 0].T
        weights = np.clip([1 - second - third, second, third], -0.15, 1.15)
        self.weights, self.vertices = weights / weights.sum(axis=0), mesh.faces[faces].T
        self.gap, self.nearest = ndimage.distance_transform_edt(owners < 0, return_indices=True)

    def interpolate(self, attribute: Array) -> Array:
        return np.asarray((attribute[:, self.vertices] * self.weights).sum(axis=1))

    def image(self, values: Array, step: int = 1) -> Image.Image:
        """Rounding to a coarser `step` makes the file smaller."""
        canvas = np.zeros((*self.gap.shape, 3))
        canvas[self.rows, self.columns] = values.T
        canvas = canvas[tuple(self.nearest)]
        canvas[self.gap > GUTTER * OVERSAMPLING] = values.mean(axis=1)
        blocks = canvas.reshape(self.map_size, OVERSAMPLING, self.map_size, OVERSAMPLING, 3)
        levels = np.round(blocks.mean(axis=(1, 3)) * 255 / step) * step
        return Image.fromarray(np.clip(levels, 0, 255).astype(np.uint8))


def _as_seen_from_the_front(field: Field, p: Array, facing: Array, fallback: Array) -> Array:
    """The sculpted point behind the same pixel, so that a coarse mesh does not bend what is painted on it."""
    depths = np.linspace(0.06, -0.06, 11)
    samples = np.stack([field.distance(p + column((0, 0, depth))) for depth in depths])
    entering = (samples[:-1] > 0) & (samples[1:] <= 0)
    first, each = entering.argmax(axis=0), np.arange(p.shape[1])
    before, after = samples[first, each], samples[first + 1, each]
    depth = depths[first] + (depths[1] - depths[0]) * before / np.maximum(before - after, 1e-9)
    return np.where(entering.any(axis=0) & (facing > 0.3), p + column((0, 0, 1)) * depth, fallback)


def _to_tangent_space(normals: Array, mesh_normals: Array, tangents: Array, least_outward: float) -> Array:
    tangent = unit(tangents[:3] - mesh_normals * dot(mesh_normals, tangents[:3]))
    bitangent = np.cross(mesh_normals, tangent, axis=0) * np.sign(tangents[3])
    outward = np.maximum(dot(normals, mesh_normals), least_outward)
    return unit(np.stack([dot(normals, tangent), dot(normals, bitangent), outward]))


def bake(piece: Piece, field: Field, mesh: MappedMesh, all_round: bool) -> Maps:
    texels = _Texels(mesh, piece.map_size)
    on_mesh, mesh_normals = texels.interpolate(mesh.positions), unit(texels.interpolate(mesh.normals))
    p = field.nearest_surface(on_mesh)
    if not all_round:
        p = _as_seen_from_the_front(field, on_mesh, mesh_normals[2], p)
    p = p.astype(np.float32)

    colour, normals, gloss = np.zeros_like(p), np.zeros_like(p), np.zeros(p.shape[1])
    for part, owned in field.owners(p):
        normals[:, owned] = exact_normal(part, p[:, owned])
        colour[:, owned] = finished(part.colour(p[:, owned]), normals[:, owned], part.finish)
        gloss[owned] = part.finish.gloss
    occluded = occlusion(field, p, field.normal(p), cast_shadows=not all_round)
    roughness = 1 - gloss * ramp(occluded, 1, 0.2)
    least_outward = 0.35 if piece.lossy else 0.08  # JPEG overshoots, and must not turn a normal inwards.
    return Maps(
        colour=texels.image(shaded(colour, occluded, piece.tinted), step=2),
        normal=texels.image(
            _to_tangent_space(normals, mesh_normals, texels.interpolate(mesh.tangents), least_outward) * 0.5
            + 0.5,
            step=2,
        ),
        roughness=texels.image(np.stack([np.ones_like(gloss), roughness, np.zeros_like(gloss)]), step=15),
    )

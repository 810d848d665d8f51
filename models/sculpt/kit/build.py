"""Turn a sculpted model into the bytes of a .glb file."""

from dataclasses import replace

import numpy as np

from .bake import bake
from .field import Field
from .glb import GlbWriter
from .meshing import Mesh, dense_surface, outline, surface, unwrap
from .model import Model, Piece
from .space import Array, column

OUTLINE_SHARE = 0.4
"""An outline's triangles, as a share of those of what it surrounds."""


def _outline(model: Model, skins: list[tuple[Piece, Array]], size: float) -> Mesh:
    triangles = int(OUTLINE_SHARE * sum(piece.triangles for piece, _ in skins))
    return outline(
        np.vstack([skin for _, skin in skins]), model.outline_width * size, triangles, model.all_round
    )


def build(model: Model) -> bytes:
    writer = GlbWriter()
    meshes, materials, skins = {}, {}, []
    for piece in model.pieces:
        field = Field(piece.parts, model.voxel)
        dense = dense_surface(field)
        mesh = unwrap(
            surface(field, dense, piece.triangles, model.all_round), piece.map_size, model.all_round
        )
        meshes[piece.name] = mesh
        materials[piece.name] = writer.textured_material(
            piece.name, bake(piece, field, mesh, model.all_round), piece.lossy
        )
        skins.append((piece, np.asarray(dense.vertices)))

    size = model.frame or float(np.ptp(np.vstack([skin for _, skin in skins]), axis=0)[:2].max())
    fixed = _outline(model, [(piece, skin) for piece, skin in skins if piece.hinge is None], size)
    hinged = {piece.name: _outline(model, [(piece, skin)], size) for piece, skin in skins if piece.hinge}

    corners = np.hstack([shell.positions for shell in (fixed, *hinged.values())])
    if model.frame:
        corners = np.tile([-model.frame / 2, model.frame / 2], (3, 1))
    centre = column((corners.min(axis=1) + corners.max(axis=1)) / 2)
    scale = model.extent / np.ptp(corners, axis=1)[:2].max()

    def fitted(mesh: Mesh, origin: Array) -> Mesh:
        return replace(mesh, positions=(mesh.positions - origin) * scale)

    ink = writer.plain_material("outline", model.ink)
    for piece in model.pieces:
        mesh, material = meshes[piece.name], materials[piece.name]
        if piece.hinge is None:
            writer.node(piece.name, fitted(mesh, centre), material)
        else:
            hinge = column(piece.hinge)
            node = writer.node(
                piece.name, fitted(mesh, hinge), material, translation=(hinge - centre) * scale
            )
            writer.node("outline", fitted(hinged[piece.name], hinge), ink, parent=node)
    writer.node("outline", fitted(fixed, centre), ink)
    return writer.to_bytes()

"""From a field to few triangles: the surface, its outline shell, and its texture coordinates."""

from dataclasses import dataclass

import fast_simplification
import numpy as np
import trimesh
import xatlas
from scipy import ndimage
from scipy.spatial import KDTree
from skimage.measure import marching_cubes

from .field import Field, lattice
from .space import Array, dot, unit

SPECK_FACES = 120
HIDDEN_TEXEL_SCALE = 0.3


@dataclass(frozen=True)
class Mesh:
    positions: Array
    normals: Array
    faces: Array
    """A row of three vertex indices for each triangle."""


@dataclass(frozen=True)
class MappedMesh(Mesh):
    uvs: Array
    """2×N, with V pointing up the image."""
    tangents: Array
    """4×N: the direction of U, and the frame's handedness."""


def _contour(volume: Array, level: float, origin: Array, voxel: float) -> trimesh.Trimesh:
    vertices, faces, _, _ = marching_cubes(volume, level, allow_degenerate=False)
    mesh = trimesh.Trimesh(vertices * voxel + origin.T, faces, process=False)
    islands = trimesh.graph.connected_component_labels(mesh.edges, len(vertices))[faces[:, 0]]
    mesh.update_faces(np.bincount(islands)[islands] > SPECK_FACES)
    mesh.remove_unreferenced_vertices()
    return mesh


def _simplify(mesh: trimesh.Trimesh, triangles: int, depth_weight: float) -> trimesh.Trimesh:
    """Flattening the mesh while it is simplified spends its triangles on the silhouette."""
    weights = np.array([1, 1, depth_weight])
    vertices, faces = mesh.vertices * weights, mesh.faces
    for target, haste in ((triangles * 8, 6), (triangles * 2, 4), (triangles, 3)):
        if target < len(faces):
            vertices, faces = fast_simplification.simplify(vertices, faces, target_count=target, agg=haste)
    result = trimesh.Trimesh(vertices / weights, faces)
    result.update_faces(result.nondegenerate_faces())
    result.remove_unreferenced_vertices()
    return result


def dense_surface(field: Field) -> trimesh.Trimesh:
    return _contour(field.values, 0, field.origin, field.voxel)


def surface(field: Field, dense: trimesh.Trimesh, triangles: int, all_round: bool) -> Mesh:
    mesh = _simplify(dense, triangles, 1 if all_round else 0.55)
    positions = np.asarray(mesh.vertices.T)
    return Mesh(positions, unit(field.normal(positions) + 0.6 * mesh.vertex_normals.T), mesh.faces)


def outline(skin: Array, width: float, triangles: int, all_round: bool) -> Mesh:
    """An inside-out shell at an even distance round the points of `skin` (a row for each)."""
    voxel = width * 0.7
    low, high = skin.min(axis=0) - 4 * voxel - width, skin.max(axis=0) + 4 * voxel + width
    axes = [np.arange(start, end, voxel) for start, end in zip(low, high, strict=True)]
    touched = np.zeros([len(axis) for axis in axes], bool)
    touched[tuple(np.round((skin - low) / voxel).astype(int).T)] = True
    near = ndimage.maximum_filter(touched, 7)
    distance = np.full(touched.shape, width + 2 * voxel)
    found, _ = KDTree(skin[::2]).query(lattice(*axes).T[near.ravel()], distance_upper_bound=distance.max())
    distance[near] = np.minimum(found, distance.max())
    air, _ = ndimage.label(distance > width)
    distance[ndimage.binary_dilation((air > 0) & (air != air[0, 0, 0]), iterations=1)] = 0
    shell = _contour(ndimage.gaussian_filter(distance, 0.6), width, low[:, None], voxel)
    shell = _simplify(shell, triangles, 1 if all_round else 0.2)
    return Mesh(shell.vertices.T, -shell.vertex_normals.T, shell.faces[:, ::-1])


def _in_view(mesh: Mesh) -> Array:
    """Which faces are turned to the viewer, or border on one that is."""
    facing = mesh.normals[2] > 0.05
    return np.asarray(facing[mesh.faces].any(axis=1))


def unwrap(mesh: Mesh, map_size: int, all_round: bool) -> MappedMesh:
    """Lay the mesh out on a square map. What faces away is shrunk, to leave the front more texels."""
    seen = np.ones(len(mesh.faces), bool) if all_round else _in_view(mesh)
    sides = [(mesh.faces[seen], 1.0), (mesh.faces[~seen], HIDDEN_TEXEL_SCALE)]
    sides = [(faces, scale) for faces, scale in sides if len(faces)]
    atlas = xatlas.Atlas()
    for faces, scale in sides:
        atlas.add_mesh(np.ascontiguousarray(mesh.positions.T * scale * 10), faces)
    charts, packing = xatlas.ChartOptions(), xatlas.PackOptions()
    charts.max_cost, charts.normal_deviation_weight = 8, 0.5
    packing.resolution, packing.padding = map_size, 1
    atlas.generate(charts, packing)
    sources, all_faces, all_uvs = zip(*(atlas[index] for index in range(len(sides))), strict=True)
    starts = np.cumsum([0, *map(len, sources)])
    faces = np.vstack([side.astype(int) + start for side, start in zip(all_faces, starts, strict=False)])
    source, uvs = np.concatenate(sources), np.vstack(all_uvs).T
    cut = Mesh(mesh.positions[:, source], mesh.normals[:, source], faces)
    return MappedMesh(cut.positions, cut.normals, faces, uvs, _tangents(cut, uvs))


def _tangents(mesh: Mesh, uvs: Array) -> Array:
    a, b, c = mesh.faces.T
    first, second = (mesh.positions[:, corner] - mesh.positions[:, a] for corner in (b, c))
    (u1, v1), (u2, v2) = uvs[:, b] - uvs[:, a], uvs[:, c] - uvs[:, a]
    winding = np.sign(u1 * v2 - u2 * v1)
    along_u, along_v = np.zeros_like(mesh.positions), np.zeros_like(mesh.positions)
    for corner in (a, b, c):
        np.add.at(along_u.T, corner, ((first * v2 - second * v1) * winding).T)
        np.add.at(along_v.T, corner, ((second * u1 - first * u2) * winding).T)
    # A chart too small to have a direction still needs a unit tangent.
    along_u += np.array([[3e-9], [2e-9], [1e-9]])
    along_u = unit(along_u * 1e6)
    tangent = unit(along_u - mesh.normals * dot(mesh.normals, along_u))
    handedness = np.where(dot(np.cross(mesh.normals, tangent, axis=0), along_v) < 0, -1, 1)
    return np.vstack([tangent, handedness])

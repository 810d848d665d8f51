"""Draws many quads from the atlas in a few draw calls.

GLSL 1.20 has no instancing, so each vertex carries two sets of numbers. Its shape's are made once: its corner
and texture coordinates, and two more vectors. Its record says where the shape is now, and how it is tinted.
"""

import math
import struct
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    RenderState,
)

from game.scene.render.art import load_shader
from game.scene.render.atlas import Region

Vector = tuple[float, float, float, float]

WHITE = (1.0, 1.0, 1.0, 1.0)
UNIT_SQUARE = (-0.5, -0.5, 0.5, 0.5)
UNCLIPPED = 1e6

VERTEX = struct.Struct("12f")
RECORD = struct.Struct("16f")
_QUAD = struct.Struct("4f32s" * 4)
_SHARED = struct.Struct("8f")
_INDICES = struct.Struct("6I")


class Light(NamedTuple):
    """A shape is lit by a constant, plus shares of the scene's ambient light and of the lanterns'."""

    constant: float = 1
    ambient: float = 0
    lanterns: float = 0
    pulse: float = 0
    """How much its brightness, or its aura's, swells and fades."""


UNLIT = Light()


class Material(NamedTuple):
    """Shaders, and their names for the vectors of a shape and of a record."""

    vertex: str
    fragment: str
    shape: tuple[str, str] = ("colour", "lighting")
    record: tuple[str, str, str, str] = ("axes", "place", "tint", "effect")


FLAT = Material("flat", "flat")
NO_STATE = RenderState.make_empty()


class Shape:
    __slots__ = ("count", "material", "pipeline", "vertices")

    def __init__(self, material: Material, vertices: bytes) -> None:
        self.material = material
        self.vertices = vertices
        self.count = len(vertices) // VERTEX.size
        self.pipeline = material, NO_STATE


def quad(box: Region, region: Region, colour: Vector = WHITE, light: Vector = UNLIT) -> bytes:
    """The vertices of a rectangle that shows a region of the atlas."""
    (left, bottom, right, top), (u0, v0, u1, v1), shared = box, region, _SHARED.pack(*colour, *light)
    return _QUAD.pack(
        *(left, bottom, u0, v0, shared, right, bottom, u1, v0, shared),
        *(right, top, u1, v1, shared, left, top, u0, v1, shared),
    )


def octagon(
    region: Region, share: float, size: float = 1, colour: Vector = WHITE, light: Vector = UNLIT
) -> bytes:
    """The part of a round image that is worth drawing: `share` of its width, less the corners."""
    (u0, v0, u1, v1), far, near = region, share / 2, share / 2 * (math.sqrt(2) - 1)
    corners = [(-far, -near), (-near, -far), (near, -far), (far, -near)]
    corners += [(-x, -y) for x, y in corners]
    return b"".join(
        VERTEX.pack(
            x * size, y * size, u0 + (u1 - u0) * (x + 0.5), v0 + (v1 - v0) * (y + 0.5), *colour, *light
        )
        for x, y in (corners[index] for index in (0, 1, 2, 3, 0, 3, 4, 7, 4, 5, 6, 7))
    )


def cropped(box: Region, share: float) -> Region:
    """The middle of a box or a region."""
    return sub_box(box, ((1 - share) / 2, (1 - share) / 2, (1 + share) / 2, (1 + share) / 2))


def sub_box(box: Region, part: Region) -> Region:
    """`part` is measured in a square from 0 to 1."""
    left, bottom, right, top = box
    width, height = right - left, top - bottom
    return (
        left + part[0] * width,
        bottom + part[1] * height,
        left + part[2] * width,
        bottom + part[3] * height,
    )


class Unbatched:
    """A node that draws itself, between two runs."""

    def __init__(self, path: NodePath) -> None:
        self.path = path


Pipeline = tuple[Material, RenderState]
Draw = tuple[Pipeline | Unbatched, bytes, bytes]
"""Then a shape's vertices, and a record for each of them."""


class Batch:
    """Draws under `path`, in order. Neighbours with the same pipeline make a run: one draw call."""

    def __init__(self, path: NodePath) -> None:
        self._path = path
        self._buffers: dict[Material, list[_Buffer]] = defaultdict(list)
        self._attached: list[NodePath] = []

    def draw(self, draws: Iterable[Draw]) -> None:
        paths, used = [], dict.fromkeys(self._buffers, 0)
        for pipeline, run in groupby(draws, itemgetter(0)):
            if isinstance(pipeline, Unbatched):
                paths.append(pipeline.path)
                continue
            material, state = pipeline
            buffers, index = self._buffers[material], used.get(material, 0)
            used[material] = index + 1
            if index == len(buffers):
                buffers.append(_Buffer(material))
            _, shapes, records = zip(*run, strict=True)
            buffers[index].fill(state, b"".join(shapes), b"".join(records))
            paths.append(buffers[index].path)
        if paths != self._attached:
            for path in self._attached:
                path.detach_node()
            for path in paths:
                path.reparent_to(self._path)
            self._attached = paths


class _Buffer:
    def __init__(self, material: Material) -> None:
        geom = Geom(GeomVertexData("batch", _format_of(material), Geom.UH_dynamic))
        triangles = GeomTriangles(Geom.UH_dynamic)
        triangles.set_index_type(Geom.NT_uint32)
        geom.add_primitive(triangles)
        geom.set_bounds(OmniBoundingVolume())  # Or Panda3D would read every vertex after each change.
        self._node = GeomNode("batch")
        self._node.add_geom(geom)
        self.path = NodePath(self._node)
        self.path.set_shader(load_shader(material.vertex, material.fragment))
        self._state, self._shapes, self._records = NO_STATE, b"", b""

    def fill(self, state: RenderState, shapes: bytes, records: bytes) -> None:
        if state is not self._state:
            self._state = state
            self._node.set_geom_state(0, state)
        is_reshaped = shapes != self._shapes
        if not is_reshaped and records == self._records:
            return
        geom = self._node.modify_geom(0)
        data = geom.modify_vertex_data()
        data.modify_array_handle(1).copy_data_from(records)
        if is_reshaped:
            data.modify_array_handle(0).copy_data_from(shapes)
        if len(shapes) != len(self._shapes):
            quads = len(shapes) // (4 * VERTEX.size)
            indices = _indices(1 << quads.bit_length())[: quads * _INDICES.size]
            geom.modify_primitive(0).modify_vertices().modify_handle().copy_data_from(indices)
        self._shapes, self._records = shapes, records


@cache
def _format_of(material: Material) -> GeomVertexFormat:
    arrays = GeomVertexFormat()
    for names in (("vertex", *material.shape), material.record):
        array = GeomVertexArrayFormat()
        for name in names:
            array.add_column(name, 4, Geom.NT_float32, Geom.C_point if name == "vertex" else Geom.C_other)
        arrays.add_array(array)
    return GeomVertexFormat.register_format(arrays)


@cache
def _indices(quads: int) -> bytes:
    return b"".join(_INDICES.pack(at, at + 1, at + 2, at, at + 2, at + 3) for at in range(0, 4 * quads, 4))

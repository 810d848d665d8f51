"""Write binary glTF 2.0. It is done here because trimesh exports no tangents."""

import io
import json
import struct
from collections import defaultdict
from typing import Any

import numpy as np
from PIL import Image

from .bake import Maps
from .meshing import MappedMesh, Mesh
from .paint import rgb, to_linear
from .space import Array

Json = dict[str, Any]

FLOAT, UNSIGNED_SHORT = 5126, 5123
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963
LINEAR, CLAMP = 9729, 33071
JPEG_SETTINGS: Json = {"quality": 87, "subsampling": "4:4:4"}


class GlbWriter:
    def __init__(self) -> None:
        self._lists: defaultdict[str, list[Json]] = defaultdict(list)
        self._binary = bytearray()
        self._roots: list[int] = []
        self._add("samplers", {"magFilter": LINEAR, "minFilter": LINEAR, "wrapS": CLAMP, "wrapT": CLAMP})

    def textured_material(self, name: str, maps: Maps, lossy: bool) -> int:
        surface = {
            "baseColorTexture": self._texture(f"{name}_colour", maps.colour, lossy),
            "metallicRoughnessTexture": self._texture(f"{name}_roughness", maps.roughness),
            "metallicFactor": 0,
        }
        normal = self._texture(f"{name}_normal", maps.normal, lossy)
        return self._add(
            "materials", {"name": name, "pbrMetallicRoughness": surface, "normalTexture": normal}
        )

    def plain_material(self, name: str, colour: str) -> int:
        factor = [round(float(channel), 5) for channel in to_linear(rgb(colour)).ravel()]
        surface = {"baseColorFactor": [*factor, 1], "metallicFactor": 0}
        return self._add("materials", {"name": name, "pbrMetallicRoughness": surface})

    def node(
        self,
        name: str,
        mesh: Mesh,
        material: int,
        translation: Array | None = None,
        parent: int | None = None,
    ) -> int:
        attributes = {"POSITION": self._attribute(mesh.positions), "NORMAL": self._attribute(mesh.normals)}
        if isinstance(mesh, MappedMesh):
            attributes["TANGENT"] = self._attribute(mesh.tangents)
            attributes["TEXCOORD_0"] = self._attribute(np.stack([mesh.uvs[0], 1 - mesh.uvs[1]]))
        primitive = {"attributes": attributes, "indices": self._indices(mesh.faces), "material": material}
        node: Json = {"name": name, "mesh": self._add("meshes", {"name": name, "primitives": [primitive]})}
        if translation is not None:
            node["translation"] = translation.ravel().round(6).tolist()
        index = self._add("nodes", node)
        siblings = self._roots if parent is None else self._lists["nodes"][parent].setdefault("children", [])
        siblings.append(index)
        return index

    def to_bytes(self) -> bytes:
        document = {
            "asset": {"version": "2.0", "generator": "Pho Logic models.sculpt"},
            "scene": 0,
            "scenes": [{"nodes": self._roots}],
            "buffers": [{"byteLength": len(self._binary)}],
            **self._lists,
        }
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._binary), b"BIN") + self._binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def _add(self, kind: str, item: Json) -> int:
        self._lists[kind].append(item)
        return len(self._lists[kind]) - 1

    def _view(self, data: bytes, **extra: int) -> int:
        view = {"buffer": 0, "byteOffset": len(self._binary), "byteLength": len(data), **extra}
        self._binary += data + bytes(-len(data) % 4)
        return self._add("bufferViews", view)

    def _attribute(self, values: Array) -> int:
        rows = np.ascontiguousarray(values.T, "<f4")
        accessor = {
            "bufferView": self._view(rows.tobytes(), target=VERTEX_BUFFER),
            "componentType": FLOAT,
            "count": len(rows),
            "type": f"VEC{len(values)}",
            "min": rows.min(axis=0).tolist(),
            "max": rows.max(axis=0).tolist(),
        }
        return self._add("accessors", accessor)

    def _indices(self, faces: Array) -> int:
        view = self._view(np.ascontiguousarray(faces, "<u2").tobytes(), target=INDEX_BUFFER)
        accessor = {
            "bufferView": view,
            "componentType": UNSIGNED_SHORT,
            "count": faces.size,
            "type": "SCALAR",
        }
        return self._add("accessors", accessor)

    def _texture(self, name: str, image: Image.Image, lossy: bool = False) -> Json:
        file, kind = io.BytesIO(), "jpeg" if lossy else "png"
        image.save(file, kind, optimize=True, **(JPEG_SETTINGS if lossy else {}))
        view = self._view(file.getvalue())
        source = self._add("images", {"name": name, "mimeType": f"image/{kind}", "bufferView": view})
        return {"index": self._add("textures", {"sampler": 0, "source": source})}

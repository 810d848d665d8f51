"""Reads .glb files as the glTF standard lays them out, with no help from the code that wrote them."""

import json
import struct
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from panda3d.core import PNMImage, StringStream, Texture

FOLDER = Path(__file__).parents[2] / "models"
COMPONENTS = {5123: "<u2", 5126: "<f4"}


@dataclass
class Mesh:
    path: str
    """The names from the scene's root down, such as `paw/outline`."""
    node: dict
    attributes: dict
    faces: np.ndarray
    material: dict
    origin: np.ndarray

    @property
    def is_outline(self):
        return self.node["name"] == "outline"

    @property
    def positions(self):
        return self.attributes["POSITION"] + self.origin


class Glb:
    def __init__(self, path):
        self.path, data = path, path.read_bytes()
        magic, version, size, text_size = struct.unpack_from("<4sIII", data)
        assert (magic, version, size) == (b"glTF", 2, len(data))
        self.document = json.loads(data[20 : 20 + text_size])
        self._binary = data[28 + text_size :]
        roots = self.document["scenes"][0]["nodes"]
        self.meshes = {mesh.path: mesh for mesh in self._walk(roots, "", np.zeros(3))}
        self.surfaces = [mesh for mesh in self.meshes.values() if not mesh.is_outline]

    def image(self, reference):
        """A material's texture as rows of RGB from 0 to 1, top row first."""
        source = self.document["textures"][reference["index"]]["source"]
        image, texture = PNMImage(), Texture()
        assert image.read(StringStream(self._view(self.document["images"][source]["bufferView"])))
        texture.load(image)
        pixels = np.frombuffer(bytes(texture.get_ram_image_as("RGB")), np.uint8)
        return pixels.reshape(image.get_y_size(), image.get_x_size(), 3)[::-1] / 255

    def sample(self, reference, uvs):
        image = self.image(reference)
        column, row = np.clip(uvs * len(image), 0, len(image) - 1).astype(int).T
        return image[row, column]

    def _view(self, index):
        view = self.document["bufferViews"][index]
        return self._binary[view["byteOffset"] :][: view["byteLength"]]

    def _array(self, index):
        accessor = self.document["accessors"][index]
        values = np.frombuffer(self._view(accessor["bufferView"]), COMPONENTS[accessor["componentType"]])
        return values.reshape(accessor["count"], -1)

    def _walk(self, indices, parent, parent_origin):
        for node in (self.document["nodes"][index] for index in indices):
            (primitive,) = self.document["meshes"][node["mesh"]]["primitives"]
            path, origin = parent + node["name"], parent_origin + node.get("translation", 0)
            attributes = {name: self._array(index) for name, index in primitive["attributes"].items()}
            faces = self._array(primitive["indices"]).reshape(-1, 3)
            yield Mesh(
                path, node, attributes, faces, self.document["materials"][primitive["material"]], origin
            )
            yield from self._walk(node.get("children", []), f"{path}/", origin)


@pytest.fixture(scope="session")
def shipped():
    """Gives the model of a name."""
    return cache(lambda name: Glb(FOLDER / f"{name}.glb"))


@pytest.fixture(scope="session")
def read_glb():
    return Glb

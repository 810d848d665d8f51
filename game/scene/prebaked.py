"""The sprites that ship ready baked in `models/sprites`, so that no screen has to load a mesh to appear."""

import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.paths import ASSETS, MODELS

FOLDER = MODELS / "sprites"

_HEADER = struct.Struct("<IHI")
"""A checksum of its sources and of the rest; its size; the length of its colours. The normals come last."""
_BAKING_SHADERS = ("model.vert", "model.frag", "outline.frag", "common.glsl")


class Prebaked(NamedTuple):
    size: int
    deflated: tuple[bytes, bytes]
    """Colours and normals. These inflate four times as fast as Panda3D reads a PNG."""


def sources_of(model: str) -> list[Path]:
    return [MODELS / f"{model}.glb", *(ASSETS / "shaders" / name for name in _BAKING_SHADERS)]


def read_prebaked(model: str) -> Prebaked | None:
    """None if it is missing or damaged, or if its model or a shader has changed since."""
    with suppress(OSError, struct.error):
        data = (FOLDER / f"{model}.sprite").read_bytes()
        checksum, size, split = _HEADER.unpack_from(data)
        body = data[_HEADER.size :]
        if checksum == _checksum(model, size, split, body):
            return Prebaked(size, (body[:split], body[split:]))
    return None


def write_prebaked(model: str, size: int, colours: bytes, normals: bytes) -> Path:
    first, second = zlib.compress(colours, 9), zlib.compress(normals, 9)
    header = _HEADER.pack(_checksum(model, size, len(first), first + second), size, len(first))
    path = FOLDER / f"{model}.sprite"
    path.write_bytes(header + first + second)
    return path


def _checksum(model: str, size: int, split: int, body: bytes) -> int:
    checksum = zlib.crc32(body, zlib.crc32(f"{size} {split}".encode()))
    for source in sources_of(model):
        checksum = zlib.crc32(source.read_bytes(), checksum)
    return checksum

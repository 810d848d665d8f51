"""The sprites that ship ready baked in `models/sprites`, so that no screen has to load a mesh to appear.

A file is a checksum, a count of parts, their lengths and the parts. These are the colours and the normals at
the smallest size, then at twice that, and so on. Deflated texels load four times as fast as a PNG.
"""

import struct
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path

from game.content.paths import ASSETS, MODELS
from game.files import write_whole

FOLDER = MODELS / "sprites"
SMALLEST = 32

_FAINT_SHADOW = 12
_BAKING_SHADERS = ("model.vert", "model.frag", "outline.frag", "common.glsl")


class Prebaked:
    def __init__(self, parts: Sequence[bytes]) -> None:
        self._parts = parts
        self.largest = SMALLEST << (len(parts) // 2 - 1)

    def texels(self, size: int, half: int) -> bytes:
        level = (size // SMALLEST).bit_length() - 1
        return zlib.decompress(self._parts[2 * level + half], bufsize=4 * size * size)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top of the model and its shadow, in a square from 0 to 1."""
        cover, shadow = (self.texels(SMALLEST, half)[3::4] for half in (0, 1))
        used = [at for at in range(SMALLEST**2) if cover[at] or shadow[at] > _FAINT_SHADOW]
        columns = {at % SMALLEST for at in used}
        edges = min(columns), used[0] // SMALLEST, max(columns) + 1, used[-1] // SMALLEST + 1
        left, bottom, right, top = (edge / SMALLEST for edge in edges)
        return left, bottom, right, top


def sources_of(model: str) -> list[Path]:
    return [MODELS / f"{model}.glb", *(ASSETS / "shaders" / name for name in _BAKING_SHADERS)]


def read_prebaked(model: str) -> Prebaked | None:
    """None if it is missing or damaged, or if its model or a shader has changed since."""
    with suppress(OSError):
        data = (FOLDER / f"{model}.sprite").read_bytes()
        body = data[4:]
        if data[:4] == _checksum(model, body):
            lengths = struct.unpack_from(f"<{body[0]}I", body, 1)
            edges = accumulate(lengths, initial=1 + 4 * len(lengths))
            return Prebaked([body[start:end] for start, end in pairwise(edges)])
    return None


def write_prebaked(model: str, texels: Sequence[bytes]) -> Path:
    parts = [zlib.compress(part, 9) for part in texels]
    body = struct.pack(f"<B{len(parts)}I", len(parts), *map(len, parts)) + b"".join(parts)
    path = FOLDER / f"{model}.sprite"
    write_whole(path, _checksum(model, body) + body)
    return path


def _checksum(model: str, body: bytes) -> bytes:
    checksum = zlib.crc32(body)
    for source in sources_of(model):
        checksum = zlib.crc32(source.read_bytes(), checksum)
    return checksum.to_bytes(4)

"""Keeps baked and decoded textures on disk, so that each is made once and not at every start."""

import os
import struct
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from panda3d.core import Texture

from game import __version__

_HEADER = struct.Struct("<3H")
_FORMATS = {3: Texture.F_rgb, 4: Texture.F_rgba}
_MOST_BYTES = 200_000_000


class TextureCache:
    """Anything in it may be deleted at any time. With no folder, it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    @property
    def is_enabled(self) -> bool:
        return self._folder is not None

    def contains(self, name: str, sources: Sequence[Path]) -> bool:
        return self._folder is not None and _stamp(self._folder / _file_name(name, sources)) is not None

    def texture(self, name: str, sources: Sequence[Path], make: Callable[[], Texture]) -> Texture:
        """It is made again if any of its `sources` has changed."""
        if self._folder is None:
            return make()
        path = self._folder / _file_name(name, sources)
        with suppress(OSError, ValueError, KeyError, struct.error):
            return _read(path)
        texture = make()
        with suppress(OSError):
            _write(path, texture)
        return texture

    def prune(self) -> None:
        """Deletes the oldest files beyond the size limit."""
        if self._folder is None:
            return
        with suppress(OSError):
            room = _MOST_BYTES
            for path in sorted(self._folder.glob("*.texture*"), key=lambda path: -path.stat().st_mtime):
                room -= path.stat().st_size
                if room < 0:
                    path.unlink()


def _file_name(name: str, sources: Sequence[Path]) -> str:
    stamps = f"{__version__} {[_stamp(source) for source in sources]}"
    return f"{name.replace('/', ' ')} {zlib.crc32(stamps.encode()):08x}.texture"


def _stamp(source: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = source.stat()
        return status.st_size, status.st_mtime_ns
    return None


def _write(path: Path, texture: Texture) -> None:
    if texture.get_num_components() not in _FORMATS or texture.get_component_width() != 1:
        return
    path.parent.mkdir(exist_ok=True)
    partial = path.with_suffix(f".texture{os.getpid()}")
    header = _HEADER.pack(texture.get_x_size(), texture.get_y_size(), texture.get_num_components())
    try:
        with partial.open("wb") as file:
            file.writelines((header, _view(texture.get_ram_image())))
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _read(path: Path) -> Texture:
    with path.open("rb") as file:
        width, height, channels = _HEADER.unpack(file.read(_HEADER.size))
        if not width * height or path.stat().st_size != _HEADER.size + width * height * channels:
            raise ValueError("it was cut short")
        texture = Texture("cached")
        texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, _FORMATS[channels])
        file.readinto(_view(texture.modify_ram_image()))
    return texture


def _view(image: Any) -> memoryview:
    """Panda3D's arrays are buffers, though its type stubs do not say so."""
    return memoryview(image)

"""Checks a Mach-O file's code signature as the kernel does: by hashing every page."""

import hashlib
import struct
from collections.abc import Iterator
from enum import Enum

_FAT, _THIN = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"
_ARM64 = 0x0100000C
HEADER_SIZE = 32
CODE_SIGNATURE = 0x1D
_SIGNATURE_MAGIC, _DIRECTORY_MAGIC = 0xFADE0CC0, 0xFADE0C02
_HASHES = {1: "sha1", 2: "sha256", 3: "sha256", 4: "sha384"}


class Signature(Enum):
    VALID = "valid"
    ABSENT = "absent"
    BROKEN = "broken"


def is_mach_o(data: bytes) -> bool:
    return data.startswith((_FAT, _THIN))


def would_run(data: bytes) -> bool:
    """Apple Silicon insists on a signature. Intel takes none, but not a broken one."""
    return all(
        (state := signature_of(part)) is Signature.VALID or (state is Signature.ABSENT and not is_arm(part))
        for part in slices(data)
    )


def slices(data: bytes) -> list[bytes]:
    """The code for each processor."""
    return [data[start : start + size] for start, size in spans(data)]


def spans(data: bytes) -> list[tuple[int, int]]:
    """The start and size of each slice."""
    if not data.startswith(_FAT):
        return [(0, len(data))]
    (count,) = struct.unpack_from(">I", data, 4)
    return [struct.unpack_from(">8x2I", data, 8 + 20 * index) for index in range(count)]


def is_arm(code: bytes) -> bool:
    return int.from_bytes(code[4:8], "little") == _ARM64


def signature_of(code: bytes) -> Signature:
    try:
        span = next((at for kind, at in load_commands(code) if kind == CODE_SIGNATURE), None)
        if span is None:
            return Signature.ABSENT
        start, size = struct.unpack_from("<2I", code, span + 8)
        directories = list(_directories(code[start : start + size]))
        covers_all = start + size == len(code)
        is_valid = covers_all and directories and all(_matches(code[:start], each) for each in directories)
    except (struct.error, KeyError):
        return Signature.BROKEN
    return Signature.VALID if is_valid else Signature.BROKEN


def load_commands(code: bytes) -> Iterator[tuple[int, int]]:
    """The kind and the offset of each."""
    (count,) = struct.unpack_from("<I", code, 16)
    offset = HEADER_SIZE
    for _ in range(count):
        kind, size = struct.unpack_from("<2I", code, offset)
        yield kind, offset
        offset += size


def _directories(signature: bytes) -> Iterator[bytes]:
    magic, _, count = struct.unpack_from(">3I", signature)
    for index in range(count if magic == _SIGNATURE_MAGIC else 0):
        (offset,) = struct.unpack_from(">4xI", signature, 12 + 8 * index)
        kind, size = struct.unpack_from(">2I", signature, offset)
        if kind == _DIRECTORY_MAGIC:
            yield signature[offset : offset + size]


def _matches(signed: bytes, directory: bytes) -> bool:
    first_hash, pages, limit, hash_size, hash_kind, page_bits = struct.unpack_from(">16xI8x2I2BxB", directory)
    page = 1 << page_bits
    hashes = b"".join(
        hashlib.new(_HASHES[hash_kind], signed[start : start + page]).digest()[:hash_size]
        for start in range(0, len(signed), page)
    )
    return limit == len(signed) and hashes == directory[first_hash : first_hash + pages * hash_size]

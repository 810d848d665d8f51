"""A stage as one line of text, for a chat message.

A code is `PHO1:` and then Base64 with no padding. Its bytes are the length of the packed stage (2), the
CRC-32 of that (4), and the packed stage itself: its YAML, deflated.
"""

import base64
import re
import struct
import zlib

from game.content.campaign.stage_file import Stage, dump_stage, parse_stage
from game.content.faults import ContentError, Fault, LimitError

VERSION = 1
MAX_LETTERS = 8000
MAX_STAGE_BYTES = 64 * 1024
SOURCE = "the code"
"""What a fault names in place of a file."""

MAX_PASTED = 4 * MAX_LETTERS
_HEADER = struct.Struct(">HI")
_HEADER_LETTERS = 8
_START = re.compile(r"PHO([0-9]{1,4}):", re.IGNORECASE)
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/]")
_RAW_DEFLATE = -15
_COPY_AGAIN = "Copy all of it again, or ask for it again."
# Part of version 1: a change to it would break every code that has been sent.
_DICTIONARY = (
    b"allow_initial_matches: true\nspecials_clear_scooters: true\nfestival_combos: true\narena: true\nseed: "
    b"row_popper\n  V: column_popper\n  K: sticky_rice\n  F: firecracker\n  D: dragon_fly\nrefill:\n  - "
    b"lesson:\n  - text:\n      en: \n      vi: \n    move: \nnotes: The and the with of each "
    b"hyacinth\n  T: tree\n  envelope: \n  N: coconut\n  I: tiffin\n  '1': steamer\n  '2': steamer_2\n"
    b"currents: |\n  . > > v < < ^ .\nwraps: |\n  . w w .\n  wrap: all\n"
    b"lamps: |\n  . 1 1 2 2 .\n  lamp: all\n"
    b"version: 1\nname:\n  en: \n  vi: \ndifficulty: very_hard easy medium\nmoves: 2\nstars: [\ngoals:\n  "
    b"weights:\n  banh_mi: 1\n  banh_xeo: 1\n  ca_phe_trung: 1\n  goi_cuon: 1\n  pho: 1\n  rau_muong: 1\n"
    b"board: |\n  o o o o o o o o\n  . . . . . . . .\nlegend:\ngrand_combos: true\n"
)


def encode(stage: Stage, file: str) -> str:
    """All of the stage but its file's comments."""
    text, packer = dump_stage(stage).encode(), zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    packed = packer.compress(text) + packer.flush()
    if len(text) > MAX_STAGE_BYTES or _letters_for(len(packed)) > MAX_LETTERS:
        cause = f"its code would be over the limit of {MAX_LETTERS:,} characters"
        raise LimitError([Fault(file, 0, cause, "Shorten its notes or its lesson, or send the file.")])
    data = _HEADER.pack(len(packed), zlib.crc32(packed)) + packed
    return f"PHO{VERSION}:{base64.b64encode(data).decode().rstrip('=')}"


def decode(text: str) -> Stage:
    """Words round the code, and spaces, line breaks and quote marks in it, are ignored."""
    too_long = _error(f"it is over the limit of {MAX_LETTERS:,} characters", "Copy only the code.")
    if len(text) > MAX_PASTED:
        raise too_long
    start = _START.search(compact := "".join(text.split()))
    if not start:
        raise _error(f"this is not a share code, which starts with PHO{VERSION}:", "Copy it from its start.")
    if int(start[1]) != VERSION:
        raise _error(
            f"it is version {int(start[1])}, and this game reads version {VERSION}", "Update Pho Logic."
        )
    letters = _NOT_BASE64.sub("", compact[start.end() :])
    if len(letters) > MAX_LETTERS:
        raise too_long
    if len(letters) < _HEADER_LETTERS:
        raise _error("it is cut short", _COPY_AGAIN)
    size, checksum = _HEADER.unpack(base64.b64decode(letters[:_HEADER_LETTERS]))
    if (missing := _letters_for(size) - len(letters)) > 0:
        raise _error(f"it is cut short: {missing:,} of its characters are missing", _COPY_AGAIN)
    packed = base64.b64decode(letters[_HEADER_LETTERS : _letters_for(size)] + "==")
    if zlib.crc32(packed) != checksum:
        raise _error("its checksum is wrong, so a part was changed or lost", _COPY_AGAIN)
    return parse_stage(_unpacked(packed), SOURCE)


def _letters_for(size: int) -> int:
    return _HEADER_LETTERS + (4 * size + 2) // 3


def _unpacked(packed: bytes) -> bytes:
    try:
        data = zlib.decompressobj(_RAW_DEFLATE, _DICTIONARY).decompress(packed, MAX_STAGE_BYTES + 1)
    except zlib.error:
        raise _error("it holds no stage", "Ask for it again.") from None
    if len(data) > MAX_STAGE_BYTES:
        raise _error(
            f"its stage is larger than the limit of {MAX_STAGE_BYTES // 1024} KB", "Ask for the file."
        )
    return data


def _error(cause: str, advice: str) -> ContentError:
    return ContentError([Fault(SOURCE, 0, cause, advice)])

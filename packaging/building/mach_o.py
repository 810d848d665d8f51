"""Makes a frozen Apple Silicon program fit to be signed.

The freezer puts the game after the end of the program. A signing tool takes that for rubbish: it either
refuses, or cuts the game off and signs what is left. So the game is moved inside the last segment first.
"""

import struct

from building.signature import CODE_SIGNATURE, HEADER_SIZE, is_arm, load_commands, slices, spans
from building.target import BuildError

_PAGE = 16384
_SEGMENT, _SYMBOLS = 0x19, 0x2


def frozen_game(program: bytes) -> bytes:
    """What the freezer put after a universal program."""
    return program[_whole_pages(max(start + size for start, size in spans(program))) :]


def for_signing(program: bytes) -> bytes:
    """The program for Apple Silicon alone, with no signature, and with its game inside it."""
    game = frozen_game(program)
    code = bytearray(next(filter(is_arm, slices(program))))
    _remove_signature(code)
    code = code.ljust(_whole_pages(len(code)), b"\0")
    old_place = _place(len(program) - len(game), game)
    if not game or code.count(old_place) != 1:
        raise BuildError("The frozen Mac program is not laid out as Panda3D 1.10 does it.")
    code = code.replace(old_place, _place(len(code), game)) + game

    for kind, at in load_commands(bytes(code)):
        if kind == _SEGMENT and code.startswith(b"__LINKEDIT", at + 8):
            (start,) = struct.unpack_from("<Q", code, at + 40)
            struct.pack_into("<3Q", code, at + 32, _whole_pages(len(code) - start), start, len(code) - start)
        elif kind == _SYMBOLS:  # All of that segment must be accounted for, and the symbols' names come last.
            (start,) = struct.unpack_from("<I", code, at + 16)
            struct.pack_into("<I", code, at + 20, len(code) - start)
    return bytes(code)


def holds_game(program: bytes, game: bytes) -> bool:
    """Whether the game is whole, and where the program will look for it."""
    start = program.find(game)
    return start > 0 and start % _PAGE == 0 and _place(start, game) in program[:start]


def _remove_signature(code: bytearray) -> None:
    commands = list(load_commands(bytes(code)))
    kind, at = commands[-1]
    if kind == CODE_SIGNATURE:
        size, start = struct.unpack_from("<2I", code, at + 4)
        code[at : at + size] = bytes(size)
        struct.pack_into("<2I", code, 16, len(commands) - 1, at - HEADER_SIZE)
        del code[start:]


def _place(start: int, game: bytes) -> bytes:
    """As the program notes it."""
    return struct.pack("<2Q", start, len(game))


def _whole_pages(size: int) -> int:
    return -(-size // _PAGE) * _PAGE

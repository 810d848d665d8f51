"""The Apple Silicon program, on small made-up Mach-O files."""

import hashlib
import struct

import pytest

from building import macos
from building.mach_o import for_signing, frozen_game, holds_game
from building.signature import Signature, is_arm, load_commands, signature_of, slices, would_run
from building.target import BuildError, Target

ARM, INTEL = 0x0100000C, 0x01000007
PAGE, LINKEDIT = 16384, 8192
GAME = bytes(range(256)) * 100


def program(processor, *, signed, note=b""):
    names = b"\0_main\0".ljust(16, b"\0")
    end = LINKEDIT + len(names)
    pages = range(0, end, 4096)
    signature_size = 20 + 40 + 32 * len(pages)
    commands = [
        struct.pack("<2I16s4Q16x", 0x19, 72, b"__LINKEDIT", 0, PAGE, LINKEDIT, len(names)),
        struct.pack("<6I", 0x2, 24, LINKEDIT, 0, LINKEDIT, len(names)),
        *([struct.pack("<4I", 0x1D, 16, end, signature_size)] if signed else []),
    ]
    header = struct.pack("<8I", 0xFEEDFACF, processor, 0, 2, len(commands), sum(map(len, commands)), 0, 0)
    code = ((header + b"".join(commands)).ljust(4096, b"\0") + note).ljust(LINKEDIT, b"\0") + names
    if not signed:
        return code
    directory = struct.pack(
        ">9I4B", 0xFADE0C02, signature_size - 20, 0, 2, 40, 0, 0, len(pages), end, 32, 2, 0, 12
    )
    hashes = b"".join(hashlib.sha256(code[start : start + 4096]).digest() for start in pages)
    return code + struct.pack(">5I", 0xFADE0CC0, signature_size, 1, 0, 20) + directory + hashes


def universal(intel, arm):
    header = struct.pack(
        ">12I", 0xCAFEBABE, 2, INTEL, 0, PAGE, len(intel), 14, ARM, 0, 2 * PAGE, len(arm), 14
    )
    return header.ljust(PAGE, b"\0") + intel.ljust(PAGE, b"\0") + arm


def frozen(game_at=3 * PAGE):
    arm = program(ARM, signed=True, note=struct.pack("<2Q", game_at, len(GAME)))
    return universal(program(INTEL, signed=False), arm).ljust(3 * PAGE, b"\0") + GAME


@pytest.mark.parametrize("place", [100, 4096, LINKEDIT + 3, -1])
def test_a_change_to_any_page_or_hash_breaks_the_signature(place):
    code = bytearray(program(ARM, signed=True))
    assert signature_of(bytes(code)) is Signature.VALID
    code[place] ^= 1
    assert signature_of(bytes(code)) is Signature.BROKEN


def test_bytes_added_or_cut_off_break_it():
    code = program(ARM, signed=True)
    assert {signature_of(code + b"game"), signature_of(code[:-50]), signature_of(code[:40])} == {
        Signature.BROKEN
    }


def test_only_apple_silicon_insists_on_a_signature():
    intel = program(INTEL, signed=False)
    assert would_run(universal(intel, program(ARM, signed=True)))
    assert not would_run(universal(intel, program(ARM, signed=False)))


def test_the_game_is_moved_inside_the_program_where_signing_keeps_it():
    code = for_signing(frozen())

    assert frozen_game(frozen()) == GAME
    assert slices(code) == [code]
    assert is_arm(code)
    assert signature_of(code) is Signature.ABSENT
    assert holds_game(code, GAME)
    assert not holds_game(code[:-1], GAME)
    (_, segment), (_, symbols) = load_commands(code)
    assert sum(struct.unpack_from("<2Q", code, segment + 40)) == len(code)
    assert sum(struct.unpack_from("<2I", code, symbols + 16)) == len(code)


def test_another_layout_is_refused():
    with pytest.raises(BuildError, match="not laid out"):
        for_signing(frozen(game_at=PAGE))


@pytest.fixture
def target(tmp_path):
    target = Target("macosx_11_0_arm64", tmp_path)
    for folder in (target.libraries, target.programs[0].parent):
        folder.mkdir(parents=True)
    target.programs[0].write_bytes(frozen())
    return target


def test_without_a_tool_the_build_says_what_it_lacks(target, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "no signing tool was found" in macos.sign(target)
    assert holds_game(target.programs[0].read_bytes(), GAME)


def test_a_tool_that_cuts_the_game_off_is_caught(target, monkeypatch):
    monkeypatch.setattr(macos, "_signing_environment", dict)
    monkeypatch.setattr(macos, "_sign", lambda file, *_: file.write_bytes(program(ARM, signed=True)))
    with pytest.raises(BuildError, match="cut the game out"):
        macos.sign(target)

import sys
import unicodedata
from dataclasses import replace

import pytest

from game.content.faults import ContentError
from game.content.stage import parse_stage
from game.playtest import saving
from game.playtest.rewrite import rewritten

STAGE = """\
# moves: 16, and pho: 18 at first
version: 1
name: Phở 16
difficulty: easy
Moves:   "<moves>"   # was 16
goals: {pho: 18}
weights:
  bánh mì: 18
  # 18 is plenty
  Phở:
    <pho>
  goi_cuon: '18'
board: |
  o o o o
  o o o o
"""
HEAD = "version: 1\nname: A\ndifficulty: easy\nmoves: 16\ngoals: {pho: 9}\n"
BOARD = "board: |\n  o o o o\n  o o o o\n"


def edited(data, **changes):
    return rewritten(data, "a.yaml", replace(parse_stage(data, "a.yaml").setup, **changes))


@pytest.mark.parametrize("line_end", ["\n", " \r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
def test_only_the_numbers_change(codec, mark, line_end):
    def saved(moves, pho):
        text = STAGE.replace("<moves>", moves).replace("<pho>", pho).replace("\n", line_end)
        return (mark + unicodedata.normalize("NFD", text)).encode(codec)

    assert edited(saved("16", "18"), moves=9, weights={1: 18, 4: 18, 5: 120}) == saved("9", "120")


def test_a_stage_on_one_line():
    text = '{version: 1, name: 16, difficulty: easy, goals: {pho: 16}, moves: 16, board: "oooo\\noooo"}'
    assert edited(text.encode(), moves=7).decode() == text.replace("moves: 16", "moves: 7")
    weights = "weights: {banh_mi: 2, banh_xeo: 2, pho: 3}, board"
    assert edited(text.encode(), weights={1: 2, 2: 2, 5: 3}).decode() == text.replace("board", weights)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "weights:\n  banh_mi: 2\n  banh_xeo: 2\n  pho: 3\n"),
        ("weights: # later\n", "weights: {banh_mi: 2, banh_xeo: 2, pho: 3} # later\n"),
        (
            "weights: {banh_mi: &w 2, banh_xeo: *w, pho: *w}\n",
            "weights: {banh_mi: &w 2, banh_xeo: *w, pho: 3}\n",
        ),
    ],
)
def test_weights_that_were_not_spelled_out(before, after):
    old, new = ((HEAD + part + BOARD).replace("\n", "\r\n").encode() for part in (before, after))
    assert edited(old, weights={1: 2, 2: 2, 5: 3}) == new


def test_a_value_that_others_share_is_refused():
    text = HEAD + "weights: {pho: &w 2, banh_mi: *w, banh_xeo: *w}\n" + BOARD
    with pytest.raises(ContentError, match=r"a\.yaml:6: .*shared"):
        edited(text.encode(), weights={1: 2, 2: 2, 5: 3})


def test_a_failed_save_loses_nothing(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.yaml"
    path.write_bytes(b"old")
    monkeypatch.setattr(saving.os, "fsync", full)
    with pytest.raises(ContentError, match="No space left"):
        saving.save(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_save_keeps_a_link_and_the_permissions(tmp_path):
    path, link = tmp_path / "a.yaml", tmp_path / "link.yaml"
    path.write_bytes(b"old")
    path.chmod(0o640)
    link.symlink_to(path)
    saving.save(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o640)

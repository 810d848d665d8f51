"""Levels that draw their board."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.checking import check_file
from game.content.faults import ContentError
from game.content.link.level import LevelFile
from game.content.link.spec import answer, spec
from game.content.link.tuning import LinkTuning
from game.content.replay import Replay, dump_replay, load_replay
from game.rules.link import Link, LinkGame

PICTURE = Path(__file__).parents[2] / "fixtures" / "link" / "picture-version-1.yaml"
ROWS = ". o . . o .\n  o o o o o o\n  o o . . o o\n  . o o o o ."
VOIDS = ((0, 0), (0, 2), (0, 3), (0, 5), (2, 2), (2, 3), (3, 0), (3, 5))


@pytest.mark.parametrize("rows", [ROWS, ROWS.upper(), ROWS.replace(" o", "o").replace("\n o", "\n  o")])
def test_a_picture_gives_the_size_and_the_voids(edited, rows):
    assert check_file(edited(PICTURE, ROWS, rows)).shape == (4, 6, VOIDS)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("o o . . o o", "o o . o o o", 3, "odd number of tiles, 17"),
        (ROWS, "o o o", 3, "without a partner"),
        (ROWS, ". . .", 3, "no tiles"),
        (ROWS, "", 3, "empty"),
        (ROWS, "o " * 20, 4, "20 columns, and the limit is 18"),
        (ROWS, "\n  ".join(["o o"] * 19), 22, "19 rows"),
        ("o o . . o o", "o o . . o", 6, "ragged"),
        ("o o . . o o", "o o x . o o", 6, "'x' on the board has no meaning"),
        ("o o . . o o", "o 0 . . o o", 6, "letter o"),
        ("o o . . o o", "o o . . o o  # rim", 6, "comment"),
        ("board: |", "board:", 3, "joins the rows"),
        ("kinds: 5", "kinds: 9", 8, "16 tiles cannot hold 9 kinds"),
        ("kinds: 5", "kinds: 5\nrows: 4", 9, "cannot stand beside"),
        ("kinds: 5", "kinds: 5\nmedals: {silver: 20, gold: 30}", 9, "gold allows more seconds"),
        (f"board: |\n  {ROWS}", "rows: 4", 3, "no 'columns'"),
        (f"board: |\n  {ROWS}", "", 1, "no size"),
    ],
)
def test_a_picture_that_cannot_be_dealt_is_refused_with_its_line(edited, old, new, line, words):
    with pytest.raises(ContentError) as raised:
        LevelFile.load(edited(PICTURE, old, new))
    (fault,) = raised.value.faults
    assert (fault.line, words in str(fault)) == (line, True), fault


def test_a_replay_carries_the_picture(tmp_path):
    game = LinkGame(LinkTuning.load().setup("bowl", LevelFile.load(PICTURE), fall=True), 3)
    for pair in game.solution[:5]:
        game.play(Link(*pair))
    text, path = dump_replay(Replay(spec.record(game), {"en": "Bowl"})), tmp_path / "game.yaml"
    path.write_text(text, encoding="utf-8")
    assert "    o o . . o o\n" in text
    assert spec.restore(load_replay(path).record).rows == game.rows

    path.write_text(text.replace("o o . . o o", "o o ? . o o"), encoding="utf-8")
    with pytest.raises(ContentError) as raised:
        load_replay(path)
    assert raised.value.faults[0].line == text.splitlines().index("    o o . . o o") + 1


@pytest.mark.parametrize("fall", [False, True])
def test_deal_prints_voids_and_resolve_clears_the_board_round_them(stall_levels, capsys, fall):
    shutil.copy(PICTURE, stall_levels / "link" / "bowl.yaml")
    assert main(["deal", "link", "--level", "bowl", *["--fall"] * fall]) == 0
    deal = json.loads(capsys.readouterr().out)
    board = deal["board"]
    for move in deal["solution"]:
        board = answer({"board": board, "move": move, "fall": fall})["board"]
    assert board == tuple(tuple(-((row, column) in VOIDS) for column in range(6)) for row in range(4))

"""Levels that draw their tray."""

import json

import pytest

from game.cli.main import main
from game.content.checking import check_file
from game.content.faults import ContentError
from game.content.replay import Replay, dump_replay, load_replay
from game.content.tray.level import LevelFile
from game.content.tray.tuning import TrayTuning
from game.rules.grid import Cell
from game.rules.tray import Drop, Puzzle, Setup, Swap, TrayGame
from tests.support.records import record_of, restore
from tests.support.tray_boards import PUZZLE, rows_of

BOARD = "  . . M . .\n  . R P M .\n  P P R M R\n"
LEGEND = "legend: {P: pho, M: banh_mi, R: rau_muong}"
NEEDS_A_SPARE = "  . . P . . . .\n  P P M P . . .\n  M M R R P R P\n"


def dealt(capsys, path, *flags):
    assert main(["deal", "tray", "--level", str(path), *flags]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_version_1_puzzle_opens():
    file = check_file(PUZZLE)
    assert (file.level, file.idea_in("vi")) == (Puzzle(rows_of("..2.. .312. 11323")), "Bắt đầu từ đỉnh.")


def test_deal_prints_the_same_board_and_solution_for_every_seed(capsys):
    board = [[0, 0, 2, 0, 0], [0, 3, 1, 2, 0], [1, 1, 3, 2, 3]]
    solution = [[[1, 2], [2, 2]], [[2, 3], [2, 4]]]
    lines = dealt(capsys, PUZZLE, "--seed", "4", "--count", "2")
    assert lines == [{"seed": seed, "board": board, "solution": solution} for seed in (4, 5)]


def test_a_solution_may_drop_a_spare_that_it_has_earned(capsys, edited):
    (line,) = dealt(capsys, edited(PUZZLE, BOARD, NEEDS_A_SPARE))
    moves = [
        Drop(move["drop"], move["column"]) if "drop" in move else Swap(*map(Cell._make, move))
        for move in line["solution"]
    ]
    assert any(isinstance(move, Drop) for move in moves)
    assert TrayGame(Setup(Puzzle(line["board"])), 0, moves).left == 0


def test_a_replay_carries_its_puzzle(tmp_path):
    file = LevelFile.load(PUZZLE)
    game = TrayGame(TrayTuning.load().setup(file.level, free_swaps=False), 0, file.deal(0).solution)
    (path := tmp_path / "replay.yaml").write_text(dump_replay(Replay(record_of(game), {})), encoding="utf-8")
    again = restore(load_replay(path).record)
    assert (again.setup, again.left) == (game.setup, 0)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        (BOARD, "  P M P M P M\n", 4, "cannot be cleared: every swap"),
        ("P P R M R", "P R R M R", 4, "only 2 pho"),
        (". . M . .", "M . . . .", 5, "column 1 has nothing under it"),
        ("P P R M R", "P P P M R", 7, "a line of pho already stands"),
        (". R P M .", ". R o M .", 6, "no random tiles"),
        (". R P M .", ". R P M", 6, "4"),
        (BOARD, "  . . .\n", 4, "no tile"),
        ("board: |", "board:", 4, "joins the rows"),
        ("P: pho", "P: fo", 8, "pho"),
        (LEGEND, f"{LEGEND}\nrows: 3", 9, "cannot stand beside 'board'"),
        (LEGEND, f"{LEGEND}\nsolution:\n- 2,0>2,1", 10, "move 1, .* cannot be made"),
        (LEGEND, f"{LEGEND}\nsolution:\n- 1,2>2,2", 9, "leaves 6 tiles"),
        (LEGEND, f"{LEGEND}\nsolution:\n- buy 1", 10, "not a swap or a drop"),
    ],
)
def test_check_names_the_line_and_the_cause(edited, old, new, line, said):
    with pytest.raises(ContentError, match=said) as error:
        LevelFile.check(edited(PUZZLE, old, new))
    assert error.value.faults[0].line == line


def test_check_says_when_it_could_not_tell_and_a_written_solution_settles_it(edited, monkeypatch):
    monkeypatch.setattr(
        TrayTuning, "PATH", edited(TrayTuning.PATH, "check_effort: 120000", "check_effort: 1")
    )
    with pytest.raises(ContentError, match="could not tell whether"):
        check_file(PUZZLE)
    solved = check_file(edited(PUZZLE, LEGEND, f"{LEGEND}\nsolution:\n- 1,2>2,2\n- 2,3>2,4"))
    assert len(solved.deal(0).solution) == 2

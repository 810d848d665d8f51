import json

import pytest

from game.cli.main import main
from game.content.tray.resolve import answer
from game.rules.grid import Cell
from game.rules.tray import Deal
from tests.support.tray_boards import LEVELS, fault_in, rows_of


def test_resolve_settles_the_tray_and_lists_the_spares():
    question = {"board": rows_of("34142 11213"), "move": [[1, 2], [0, 2]]}
    assert answer(question) == {"legal": True, "board": rows_of("....2 34243"), "spares": (1,)}
    for move in ([[0, 0], [0, 1]], [[0, 0], [-1, 0]], [[0, 0], [0, 10**30]]):
        assert answer({**question, "move": move}) == {"legal": False}
    assert answer({**question, "move": [[0, 0], [0, 1]], "free_swaps": True})["board"][0] == (4, 3, 1, 4, 2)


@pytest.mark.parametrize(
    ("board", "said"),
    [
        ([], "1 to 16"),
        ([[1], [1, 2]], "differ"),
        ([[101]], "not from 0 to 6"),
        ([[1], [0]], "would have fallen"),
    ],
)
def test_resolve_refuses_what_is_no_tray(board, said):
    with pytest.raises(ValueError, match=said):
        answer({"board": board, "move": [[0, 0], [0, 1]]})


def test_deal_prints_deals_that_their_solutions_clear(capsys):
    assert main(["deal", "tray", "--level", "Medium", "--seed", "5", "--count", "2"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["seed"] for line in lines] == [5, 6]
    for line in lines:
        solution = [[Cell(*cell) for cell in swap] for swap in line["solution"]]
        assert fault_in(LEVELS["medium"], Deal(line["board"], solution)) is None


def test_deal_suggests_the_level_that_was_meant(capsys):
    assert main(["deal", "tray", "--level", "feest"]) == 1
    assert "feast" in capsys.readouterr().err

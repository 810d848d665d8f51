import json

import pytest

from game.cli.main import main
from game.content.link.resolve import answer


@pytest.mark.parametrize(("fall", "board"), [(False, ((2, 3), (0, 0))), (True, ((0, 0), (2, 3)))])
def test_resolve_takes_a_pair(fall, board):
    question = {"board": [[2, 3], [1, 1]], "move": [[1, 0], [1, 1]], "fall": fall}
    assert answer(question) == {"legal": True, "board": board}
    assert answer(question | {"move": [[1, 0], [-1, 10**30]]}) == {"legal": False}


@pytest.mark.parametrize(
    "change",
    [{"board": []}, {"board": [[1], [1, 1]]}, {"board": [[1, -2]]}, {"move": [[0, 0]]}, {"fall": "no"}],
)
def test_resolve_names_what_it_cannot_read(change):
    with pytest.raises(ValueError, match=next(iter(change))):
        answer({"board": [[1, 1]], "move": [[0, 0], [0, 1]]} | change)


@pytest.mark.parametrize("fall", [False, True])
def test_what_deal_prints_is_cleared_through_resolve(capsys, fall):
    assert main(["deal", "link", "--level", "medium", "--seed", "7", "--count", "2", *["--fall"] * fall]) == 0
    deals = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [deal["seed"] for deal in deals] == [7, 8]
    for deal in deals:
        board = deal["board"]
        for move in deal["solution"]:
            board = answer({"board": board, "move": move, "fall": fall})["board"]
        assert board == ((0,) * 10,) * 8


def test_deal_suggests_a_level(capsys):
    assert main(["deal", "link", "--level", "hrad"]) == 1
    assert "hard" in capsys.readouterr().err

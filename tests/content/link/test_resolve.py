import pytest

from game.content.link.spec import answer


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

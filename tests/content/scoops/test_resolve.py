import pytest

from game.content.scoops.spec import answer


def test_resolve_answers_with_the_board_before_gravity():
    board = [[1, 2, 1], [1, 1, 103]]
    chain = [[0, 0], [1, 0], [1, 1], [0, 2]]
    assert answer({"board": board, "move": chain}) == {
        "legal": True,
        "board": [[0, 2, 101], [0, 0, 103]],
        "cleared": 4,
    }
    assert answer({"board": board, "move": [[1, 2]]})["board"] == [[1, 2, 0], [1, 1, 0]]
    assert answer({"board": [[0, 101, 2]], "move": [[0, 1]]})["cleared"] == 2
    for move in ([], chain[:2], [[5, 5]]):
        assert answer({"board": board, "move": move}) == {"legal": False}
    for bad in ([], [[1], [1, 1]], [[6]], [[-1]]):
        with pytest.raises(ValueError, match="board"):
            answer({"board": bad, "move": chain})

import pytest

from game.content.twenty48.spec import answer


def test_it_gives_the_board_before_the_spawn_and_the_points():
    question = {"game": "2048", "board": [[2, 2, 2], [0, 4, 4], [0, 0, 0]], "move": "right"}
    assert answer(question) == {"legal": True, "board": [[0, 2, 4], [0, 0, 8], [0, 0, 0]], "points": 12}


def test_a_slide_that_changes_nothing_is_illegal():
    assert answer({"board": [[2, 4], [0, 0]], "move": "up"}) == {"legal": False}


@pytest.mark.parametrize(
    ("board", "move", "cause"),
    [
        ([[2, 3]], "left", r"3 at \[0, 1\] is no tile"),
        ([[2, -2]], "left", "is no tile"),
        ([[2, True]], "left", "integer"),
        ([[2, 2], [2]], "left", "differ in length"),
        ([], "left", "1 to 8 rows"),
        ([[2, 2]], "undo", "'left', 'right', 'up' or 'down'"),
    ],
)
def test_a_bad_question_is_told_why(board, move, cause):
    with pytest.raises(ValueError, match=cause):
        answer({"board": board, "move": move})

import pytest

from game.content.tray.spec import answer
from tests.support.tray_boards import rows_of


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

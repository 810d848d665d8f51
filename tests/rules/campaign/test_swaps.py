import pytest

from game.rules.campaign import Booster, Special, Swap, parse_move
from game.rules.events import IllegalMoveError, Swapped
from game.rules.grid import Cell
from tests.support.boards import play, position


@pytest.mark.parametrize(
    ("picture", "move"),
    [
        ("1 1 2 1", "0,2>0,3"),
        ("1 / 2 / 1 / 1", "0,0>1,0"),
        ("1 2 1 / . 1 .", "0,1>1,1"),
        ("1 1 . / 1 2 1", "1,1>1,2"),
        ("H 1", "0,0>0,1"),
        ("R / D", "0,0>1,0"),
    ],
    ids=["row", "column", "into the middle", "2x2", "special", "two specials"],
)
def test_a_legal_swap_is_legal_both_ways(picture, move):
    game, swap = position(picture), parse_move(move)
    assert game.is_legal(swap)
    assert game.is_legal(Swap(swap.second, swap.first))
    assert swap in game.legal_swaps()


@pytest.mark.parametrize(
    ("picture", "move"),
    [
        pytest.param("1 2 1 2", "0,1>0,2", id="only pairs"),
        pytest.param("1 1 1 2", "0,0>0,1", id="equal foods"),
        pytest.param("1 1 2 . / . . . 1", "1,3>0,2", id="diagonal"),
        pytest.param("1 1 2 3 1", "0,4>0,2", id="apart"),
        pytest.param("H 1", "0,0>0,0", id="with itself"),
        pytest.param("1 1 # 2 1", "0,4>0,3", id="a void breaks a line"),
        pytest.param("1 1 S 2 1", "0,4>0,3", id="a scooter breaks a line"),
        pytest.param("1 1 H 2 1", "0,4>0,3", id="a special breaks a line"),
        pytest.param("1 1 # 1", "0,3>0,2", id="into a void"),
        pytest.param("1 1 S 1", "0,3>0,2", id="with a scooter"),
        pytest.param("H S", "0,0>0,1", id="special with a scooter"),
        pytest.param("H #", "0,0>0,1", id="special with a void"),
        pytest.param("1 H / 2 3", "0,1>0,2", id="off the edge"),
        pytest.param("1 H / 2 3", "0,1>1,0", id="round the edge"),
        pytest.param(". 1 1 / 2 1 .", "1,1>1,0", id="a line does not wrap"),
        pytest.param("1 1 / 2 1 / 3 2", "1,1>1,0", id="a 2x2 with its own tile"),
    ],
)
def test_an_illegal_swap_is_refused_and_costs_nothing(picture, move):
    game = position(picture)
    before = game.tiles
    with pytest.raises(IllegalMoveError):
        play(game, move)
    assert (game.tiles, game.moves_left, game.history) == (before, 20, [])


@pytest.mark.parametrize("other", [(0, -1), (-1, 0), (0, 1), (1, 0), (9, 9)])
def test_an_illegal_swap_marks_no_cells_and_moves_nothing(other):
    game = position("H S 1 / # 2 3")
    before = game.rows
    assert game.cells_cleared_by(Swap(Cell(0, 0), Cell(*other))) == ()
    assert game.rows == before


def test_a_swap_reports_both_tiles_where_they_land():
    game = position("1 1 2 1")
    two, one = game.tiles[2:]
    swapped = play(game, "0,3>0,2")[0]
    assert swapped == Swapped(first=one._replace(cell=(0, 2)), second=two._replace(cell=(0, 3)))


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("3,2>3,3", Swap(Cell(3, 2), Cell(3, 3))),
        ("11,10>10,10", Swap(Cell(11, 10), Cell(10, 10))),
        ("row_popper@0,1", Booster(Special.ROW_POPPER, Cell(0, 1))),
        ("column_popper@0,1", Booster(Special.COLUMN_POPPER, Cell(0, 1))),
        ("sticky_rice@0,1", Booster(Special.STICKY_RICE, Cell(0, 1))),
        ("firecracker@0,1", Booster(Special.FIRECRACKER, Cell(0, 1))),
        ("dragon_fly@0,1", Booster(Special.DRAGON_FLY, Cell(0, 1))),
    ],
)
def test_the_text_of_a_move(text, move):
    assert (str(move), parse_move(text), parse_move(f" {text.title().replace(',', ', ')}\n")) == (
        text,
        move,
        move,
    )


@pytest.mark.parametrize("text", ["", "3,2,1", "3,2>3", "-1,0>0,0", "1,1>1,2>1,3", "pho@1,1", "٣,2>3,3"])
def test_text_that_is_no_move(text):
    with pytest.raises(IllegalMoveError, match="is not a swap"):
        parse_move(text)

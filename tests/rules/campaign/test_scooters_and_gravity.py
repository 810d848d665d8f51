from collections import Counter

import pytest

from game.rules.campaign import CampaignGame, parse_move
from game.rules.events import Fell
from tests.support.boards import after_pass, drawn, open_setup, play, position, tidy

SCOOTERS = {
    "beside a line, not diagonally": ("SSSSS / S1121 / SSSSS", "1,4>1,3", "S___S / ____2 / S___S"),
    "beside a 2x2": ("S11. / .121", "1,3>1,2", "___. / ._D2"),
    "not beside the tile that becomes a special": ("SSSS / 1211 / .1..", "2,1>1,1", "_S__ / _H__ / .2.."),
    "not beside a blast or in one": ("SSSS / H1S.", "1,0>1,1", "SSSS / __S_"),
    "not beside what Sticky Rice takes": ("R 1 S 1", "0,0>0,1", "_ _ S _"),
    "beside a line that a blast covers too": ("S 1 1 H 1 S", "0,3>0,4", "_ _ _ _ _ S"),
    "not across a void": ("1 1 2 1 / # # # # / S S S S", "0,3>0,2", "_ _ _ 2 / # # # # / S S S S"),
    "not round the edge": ("1 2 1 1 / S . . #", "0,0>0,1", "2 _ _ _ / S . . #"),
}


@pytest.mark.parametrize("name", SCOOTERS)
def test_which_scooters_leave(name):
    picture, move, expected = SCOOTERS[name]
    assert after_pass(picture, move) == tidy(expected)


def test_a_cascade_removes_scooters_too():
    assert after_pass("3 3 2 3 2 S", "0,3>0,2", number=2, refill=(1, 3, 2)) == tidy("1 3 _ _ _ _")


@pytest.mark.parametrize(
    ("picture", "expected"),
    [("H1S. / SSSS", "____ / SSSS"), ("F1S. / SSSS", "___. / ___S"), ("R1S1 / SSSS", "__S_ / SSSS")],
)
def test_with_the_option_a_blast_removes_the_scooters_that_it_covers(picture, expected):
    assert after_pass(picture, "0,0>0,1", specials_clear_scooters=True) == tidy(expected)


FALLS = {
    "straight down": ("2346 / 3453 / 1121", "2,3>2,2", "565", "5656 / 2343 / 3452"),
    "through voids": ("23#4 / #452 / 1121", "2,3>2,2", "561", "56#4 / #312 / 2452"),
    "never through a scooter, and under it holes refill": (
        "2345 / SSS6 / 3452 / 1131",
        "3,3>3,2",
        "612",
        "2345 / SSS6 / 6122 / 3453",
    ),
    "the scooter leaves before anything falls": (
        "2345 / S#56 / 1121",
        "2,3>2,2",
        "6134",
        "6135 / 4#46 / 2352",
    ),
    "specials fall too": ("HVR4 / 1121", "1,3>1,2", "356", "3564 / HVR2"),
}


@pytest.mark.parametrize("name", FALLS)
def test_falling_and_refilling_in_reading_order(name):
    """The game ends with the move, so that no shuffle follows."""
    picture, move, refill, expected = FALLS[name]
    game = position(picture, moves=1, refill=tuple(map(int, refill)))
    play(game, move)
    assert drawn(game.rows) == tidy(expected)


def test_new_tiles_queue_above_their_own_segment():
    game = position("V / 1 / # / 2 / S / 3 / 4", moves=1, refill=(1, 2, 3, 4, 5))
    [fell] = [event for event in play(game, "0,0>1,0") if isinstance(event, Fell)]
    falls = sorted((fall.tile.cell.row, fall.from_row, fall.entry_row) for fall in fell.falls)
    assert falls == [(0, -3, 0), (1, -2, 0), (3, -1, 0), (5, 3, 5), (6, 4, 5)]


def test_refills_follow_the_weights():
    drawn_foods = Counter()
    for seed in range(60):
        game = position("/".join(["RR" + "." * 10] + ["." * 12] * 4), weights={1: 6, 3: 3, 6: 1}, seed=seed)
        fell = next(event for event in play(game, "0,0>0,1") if isinstance(event, Fell))
        drawn_foods.update(fall.tile.kind for fall in fell.falls)
    shares = {food: count / drawn_foods.total() for food, count in drawn_foods.items()}
    assert shares == pytest.approx({1: 0.6, 3: 0.3, 6: 0.1}, abs=0.025)


def test_a_scripted_refill_spares_the_deal_and_then_is_random():
    assert CampaignGame(open_setup(refill=(1, 1, 1)), 5).rows == CampaignGame(open_setup(), 5).rows
    third_foods = set()
    for seed in range(30):
        game = position("1 1 2 1", moves=1, refill=(4, 5), seed=seed)
        game.play(parse_move("0,3>0,2"))
        assert game.rows[0][:2] == (4, 5)
        third_foods.add(game.rows[0][2])
    assert len(third_foods) > 3

"""What greedy gives for obstacles, and that hints follow the goals."""

import pytest

from game.playtest.bots import POINT, greedy_move, random_move, score
from game.rules.campaign import Tap, parse_move
from game.rules.grid import Cell
from game.rules.rng import Rng
from game.session.campaign import best_move
from tests.support.boards import position

THREE_TILES = 0.15


@pytest.mark.parametrize(
    ("above", "below", "goals", "points"),
    [
        ("cY..", "....", {"steamer": 1}, 2 + 0.5),
        ("cY..", "....", {"steamer": 1, "hyacinth": "all"}, 2 + 2),
        ("T...", "....", {"envelope": 3}, 2),
        ("TN..", "....", {"coconut": 1}, 0),
        ("S...", "....", {}, 2),
        ("II..", "....", {"tiffin": 1}, 2 * 1.5),
        ("I...", "....", {}, 0),
        ("I...", "a...", {"tiffin": 1}, 0.5 + 2 * 1.5),
        ("I...", "b...", {"tiffin": 1}, 0.5 + 1.5),
    ],
)
def test_greedy_scores_hits_and_descent(above, below, goals, points):
    game = position(f"{above} / 1121 / {below}", goals=goals)
    assert score(game, parse_move("1,3>1,2")) / POINT == pytest.approx(points + THREE_TILES)


@pytest.mark.parametrize(
    ("goal", "row"), [("steamer", 1), ("lamp", 3), ("tiffin", 5), ("envelope", 7), ("wrap", 9)]
)
def test_a_hint_and_greedy_follow_the_goal(goal, row):
    picture = (
        "a...... / 1121... / ####### / 2232... / ####I## / ###3313 / T###### / 1131... / ####### / 2212..."
    )
    blank = ["......."] * 10
    lamps, wraps = [*blank[:3], "1......", *blank[4:]], [*blank[:9], "w......"]
    game = position(picture, goals={goal: 1}, lamps="/".join(lamps), wraps="/".join(wraps))
    assert best_move(game)[0].row == greedy_move(game, Rng(1))[0].row == row


def test_bots_and_hints_tap():
    game = position("H#1", grand_combos=True)
    assert best_move(game) == greedy_move(game, Rng(1)) == random_move(game, Rng(1)) == Tap(Cell(0, 0))

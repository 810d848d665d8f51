from itertools import product
from random import Random

import pytest

from game.rules.campaign import CampaignGame, NoDealError, Setup
from game.rules.campaign.dealing import can_deal
from tests.support.boards import board, open_setup, setup_of
from tests.support.scanning import has_match, legal_swaps, pieces

THREE_FOODS = {1: 1, 2: 1, 3: 1}


def deals(setup, count=20):
    return [CampaignGame(setup, seed).rows for seed in range(count)]


@pytest.mark.parametrize("picture", ["____", "_/_/_/_", "___/__#", "#_#/___", "1_2_", "H_", "S____S"])
@pytest.mark.parametrize("weights", [THREE_FOODS, {1: 1000, 2: 1, 3: 1}, {1: 1, 2: 1000, 3: 1000}])
def test_the_most_cramped_boards_are_dealt_stable_and_playable(picture, weights):
    for rows in deals(setup_of(picture, weights=weights), 10):
        assert legal_swaps(rows)
        assert not has_match(rows)
        dealt = pieces(rows)
        assert all(
            dealt[cell] == piece if piece else dealt[cell] in weights
            for cell, piece in pieces(board(picture)).items()
        )


def test_the_largest_board_with_lopsided_weights():
    for rows in deals(open_setup(12, 12, weights={1: 10_000, 2: 1, 3: 1}), 3):
        assert legal_swaps(rows)
        assert not has_match(rows)


@pytest.mark.parametrize("picture", ["___", "__/__", "__#__", "H#_", "1234", "111_____", "11__/11__", "##"])
def test_boards_that_cannot_be_dealt(picture):
    assert not can_deal(setup_of(picture))
    with pytest.raises(NoDealError):
        CampaignGame(setup_of(picture), 1)


def test_a_small_board_is_dealt_exactly_if_some_filling_plays():
    rng, answers = Random(1), set()
    for _ in range(60):
        shape = [rng.choices((0, -1, 1, 2), (6, 4, 1, 1), k=3) for _ in range(3)]
        holes = sum(row.count(0) for row in shape)
        if holes > 5:
            continue
        fillings = (iter(foods) for foods in product(THREE_FOODS, repeat=holes))
        boards = ([[piece or next(foods) for piece in row] for row in shape] for foods in fillings)
        possible = any(legal_swaps(rows) and not has_match(rows) for rows in boards)
        assert can_deal(Setup(tuple(map(tuple, shape)), 1, THREE_FOODS, {1: 1})) == possible, shape
        answers.add(possible)
    assert answers == {True, False}


def test_initial_matches_stand_only_where_they_are_allowed():
    assert not any(map(has_match, deals(open_setup(weights=THREE_FOODS))))
    loose = deals(open_setup(weights=THREE_FOODS, allow_initial_matches=True))
    assert all(has_match(rows) and legal_swaps(rows) for rows in loose)
    assert deals(setup_of("111____", allow_initial_matches=True), 1)[0][0][:3] == (1, 1, 1)


def test_each_seed_has_a_deal_of_its_own():
    seeds = (-7, 0, 7, 8, 2**64 + 7)
    assert len({CampaignGame(open_setup(), seed).rows for seed in seeds}) == len(seeds)


def test_the_order_of_the_weights_plays_no_part():
    assert deals(open_setup(weights={1: 5, 2: 7, 3: 9})) == deals(open_setup(weights={3: 9, 1: 5, 2: 7}))

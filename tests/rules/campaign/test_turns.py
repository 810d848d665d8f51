"""Goals, endings, the cascade cap, shuffles and boosters."""

from collections import Counter

import pytest

from game.rules.campaign import Boosted, Cleared, Ended, Outcome, Special, parse_move
from game.rules.events import Fell, IllegalMoveError, Shuffled, Swapped
from tests.support.boards import drawn, passes, play, position, tidy
from tests.support.scanning import has_match

MATCH = "0,3>0,2"
QUIET = (4, 5, 6)
"""A refill that matches nothing."""


def kinds(events):
    return [type(event) for event in events]


def test_a_turn_costs_one_move_and_reports_in_order():
    game = position("1 1 2 1 H", refill=(3, 3, 3, *QUIET))
    events = play(game, MATCH)
    assert kinds(events) == [Swapped, Cleared, Fell, Cleared, Fell]
    assert [cleared.number for cleared in passes(events)] == [1, 2]
    assert (game.moves_left, game.outcome, game.collected) == (19, Outcome.PLAYING, {1: 3, 3: 3})


def test_goals_count_down_to_zero_and_no_further():
    game = position("H 1 1 2 1 3 V", goals={1: 2, 2: 5, 4: 1}, refill=(*QUIET, *QUIET, 4))
    play(game, "0,0>0,1")
    assert (game.needed, game.collected) == ({1: 0, 2: 4, 4: 1}, {1: 3, 2: 1, 3: 1})


def test_a_line_of_four_collects_three():
    game = position("1211 / .1..", refill=(1, 2, 3))
    play(game, "1,1>0,1")
    assert (game.collected, game.tally.specials_made) == ({1: 3}, 1)


@pytest.mark.parametrize(
    ("picture", "moves", "goals", "outcome"),
    [
        pytest.param("1 1 2 1 H", 5, {1: 3}, Outcome.WON, id="moves to spare"),
        pytest.param("1 1 2 1 H", 1, {1: 3}, Outcome.WON, id="on the last move"),
        pytest.param("1 1 2 1 H", 1, {1: 3, 3: 3}, Outcome.WON, id="in the last move's cascade"),
        pytest.param("1 1 2 1 H", 1, {1: 4}, Outcome.LOST, id="one short"),
        pytest.param("1 1 2 1 H", 1, {1: 3, 2: 1}, Outcome.LOST, id="one goal of two"),
        pytest.param("1 1 2 1 H S", 1, {1: 3}, Outcome.LOST, id="a scooter is left"),
        pytest.param("1 1 2 1 #", 5, {1: 3}, Outcome.WON, id="no shuffle after a win"),
        pytest.param("1 1 2 1 #", 1, {1: 4}, Outcome.LOST, id="no shuffle after a loss"),
    ],
)
def test_the_end(picture, moves, goals, outcome):
    game = position(picture, moves=moves, goals=goals, refill=(3, 3, 3, *QUIET))
    events = play(game, MATCH)
    assert (game.outcome, events[-1]) == (outcome, Ended(outcome, moves - 1))
    assert Shuffled not in kinds(events)
    assert game.legal_swaps() == []
    for move in ("0,3>0,4", "firecracker@0,0"):
        with pytest.raises(IllegalMoveError):
            play(game, move)


def test_scooters_hold_back_a_win_until_the_last_has_gone():
    game = position("1 1 2 1 # S 3 3 2 3 H", goals={1: 3}, refill=(*QUIET, *QUIET, 4))
    play(game, MATCH)
    assert (game.outcome, game.needed, game.scooters_left) == (Outcome.PLAYING, {1: 0}, 1)
    play(game, "0,9>0,8")
    assert (game.outcome, game.scooters_left) == (Outcome.WON, 0)


def test_ten_passes_play_out_in_full():
    game = position("1 1 2 1 H", refill=(1,) * 27 + QUIET)
    events = play(game, MATCH)
    assert (len(passes(events)), game.collected, game.tally.cascade_caps) == (10, {1: 30}, 0)
    assert Shuffled not in kinds(events)


@pytest.mark.parametrize("moves", [1, 20])
def test_what_stands_after_the_tenth_pass_is_shuffled_away_uncollected(moves):
    game = position("1 1 2 1 H", moves=moves, goals={1: 31}, refill=(1,) * 30)
    events = play(game, MATCH)
    assert (len(passes(events)), game.needed, game.tally.cascade_caps) == (10, {1: 1}, 1)
    assert Shuffled in kinds(events)
    assert sorted(game.rows[0]) == [1, 1, 1, 2, Special.ROW_POPPER]
    assert not has_match(game.rows)


def shuffled(picture, refill, seed, **settings):
    game = position(picture, refill=refill, seed=seed, **settings)
    events = play(game, MATCH)
    assert kinds(events) == [Swapped, Cleared, Fell, Shuffled]
    assert (game.moves_left, game.collected, game.tally.shuffles) == (19, {1: 3}, 1)
    assert game.legal_swaps()
    assert not has_match(game.rows)
    return game, events


@pytest.mark.parametrize("seed", range(10))
def test_a_dead_board_is_shuffled_for_free_with_the_same_tiles(seed):
    game, events = shuffled("1 1 2 1 5 6 4 # S # S # 4", (4, 5, 6), seed)
    assert Counter(drawn(game.rows).split()) == Counter("456256" + "4#S#S#4")
    before = position("1 1 2 1 5 6 4 # S # S # 4").tiles
    assert {tile for tile in before if tile.kind < 0} <= set(game.tiles)
    kept = {tile.id for tile in before if tile.kind != 1} | {fall.tile.id for fall in events[2].falls}
    assert {tile.id for tile in game.tiles} == kept


@pytest.mark.parametrize("seed", range(10))
def test_a_special_with_no_neighbour_is_no_move(seed):
    game, _ = shuffled("1 1 2 1 # H", QUIET, seed)
    assert sorted(game.rows[0]) == [-1, 2, 4, 5, 6, Special.ROW_POPPER]


@pytest.mark.parametrize("seed", range(10))
def test_tiles_that_can_never_match_are_redrawn(seed):
    game, _ = shuffled("1 1 2 1", QUIET, seed, weights={1: 1, 2: 1, 3: 1})
    assert set(game.rows[0]) <= {1, 2, 3}


def test_a_stranded_special_is_brought_in_when_only_that_can_give_a_move():
    """No order of six equal foods is stable here, and three cells in a row are too few for a swap."""
    game = position("1 1 V # 1 1 1 # H", refill=(1,) * 99)
    play(game, "0,2>0,1")
    assert (game.outcome, game.tally.cascade_caps, game.specials) == (
        Outcome.PLAYING,
        1,
        (Special.ROW_POPPER,),
    )
    assert game.legal_swaps()
    assert not has_match(game.rows)


def test_with_no_room_for_any_move_the_game_is_stuck():
    game = position("H 1 2")
    events = play(game, "0,0>0,1")
    assert (game.outcome, events[-1], game.legal_swaps()) == (Outcome.STUCK, Ended(Outcome.STUCK, 19), [])


@pytest.mark.parametrize("special", Special)
def test_a_booster_takes_a_foods_place_and_nothing_else_happens(special):
    game = position("1 1 2 / 3 4 5", goals={2: 1})
    replaced = game.tiles[2]
    assert play(game, f"{special.name}@0,2") == (Boosted(game.tiles[2], replaced),)
    assert game.rows == ((1, 1, special), (3, 4, 5))
    assert (game.moves_left, game.collected, game.needed, game.tally.boosters) == (20, {}, {2: 1}, 1)
    assert game.legal_swaps() == [parse_move("0,1>0,2"), parse_move("0,2>1,2")]


@pytest.mark.parametrize("cell", ["0,1", "0,2", "0,3", "0,4", "1,0"])
def test_a_booster_goes_only_on_a_food(cell):
    game = position("1 H S #")
    with pytest.raises(IllegalMoveError):
        play(game, f"firecracker@{cell}")
    assert (drawn(game.rows), game.tally.boosters) == (tidy("1 H S #"), 0)


def test_an_outlook_counts_the_first_pass():
    game = position("S... / 1211 / .1..", goals={1: 2})
    assert game.outlook(parse_move("2,1>1,1")) == (2, 3, 1, (Special.ROW_POPPER,))
    assert game.cells_cleared_by(parse_move("2,1>1,1")) == ((0, 0), (1, 0), (1, 2), (1, 3))


def test_a_fork_does_not_know_the_scripted_refill():
    game = position("1 1 2 1", moves=1, refill=QUIET)
    futures = set()
    for seed in range(10):
        fork = game.fork(seed)
        play(fork, MATCH)
        futures.add(fork.rows)
    play(game, MATCH)
    assert len(futures) > 5
    assert game.rows == ((*QUIET, 2),)

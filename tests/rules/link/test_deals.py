from collections import Counter
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.grid import VOID, Cell, cells_of
from game.rules.link import Link, LinkGame, Outcome, Rearrange, Rearranged, advise
from tests.support.link_boards import (
    SIZES,
    equal_neighbours,
    equal_neighbours_by_chance,
    game_on,
    rows_of,
    setup_of,
    shortest_by_search,
)

both_rules = pytest.mark.parametrize("fall", [False, True])


def assert_its_solution_clears(game):
    events = [event for pair in game.solution for event in game.play(Link(*pair))]
    assert game.outcome is Outcome.WON
    assert not any(isinstance(event, Rearranged) for event in events)


@both_rules
@pytest.mark.parametrize("level", SIZES)
def test_a_deal_is_full_even_and_cleared_by_its_solution(level, fall):
    rows, columns, kinds = SIZES[level]
    for seed in range(4):
        game = LinkGame(setup_of(rows, columns, kinds, fall=fall), seed)
        counts = Counter(tile.kind for tile in game.tiles)
        assert counts == dict.fromkeys(range(1, kinds + 1), rows * columns // kinds)
        assert_its_solution_clears(game)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.integers(1, 3), st.integers(1, 6), st.booleans(), st.booleans(), st.integers(), st.data())
def test_any_board_can_be_cleared_when_dealt_and_when_rearranged(half, side, upright, fall, seed, data):
    """With a single pair of most kinds, a plain shuffle is seldom clearable, so these need mending."""
    size = (2 * half, side) if upright else (side, 2 * half)
    setup = setup_of(*size, min(half * side, 10), fall=fall)
    assert_its_solution_clears(LinkGame(setup, seed))

    game = LinkGame(setup, seed)
    for _ in range(data.draw(st.integers(0, setup.pairs - 1))):
        game.play(Link(*data.draw(st.sampled_from(list(game.pairs())))))
    before = game.tiles
    (event,) = game.play(Rearrange())
    assert event.tiles == game.tiles
    assert [tile.cell for tile in game.tiles] == [tile.cell for tile in before]
    assert {tile[:2] for tile in game.tiles} == {tile[:2] for tile in before}
    assert_its_solution_clears(game)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sets(st.builds(Cell, st.integers(0, 5), st.integers(0, 4)), min_size=2), st.booleans(), st.integers()
)
def test_any_picture_can_be_cleared_when_dealt_and_when_rearranged(cells, fall, seed):
    cells = sorted(cells)[len(cells) % 2 :]
    voids = tuple(Cell(row, column) for row in range(6) for column in range(5) if (row, column) not in cells)
    setup = setup_of(6, 5, len(cells) // 2, fall=fall, voids=voids)
    game = LinkGame(setup, seed)
    assert [tile.cell for tile in game.tiles] == cells
    for pair in game.solution:
        assert shortest_by_search(game.rows, *pair)
        game.play(Link(*pair))
        assert tuple(cell for cell, kind in cells_of(game.rows) if kind == VOID) == voids
    assert game.outcome is Outcome.WON

    game = LinkGame(setup, seed)
    for _ in range(setup.pairs // 2):
        game.play(Link(*next(game.pairs())))
    game.play(Rearrange())
    assert_its_solution_clears(game)


def test_lines_and_falling_tiles_pass_through_a_void_and_it_is_no_tile():
    game = game_on("232/##3/1#1", fall=True)
    assert not game.is_legal(Link(Cell(1, 0), Cell(1, 1)))
    game.play(Link(Cell(2, 0), Cell(2, 2)))
    assert game.rows == rows_of(".3./##2/2#3")


@pytest.mark.parametrize(
    "voids", [[(0, 0)], [(0, 0), (0, 0)], [(0, 0), (2, 0)], [(0, 0), (0, 1), (1, 0), (1, 1)]]
)
def test_a_setup_refuses_voids_that_leave_no_pairs_or_are_not_its_cells(voids):
    with pytest.raises(ValueError, match=r"tiles|void"):
        setup_of(2, 2, 1, voids=tuple(voids))


@both_rules
def test_deals_have_as_many_equal_neighbours_as_chance_gives(fall):
    found = mean(equal_neighbours(LinkGame(setup_of(*SIZES["easy"], fall=fall), n).rows) for n in range(150))
    assert found == pytest.approx(equal_neighbours_by_chance(*SIZES["easy"]), rel=0.06)


def test_a_hint_passes_over_the_nearest_pair_if_it_would_strand_others():
    trap = "12..../21..11"
    assert isinstance(game_on(trap).play(Link(Cell(1, 4), Cell(1, 5)))[-1], Rearranged)

    advice = advise(rows_of(trap), fall=False)
    assert advice.clears
    assert min(cell.column for cell in advice.pair) < 4


def test_a_hint_still_shows_a_pair_on_a_doomed_board_and_none_on_a_dead_one():
    assert advise(rows_of("12.3/21.3"), fall=False) == (((0, 3), (1, 3)), False)
    assert advise(rows_of("12/21"), fall=False) is None


@both_rules
def test_hints_alone_clear_a_deal_and_leave_its_random_stream_alone(fall):
    setup = setup_of(*SIZES["easy"], fall=fall)
    advised, other = LinkGame(setup, 5), LinkGame(setup, 5)
    advise(advised.rows, fall=fall)
    assert advised.play(Rearrange()) == other.play(Rearrange())
    while advice := advise(advised.rows, fall=fall, effort=3000):
        assert advice.clears
        assert not any(isinstance(event, Rearranged) for event in advised.play(Link(*advice.pair)))
    assert advised.outcome is Outcome.WON

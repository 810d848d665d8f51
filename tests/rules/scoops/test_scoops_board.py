from dataclasses import replace

import pytest

from game.rules.events import Fell, IllegalMoveError, Shuffled
from game.rules.grid import Cell
from game.rules.scoops import Cleared, Flavour, Gift, ScoopsGame, Serve
from game.rules.scoops.pieces import PAIRS
from tests.support.scoops_rounds import path, play_round, position, setup, snake


def waves(events):
    return [event for event in events if isinstance(event, Cleared)]


def cleared(pieces, *cells):
    return sum(len(wave.removed) for wave in waves(position(pieces).play(Serve(0, path(*cells)))))


@pytest.mark.parametrize(
    ("length", "gift"),
    [(3, None), (4, 101), (5, 102), (6, 103), (7, 104), (8, 105), (9, 105), (10, 106), (14, 106)],
)
def test_a_chain_scores_every_scoop_and_leaves_its_gift_where_it_ended(length, gift):
    cells = snake(length)
    game = position(dict.fromkeys(cells, 5))
    (wave,) = waves(game.play(Serve(0, cells)))
    assert game.score == length
    assert (wave.made and (wave.made.kind, wave.made.cell)) == (gift and (gift, cells[-1]))


@pytest.mark.parametrize(
    "cells",
    [
        (),
        ((0, 0), (1, 1)),
        ((0, 0), (1, 1), (0, 0)),
        ((0, 0), (2, 2), (1, 1)),
        ((0, 0), (1, 1), (1, 2)),
        ((1, 1), (2, 2), (3, 3)),
        ((3, 3), (2, 2)),
        ((3, 3), (3, 4), (4, 4)),
        ((3, 3), (4, 4), (3, 3)),
        ((1, 1), (0, 0), (-1, -1)),
    ],
)
def test_these_paths_are_refused_and_change_nothing(cells):
    game = position({(0, 0): 5, (1, 1): 5, (2, 2): 5, (3, 3): "L", (3, 4): "B", (4, 4): "T"})
    before = game.tiles
    with pytest.raises(IllegalMoveError):
        game.play(Serve(0, path(*cells)))
    assert (game.tiles, game.history) == (before, [])


@pytest.mark.parametrize(("gift", "count"), list(zip("LBCXTF", (5, 9, 10, 14, 25, 50), strict=True)))
def test_what_each_gift_clears(gift, count):
    assert cleared({(4, 2): gift}, (4, 2)) == count


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_each_combination_clears_more_than_either_gift_in_either_order(first, second):
    for centre, beside in (((4, 2), (4, 1)), ((0, 0), (1, 1)), ((9, 3), (8, 3)), ((5, 4), (5, 3))):
        together = cleared({beside: first, centre: second}, beside, centre)
        assert together == cleared({beside: second, centre: first}, beside, centre)
        assert together > max(cleared({centre: gift}, centre) for gift in (first, second))


def test_caught_gifts_fire_and_each_cell_counts_once():
    game = position({(2, 0): "L", (2, 4): "C", (8, 4): "B", (5, 0): "F"})
    preview = game.cells_cleared_by(path((2, 0)))
    (wave,) = waves(game.play(Serve(0, path((2, 0)))))
    assert [blast.gifts for blast in wave.blasts] == [(Gift.LINE,), (Gift.COLUMN,), (Gift.BOMB,)]
    assert game.score == 5 + 9 + 3
    assert preview == tuple(tile.cell for tile in wave.removed)


def test_two_waves_have_a_refill_between_them_and_are_one_match():
    game = position({(4, 1): "F", (4, 2): "L"})
    events = game.play(Serve(0, path((4, 1), (4, 2))))
    assert [type(event) for event in events] == [Cleared, Fell, Cleared, Fell]
    assert [tile.cell for tile in events[2].removed] == [Cell(4, column) for column in range(5)]
    assert (game.matches, game.score, game.locked_until) == (1, 55, 760)


def test_nothing_clears_by_itself():
    game = ScoopsGame(setup(flavours={Flavour.UBE: 1}), 1)
    game.play(Serve(0, snake(3)))
    assert game.score == 3


def test_a_dead_board_is_shuffled_and_the_input_waits_for_it():
    for seed in range(100):
        game = position({(0, 0): 5, (0, 1): 5, (0, 2): 5}, seed)
        shuffles = [
            event for event in game.play(Serve(0, path((0, 0), (0, 1), (0, 2)))) if type(event) is Shuffled
        ]
        if shuffles:
            break
    assert shuffles[0].tiles == game.tiles
    assert game.first_playable()
    assert game.locked_until == 380 + 1500


def test_a_gift_keeps_a_board_playable():
    assert position({}).first_playable() is None
    assert position({(7, 3): "B"}).first_playable() == path((7, 3))


def test_a_board_too_small_for_any_order_to_work_is_still_playable():
    assert all(
        ScoopsGame(setup(rows=3, columns=3, shortest_chain=5), seed).first_playable() for seed in range(9)
    )


@pytest.mark.parametrize("rules", [setup(), setup(rows=3, columns=3)])
def test_events_account_for_every_tile_of_a_round(rules):
    game = ScoopsGame(replace(rules, round_ms=60_000), 3)
    shown = {tile.id: tile for tile in game.tiles}
    for events in play_round(game):
        for event in events:
            if isinstance(event, Shuffled):
                shown = {tile.id: tile for tile in event.tiles}
            for fall in getattr(event, "falls", ()):
                assert fall.entry_row is not None or shown[fall.tile.id].cell.column == fall.tile.cell.column
                shown[fall.tile.id] = fall.tile
            for tile in getattr(event, "removed", ()):
                assert shown.pop(tile.id) == tile
            if getattr(event, "made", None):
                shown[event.made.id] = event.made
            if hasattr(event, "replaced"):
                del shown[event.replaced.id]
                shown[event.gift.id] = event.gift
        assert set(shown.values()) == set(game.tiles)
        assert len(shown) == rules.rows * rules.columns
        assert game.first_playable()


@pytest.mark.parametrize("length", [3, 7, 14])
def test_the_playable_chains_run_through_a_whole_patch(length):
    game = position(dict.fromkeys(snake(length), 5))
    assert all(map(game.can_serve, game.playable()))
    assert set(snake(length)) in map(set, game.playable())

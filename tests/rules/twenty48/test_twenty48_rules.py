import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.events import IllegalMoveError
from game.rules.grid import Cell, cells_of
from game.rules.twenty48 import (
    Direction,
    Ended,
    Outcome,
    Outlook,
    Request,
    Setup,
    Slid,
    Twenty48Game,
    Undone,
    best_slide,
    parse_move,
    slide,
)
from game.rules.twenty48.setup import empty_board
from tests.support.records import record_of, restore

LEFT, RIGHT, UP, DOWN = Direction
OUTLOOK = Outlook(effort=20, empty=6, pair=25, disorder=1, bulk=0.25)


def game_on(*rows, seed=0, **more):
    return Twenty48Game(Setup(rows, starting_tiles=0, **more), seed)


@pytest.mark.parametrize(
    ("line", "after", "points"),
    [
        ((0, 2, 0, 4), (2, 4, 0, 0), 0),
        ((2, 0, 0, 2), (4, 0, 0, 0), 4),
        ((2, 2, 2, 0), (4, 2, 0, 0), 4),
        ((2, 2, 2, 2), (4, 4, 0, 0), 8),
        ((2, 2, 4, 8), (4, 4, 8, 0), 4),
        ((4, 2, 2, 0), (4, 4, 0, 0), 4),
        ((2, 4, 2, 4), (2, 4, 2, 4), 0),
        ((65536, 65536, 8, 8), (131072, 16, 0, 0), 131088),
    ],
)
def test_pairs_merge_from_the_leading_edge_and_only_once(line, after, points):
    assert slide((line,), LEFT) == ((after,), points)
    assert slide((line[::-1],), RIGHT) == ((after[::-1],), points)
    assert slide(tuple(zip(line)), UP) == (tuple(zip(after)), points)
    assert slide(tuple(zip(line[::-1])), DOWN) == (tuple(zip(after[::-1])), points)


def test_a_game_starts_with_two_tiles_and_one_in_ten_is_a_four():
    games = [Twenty48Game(Setup(), seed) for seed in range(3000)]
    assert {len(game.tiles) for game in games} == {2}
    values = Counter(tile.kind for game in games for tile in game.tiles)
    assert set(values) == {2, 4}
    assert values[4] / values.total() == pytest.approx(0.1, abs=0.012)


def test_a_slide_spawns_by_the_odds_in_any_empty_cell_alike():
    spawned = [
        game_on((0, 0, 8), (0, 0, 16), (0, 0, 0), seed=seed).play(LEFT)[0].spawned for seed in range(3500)
    ]
    assert sum(tile.kind == 4 for tile in spawned) / len(spawned) == pytest.approx(0.1, abs=0.015)
    places = Counter(tile.cell for tile in spawned)
    assert places.keys().isdisjoint({Cell(0, 0), Cell(1, 0)})
    assert list(places.values()) == pytest.approx([500] * 7, abs=65)


def test_a_slide_that_changes_nothing_is_refused_and_spawns_nothing():
    game, untouched = game_on((2, 0), (4, 0)), game_on((2, 0), (4, 0))
    with pytest.raises(IllegalMoveError):
        game.play(LEFT)
    assert game.play(RIGHT) == untouched.play(RIGHT)
    assert game.history == [RIGHT]


def test_a_win_waits_for_keep_going_and_comes_once():
    game = game_on((1024, 1024, 0), (1024, 0, 0), (1024, 0, 0))
    assert game.play(LEFT)[-1] == Ended(Outcome.WON)
    assert not any(game.is_legal(move) for move in (*Direction, Request.HINT))
    assert game.play(Request.KEEP_GOING) == ()
    (slid,) = game.play(DOWN)
    assert [merge.tile.kind for merge in slid.merges] == [2048]
    assert (game.score, game.assisted) == (4096, False)


def test_a_win_on_the_last_possible_slide_is_still_a_win():
    game = game_on((1024, 1024), (8, 16))
    assert game.play(LEFT)[-1] == Ended(Outcome.WON)
    assert game.play(Request.KEEP_GOING) == (Ended(Outcome.OVER),)


def test_a_full_board_with_a_pair_plays_on():
    assert game_on((2, 4), (2, 8)).legal_slides() == [UP, DOWN]


def test_undo_works_from_game_over_and_the_same_slide_brings_the_same_tile():
    game = Twenty48Game(Setup(empty_board(3)), 5)
    boards = [(game.rows, 0)]
    while game.outcome is Outcome.PLAYING:
        game.play(game.legal_slides()[0])
        boards.append((game.rows, game.score))
    slides = game.history[:]
    for earlier in boards[-2::-1]:
        game.play(Request.UNDO)
        assert (game.rows, game.score) == earlier
    assert game.assisted
    assert not game.is_legal(Request.UNDO)
    for direction, later in zip(slides, boards[1:], strict=True):
        game.play(direction)
        assert (game.rows, game.score) == later


def test_a_hint_marks_the_game_and_changes_nothing_else():
    plain, hinted = Twenty48Game(Setup(), 3), Twenty48Game(Setup(), 3)
    for _ in range(20):
        hinted.play(Request.HINT)
        direction = best_slide(hinted.rows, hinted.setup.spawns, OUTLOOK)
        assert hinted.play(direction) == plain.play(direction)
    assert (plain.assisted, hinted.assisted) == (False, True)


def test_a_hint_avoids_the_slide_that_loses():
    rows = ((512, 128, 64), (16, 32, 256), (0, 8, 32))
    assert game_on(*rows).play(DOWN)[-1] == Ended(Outcome.OVER)
    assert best_slide(rows, {2: 9, 4: 1}, OUTLOOK) is LEFT
    assert best_slide(((2, 4), (4, 2)), {2: 1}, OUTLOOK) is None


def test_hints_play_far_better_than_chance():
    game = Twenty48Game(Setup(goal=512), 1)
    while game.outcome is Outcome.PLAYING:
        game.play(best_slide(game.rows, game.setup.spawns, OUTLOOK))
    assert game.outcome is Outcome.WON


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.integers(2, 6),
    st.integers(),
    st.lists(st.sampled_from([*Direction, *Request]), min_size=40, max_size=80),
)
def test_events_alone_rebuild_the_board_and_a_record_restores_it(side, seed, moves):
    game = Twenty48Game(Setup(empty_board(side), goal=16), seed)
    shown = {tile.id: tile for tile in game.tiles}
    for move in filter(game.is_legal, moves):
        for event in game.play(move):
            if isinstance(event, Undone):
                assert all(shown.pop(tile.id) == tile for tile in event.gone)
            if isinstance(event, Slid | Undone):
                shown |= {glide.tile.id: glide.tile for glide in event.glides}
            if isinstance(event, Slid):
                assert all(shown.pop(part.id) == part for merge in event.merges for part in merge.parts)
                shown |= {tile.id: tile for tile in (event.spawned, *(merge.tile for merge in event.merges))}
        assert sorted((tile.cell, tile.kind) for tile in shown.values()) == [
            (cell, value) for cell, value in cells_of(game.rows) if value
        ]
    record = record_of(game)
    again = restore(replace(record, setup=json.loads(json.dumps(record.setup))))
    assert (again.rows, again.score, again.outcome) == (game.rows, game.score, game.outcome)
    assert again.assisted == game.assisted


@pytest.mark.parametrize(
    "change",
    [
        {"game": "tray"},
        {"rules_version": 2},
        {"moves": ("sideways",)},
        {"moves": ("undo",)},
        {"setup": {"goal": None}},
        {"setup": {"board": 4, "goal": 8, "starting_tiles": 1, "spawns": {"2": 1}}},
        {"setup": {"board": [[3, 0], [0, 0]], "goal": 8, "starting_tiles": 1, "spawns": {"2": 1}}},
        {"setup": {"board": [[0, 0], [0, 0]], "goal": 8, "starting_tiles": 5, "spawns": {"2": 1}}},
        {"setup": {"board": [[0, 0], [0, 0]], "goal": 8, "starting_tiles": 1, "spawns": {"2": 0}}},
    ],
)
def test_a_record_that_is_no_such_game_is_refused(change):
    with pytest.raises(ValueError, match=r"\w"):
        restore(replace(record_of(Twenty48Game(Setup(), 1)), **change))


def test_every_move_reads_back_from_its_text():
    assert [parse_move(str(move)) for move in (*Direction, *Request)] == [*Direction, *Request]

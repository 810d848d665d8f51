import json
from dataclasses import replace

import pytest

from game.rules.events import Fall, Fell, IllegalMoveError
from game.rules.grid import Cell, Tile
from game.rules.link import (
    Clock,
    Ended,
    Hint,
    Link,
    LinkGame,
    Outcome,
    Rearrange,
    Rearranged,
    Wait,
    parse_move,
)
from tests.support.link_boards import game_on, rows_of, setup_of
from tests.support.records import record_of, restore

PLENTY = "1" * 16


def link(game, at):
    return game.play(Link(*next(game.pairs()), at))


def test_tiles_stay_or_fall():
    staying, falling = game_on("22/11"), game_on("22/11", fall=True)
    move = Link(Cell(1, 0), Cell(1, 1))
    assert len(staying.play(move)) == 1
    assert staying.rows == rows_of("22/..")
    assert falling.play(move)[1] == Fell((Fall(Tile(1, 2, (1, 0)), 0), Fall(Tile(2, 2, (1, 1)), 0)))
    assert falling.rows == rows_of("../22")


def test_the_combo_climbs_to_five_within_three_seconds_and_then_lapses():
    game = game_on(PLENTY)
    points = [link(game, at)[0].points for at in (0, 3000, 4000, 5000, 6000, 7000, 10_001)]
    assert points == [10, 20, 30, 40, 50, 50, 10]
    assert (game.score, game.best_combo) == (210, 5)


def test_asking_to_rearrange_resets_the_combo():
    game = game_on(PLENTY)
    link(game, 0)
    assert game.play(Rearrange(10))[0].asked
    assert link(game, 20)[0].combo == 1


def test_a_dead_board_is_rearranged_at_once_and_for_nothing():
    game = game_on("12.3/21.3")
    event = link(game, 0)[-1]
    assert event == Rearranged(game.tiles, asked=False)
    assert link(game, 500)[0].combo == 2


@pytest.mark.parametrize(
    ("clock", "deadline", "time_points"),
    [(Clock.STANDARD, 62_000, 5 * 53), (Clock.STRICT, 60_000, 5 * 49), (Clock.RELAXED, None, 0)],
)
def test_what_pairs_add_to_each_clock_and_what_it_pays(clock, deadline, time_points):
    game = game_on("1111", clock=clock)
    link(game, 100)
    assert game.deadline == deadline
    assert link(game, 10_400)[-1] == Ended(Outcome.WON, time_points)
    assert game.score == 20 + time_points


def test_time_runs_out_on_the_deadline():
    game = game_on(PLENTY)
    pair = next(game.pairs())
    assert game.is_legal(Link(*pair, 59_999))
    assert not game.is_legal(Link(*pair, 60_000))
    assert game.play(Wait(59_999)) == ()
    assert game.play(Wait(60_020)) == (Ended(Outcome.TIMED_OUT),)
    assert (game.time, game.score) == (60_000, 0)
    assert not game.is_legal(Rearrange(60_020))


def test_the_relaxed_clock_never_runs_out():
    game = game_on(PLENTY, clock=Clock.RELAXED)
    assert game.play(Wait(10**9)) == ()
    assert link(game, 10**9)[0].time_added == 0


def test_there_are_three_hints_and_one_with_nothing_to_show_is_free():
    game = game_on(PLENTY)
    assert [game.play(Hint())[0].hints_left for _ in range(3)] == [2, 1, 0]
    assert not game.has_started
    assert not game.is_legal(Hint())
    assert not game_on("12/21").is_legal(Hint())


@pytest.mark.parametrize("move", [Link(Cell(0, 0), Cell(1, 1), 900), Wait(499)])
def test_a_refused_move_changes_nothing(move):
    game = game_on("12/21")
    game.play(Wait(500))
    before = record_of(game), game.rows, game.time
    with pytest.raises(IllegalMoveError):
        game.play(move)
    assert (record_of(game), game.rows, game.time) == before


def test_a_record_restores_the_game_and_its_random_stream_and_keeps_no_needless_waits():
    game = LinkGame(setup_of(6, 8, 6, fall=True), 9)
    for move in (Wait(0), Wait(1000), Link(*game.solution[0], 1500), Hint(1600), Rearrange(1700), Wait(2700)):
        game.play(move)
    record = record_of(game)
    assert record.moves[1:] == ("hint@1600", "rearrange@1700", "wait@2700")
    again = restore(replace(record, setup=json.loads(json.dumps(record.setup))))
    assert again.play(Rearrange(3000)) == game.play(Rearrange(3000))
    assert (again.score, again.hints_left, again.deadline) == (10, 2, 62_000)


@pytest.mark.parametrize(
    "change",
    [
        {"rows": 7, "columns": 7},
        {"kinds": 0},
        {"rows": "six"},
        {"clock": "x"},
        {"scoring": 3},
        {"hints": None},
    ],
)
def test_a_damaged_setup_is_no_game(change):
    record = record_of(LinkGame(setup_of(6, 8, 6), 0))
    with pytest.raises(ValueError, match=r"\w"):
        restore(replace(record, setup={**record.setup, **change}))


@pytest.mark.parametrize("text", ["", "1,2>3,4", "hint", "wait@-1", "undo@5", "1,2>3@4"])
def test_a_text_that_is_no_move(text):
    with pytest.raises(IllegalMoveError):
        parse_move(text)

import json
from dataclasses import replace
from random import Random

import pytest

from game.rules.events import Fell, IllegalMoveError, Swapped
from game.rules.tray import Buy, Cleared, Drop, Dropped, Ended, Order, Rewound, TrayGame, parse_move
from tests.support.records import record_of, restore
from tests.support.tray_boards import setup_of


def any_move(game, rng):
    moves = [*game.legal_swaps(), *game.position.drops()[:2], *Order, Order.UNDO, Buy(rng.randint(1, 4))]
    return rng.choice([move for move in moves if game.is_legal(move)])


def follow(tiles, event):
    """What a screen that knows only the events would show."""
    match event:
        case Swapped():
            tiles |= {tile.id: tile for tile in (event.first, event.second)}
        case Dropped():
            assert event.tile.id not in tiles
            tiles[event.tile.id] = event.tile
        case Cleared():
            assert [tiles.pop(tile.id) for tile in event.tiles] == list(event.tiles)
        case Fell():
            assert all(tiles[fall.tile.id].cell.row == fall.from_row for fall in event.falls)
            tiles |= {fall.tile.id: fall.tile for fall in event.falls}
        case Rewound():
            assert all(tiles.get(tile.id, tile).kind == tile.kind for tile in event.tiles)
            tiles.clear()
            tiles |= {tile.id: tile for tile in event.tiles}


@pytest.mark.parametrize("seed", range(6))
def test_events_tell_the_whole_game_and_a_record_restores_it(seed):
    game, rng = TrayGame(setup_of("medium", free_swaps=seed == 5), seed), Random(seed)
    tiles = {tile.id: tile for tile in game.tiles}
    for _ in range(120):
        for event in game.play(any_move(game, rng)):
            follow(tiles, event)
        assert {tile.cell: tile.kind for tile in tiles.values()} == {
            (row, column): kind
            for row, kinds in enumerate(game.rows)
            for column, kind in enumerate(kinds)
            if kind
        }
    record = record_of(game)
    twin = restore(replace(record, setup=json.loads(json.dumps(record.setup))))
    assert (twin.line, twin.is_over, set(twin.tiles)) == (game.line, game.is_over, set(tiles.values()))
    assert twin.is_legal(Order.REDO) == game.is_legal(Order.REDO)


def test_undo_and_redo_run_the_whole_game_both_ways():
    game = TrayGame(setup_of("large"), 4)
    seen = [(game.position, game.tiles)]
    for swap in game.deal.solution:
        events = game.play(swap)
        seen.append((game.position, game.tiles))
    assert (events[-1], game.is_over, game.is_legal(Order.GIVE_UP)) == (Ended(0), True, False)
    for earlier in reversed(seen[:-1]):
        game.play(Order.UNDO)
        assert (game.position, game.tiles) == earlier
    assert not game.is_legal(Order.UNDO)
    for later in seen[1:]:
        game.play(Order.REDO)
        assert (game.position, game.tiles) == later


def test_a_new_move_ends_the_redo_and_a_restart_does_not():
    game = TrayGame(setup_of(), 7)
    game = TrayGame(game.setup, 7, [*game.deal.solution[:2], Order.RESTART])
    assert (game.rows, game.is_legal(Order.REDO)) == (game.deal.rows, True)
    game.play(game.legal_swaps()[0])
    assert not game.is_legal(Order.REDO)


def test_undo_takes_back_giving_up_and_nothing_more():
    game = TrayGame(setup_of(), 7)
    game.play(game.deal.solution[0])
    position = game.position
    assert game.play(Order.GIVE_UP) == (Ended(position.left),)
    assert not any(map(game.is_legal, (game.deal.solution[1], Buy(1), Order.REDO, Order.GIVE_UP)))
    game.play(Order.UNDO)
    assert (game.position, game.is_over) == (position, False)


def test_a_bought_spare_outlasts_undo_and_is_dropped_only_once():
    game = TrayGame(setup_of(), 7)
    game.play(game.deal.solution[0])
    game.play(Buy(4))
    drop = next(drop for drop in game.position.drops() if drop.kind == 4)
    game.play(drop)
    assert 4 not in game.position.spares
    game.play(Order.RESTART)
    assert game.position.spares == (4,)
    game.play(Order.REDO)
    game.play(Order.REDO)
    assert 4 not in game.position.spares


@pytest.mark.parametrize("move", [Order.UNDO, Order.REDO, Buy(5), Buy(0), Drop(1, 0), parse_move("0,0>4,4")])
def test_an_illegal_move_changes_nothing(move):
    game = TrayGame(setup_of(), 7)
    with pytest.raises(IllegalMoveError):
        game.play(move)
    assert (game.history, game.rows) == ([], game.deal.rows)


def test_coins_follow_the_tiles_left():
    assert [setup_of().coins_for(left) for left in (10, 9, 5, 4, 1, 0)] == [0, 1, 1, 2, 2, 3]
    assert setup_of(free_swaps=True).coins_for(0) == 0


@pytest.mark.parametrize(
    "change",
    [
        {"game": "link"},
        {"rules_version": 2},
        {"setup": {}},
        {"setup": {"level": {"rows": 900, "columns": 5, "kinds": 4}, "rewards": []}},
        {"moves": ("dance",)},
        {"moves": ("redo",)},
    ],
)
def test_a_record_of_no_such_game_is_refused(change):
    with pytest.raises(ValueError, match=r"\w"):
        restore(replace(record_of(TrayGame(setup_of(), 7)), **change))

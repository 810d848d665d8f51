"""What holds in every game, tried on seeded random shapes up to 12×12."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.rules.campaign import SCOOTER, Booster, CampaignGame, Outcome, Setup, Special, Swap
from game.rules.events import Fell, IllegalMoveError
from game.rules.grid import VOID, Cell
from tests.support.boards import ALL_FOODS, passes, played_out, random_move, random_setup
from tests.support.event_follower import EventFollower
from tests.support.records import record_of, restore
from tests.support.scanning import has_match, legal_swaps, pieces

every_seed = pytest.mark.parametrize("seed", range(40))


def turns(game):
    """The game's moves, each with its events, until it ends."""
    rng = Random(game.seed)
    while game.outcome is Outcome.PLAYING:
        move = random_move(game, rng)
        yield move, game.play(move)


def state(game):
    return game.rows, game.moves_left, dict(game.needed), game.collected, game.outcome, replace(game.tally)


def assert_stable_and_playable(game):
    assert not has_match(game.rows)
    for piece, drawn in zip(pieces(game.rows).values(), pieces(game.setup.board).values(), strict=True):
        assert (piece == VOID) == (drawn == VOID)
        assert piece in (VOID, *Special, *game.setup.weights) or piece == drawn == SCOOTER
    if game.outcome is Outcome.PLAYING:
        assert set(game.legal_swaps()) == legal_swaps(game.rows) != set()


@every_seed
def test_every_deal_and_turn_ends_stable_and_playable(seed):
    game = CampaignGame(random_setup(seed), seed)
    assert_stable_and_playable(game)
    for _ in turns(game):
        assert_stable_and_playable(game)
    assert game.moves_left == game.setup.moves - sum(isinstance(move, Swap) for move in game.history)
    assert (game.outcome is Outcome.WON) == (not any(game.needed.values()) and not game.scooters_left)


@every_seed
def test_the_legal_swaps_of_any_position_equal_a_scan(seed):
    rng = Random(seed)
    height, width = rng.randint(1, 12), rng.randint(1, 12)
    stock = [*rng.sample(list(ALL_FOODS), 3) * 6, VOID, SCOOTER, 0, rng.choice(list(Special))]
    rows = tuple(tuple(rng.choices(stock, k=width)) for _ in range(height))
    game = CampaignGame(Setup(rows, 1, ALL_FOODS, {}), 0, as_it_stands=True)
    assert sorted(game.legal_swaps()) == sorted(legal_swaps(rows))


@every_seed
def test_events_tell_all_that_happens(seed):
    game = CampaignGame(random_setup(seed), seed)
    mirror, victims = EventFollower(game.rows, game.tiles), Counter()
    for _, events in turns(game):
        for event in events:
            for tile in getattr(event, "removed", ()):
                assert mirror.tiles[tile.id] == tile
                victims.update([tile.kind] if tile.kind in ALL_FOODS else [])
            if isinstance(event, Fell):
                assert_falls_are_true(event, mirror)
            mirror.apply(event)
        assert set(mirror.tiles.values()) == set(game.tiles)
        assert game.collected == victims
        assert game.needed == {food: max(0, n - victims[food]) for food, n in game.setup.goals.items()}


def assert_falls_are_true(fell, mirror):
    scooters = [tile.cell for tile in mirror.tiles.values() if tile.kind == SCOOTER]
    for tile, from_row, entry_row in fell.falls:
        if entry_row is None:
            assert mirror.tiles[tile.id].cell == (from_row, tile.cell.column)
        else:
            assert tile.id not in mirror.tiles
        assert from_row < tile.cell.row
        way = range(from_row if entry_row is None else entry_row, tile.cell.row)
        assert not any((row, tile.cell.column) in scooters for row in way)


@every_seed
def test_refused_moves_and_looking_ahead_never_change_a_game(seed):
    undisturbed = played_out(random_setup(seed), seed)
    game, rng = CampaignGame(undisturbed.setup, seed), Random(seed)
    for move in undisturbed.history:
        before = state(game), game.tiles
        for _ in range(10):
            cell = Cell(rng.randint(-1, 12), rng.randint(-1, 12))
            beside = cell.step(*rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1))))
            for wrong in (Swap(cell, beside), Booster(Special.FIRECRACKER, cell)):
                if not game.is_legal(wrong):
                    with pytest.raises(IllegalMoveError):
                        game.play(wrong)
        swap = rng.choice(game.legal_swaps())
        game.outlook(swap)
        game.cells_cleared_by(swap)
        game.fork(seed).play(swap)
        assert (state(game), game.tiles) == before
        game.play(move)
    assert (state(game), game.history) == (state(undisturbed), undisturbed.history)


@every_seed
def test_an_outlook_equals_the_first_pass(seed):
    played = played_out(random_setup(seed), seed)
    game = CampaignGame(played.setup, seed)
    for move in played.history:
        if isinstance(move, Booster):
            game.play(move)
            continue
        outlook, marked, needed = game.outlook(move), game.cells_cleared_by(move), dict(game.needed)
        first = passes(game.play(move))[0]
        gone = Counter(tile.kind for tile in first.removed)
        assert marked == tuple(sorted(tile.cell for tile in first.removed))
        assert outlook == (
            (gone & Counter(needed)).total(),
            gone.total() - gone[SCOOTER],
            gone[SCOOTER],
            tuple(made.special.kind for made in first.made),
        )


@every_seed
def test_a_seed_and_its_moves_replay_exactly_with_events_or_without(seed):
    setup = random_setup(seed)
    game, again, silent = (CampaignGame(setup, seed, events=events) for events in (True, True, False))
    for move, events in turns(game):
        assert (again.play(move), silent.play(move)) == (events, ())
        assert state(silent) == state(game)
    record = record_of(game)
    restored = restore(replace(record, setup=json.loads(json.dumps(record.setup))))
    assert (state(restored), restored.tiles, restored.setup) == (state(game), game.tiles, setup)


def test_a_fork_knows_nothing_of_the_games_stream():
    position = CampaignGame(random_setup(0), 0)
    setup, swap = replace(position.setup, board=position.rows), position.legal_swaps()[0]
    forks = [CampaignGame(setup, seed, as_it_stands=True).fork(5) for seed in (1, 2)]
    for fork in forks:
        fork.play(swap)
    assert state(forks[0]) == state(forks[1])

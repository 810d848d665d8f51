"""What holds in every game, tried on seeded random boards with every obstacle."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.rules.campaign import ALL, Booster, CampaignGame, Cleared, Delivered, Grown, Outcome, Tap
from game.rules.events import Shuffled
from game.rules.grid import VOID, cells_of
from tests.support.boards import ALL_FOODS, KINDS, SIGNS, passes, random_move, random_obstacle_setup
from tests.support.event_follower import EventFollower
from tests.support.scanning import has_match, legal_swaps

SEEDS = (*range(40), 259, 273)
every_seed = pytest.mark.parametrize("seed", SEEDS)


def moves_of(game):
    """The caller plays each one."""
    rng = Random(game.seed)
    while not game.is_over:
        yield random_move(game, rng)


def state(game):
    return game.rows, game.layers, game.moves_left, game.still_needed, game.outcome, replace(game.tally)


def held(game, tiles):
    wrapped = game.obstacles.get("wrap", ())
    return {tile for tile in tiles if SIGNS[tile.kind] in "SabcYT" or tile.cell in wrapped}


@every_seed
def test_every_deal_and_turn_ends_full_and_stable_with_the_moves_that_a_scan_finds(seed):
    game = CampaignGame(random_obstacle_setup(seed), seed)
    assert not game.is_over
    for move in moves_of(game):
        assert not has_match(game.rows)
        assert [tile.cell for tile in game.tiles] == [at for at, p in cells_of(game.setup.board) if p != VOID]
        assert all(game.rows[row][column] in ALL_FOODS for row, column in game.obstacles.get("wrap", ()))
        taps = {Tap(tile.cell) for tile in game.tiles if tile.kind > 6 and game.setup.grand_combos}
        assert set(game.legal_moves()) == legal_swaps(game.rows, game.obstacles.get("wrap", ())) | taps
        game.play(move)
    assert (game.outcome is Outcome.WON) == (not any(game.still_needed.values()))


@every_seed
def test_events_lose_and_double_no_tile_and_count_every_goal(seed):
    game = CampaignGame(random_obstacle_setup(seed), seed)
    mirror, counted = EventFollower(game.rows, game.tiles), Counter()
    depths = {name: dict(cells_of(rows)) for name, rows in game.layers.items()}
    for move in moves_of(game):
        fixed_before = held(game, game.tiles)
        for event in game.play(move):
            before = set(mirror.tiles.values())
            mirror.apply(event)
            after = set(mirror.tiles.values())
            assert len({tile.cell for tile in after}) == len(after)
            match event:
                case Cleared():
                    assert before >= set(event.removed)
                    assert len({(hit.obstacle, hit.cell) for hit in event.damaged}) == len(event.damaged)
                    counted.update(tile.kind for tile in event.removed if tile.kind in ALL_FOODS)
                    counted.update(hit.counted for hit in event.damaged)
                    for hit in (hit for hit in event.damaged if hit.obstacle in depths):
                        depths[hit.obstacle][hit.cell] -= 1
                        assert depths[hit.obstacle][hit.cell] == hit.layers
                case Delivered():
                    counted[event.counted] += len(event.tiles)
                case Shuffled():
                    assert held(game, before) | {tile for tile in before if tile.kind < 0} <= after
        assert set(mirror.tiles.values()) == set(game.tiles)
        assert depths == {name: dict(cells_of(rows)) for name, rows in game.layers.items()}
        still_fixed = {tile.id: tile.cell for tile in held(game, game.tiles)}
        assert all(still_fixed.get(tile.id, tile.cell) == tile.cell for tile in fixed_before)
        standing = {KINDS[name]: len(cells) for name, cells in game.obstacles.items()}
        assert game.needed == {
            kind: standing.get(kind, 0) if count == ALL else max(0, count - counted[kind])
            for kind, count in game.setup.goals.items()
        }


def test_the_seeds_reach_the_rare_turns():
    seen = Counter()
    for seed in SEEDS:
        game = CampaignGame(random_obstacle_setup(seed), seed)
        for move in moves_of(game):
            events = game.play(move)
            seen.update(type(event) for event in events)
            if any(isinstance(event, Shuffled) for event in events) and game.obstacles.get("wrap"):
                seen["a shuffle with wraps"] += 1
        seen["overrun"] += game.is_overrun
    assert all(seen[rare] for rare in (Delivered, Grown, "a shuffle with wraps", "overrun"))


@every_seed
def test_a_game_plays_the_same_without_events_and_a_fork_leaves_it_alone(seed):
    setup = random_obstacle_setup(seed)
    game, silent = CampaignGame(setup, seed), CampaignGame(setup, seed, events=False)
    for move in moves_of(game):
        before, forks = state(game), (game.fork(7), silent.fork(7))
        for each in forks:
            each.play(move)
        assert state(game) == state(silent) == before
        assert state(forks[0]) == state(forks[1])
        game.play(move)
        silent.play(move)
    assert state(game) == state(silent)


@every_seed
def test_an_outlook_and_a_preview_equal_the_first_pass(seed):
    game = CampaignGame(random_obstacle_setup(seed), seed)
    for move in moves_of(game):
        if isinstance(move, Booster):
            game.play(move)
            continue
        outlook, marked, needed = game.outlook(move), game.cells_cleared_by(move), game.still_needed
        first = passes(game.play(move))[0]
        assert set(marked) == {each.cell for each in (*first.removed, *first.damaged)}
        gone = Counter(tile.kind for tile in first.removed if tile.kind > 0)
        assert (outlook.needed, outlook.tiles) == ((gone & Counter(needed)).total(), gone.total())
        names = [hit.obstacle.replace("tree", "envelope") for hit in first.damaged]
        assert outlook.goal_hits == sum(bool(needed.get(KINDS[name])) for name in names)
        assert outlook.other_hits == sum(not needed.get(KINDS[name]) and name != "envelope" for name in names)

import json
from collections import Counter
from dataclasses import replace

import pytest

from game.rules.events import IllegalMoveError
from game.rules.scoops import Awarded, Ended, Flavour, Gift, PlaceGift, ScoopsGame, Serve, Wait, parse_move
from tests.support.records import record_of, restore
from tests.support.scoops_rounds import path, play_round, position, setup, snake

TOP = path((0, 0), (0, 1), (0, 2))


def one_flavour(seed=1, **changes):
    return ScoopsGame(setup(flavours={Flavour.MANGO: 1}, **changes), seed)


def points(game, at, cells=TOP):
    before = game.score
    game.play(Serve(at, cells))
    return game.score - before


def test_the_scoring_example():
    game = one_flavour()
    moves = (0, snake(4)), (1800, TOP), (3900, path((9, 3))), (7900, TOP)
    assert [points(game, *move) for move in moves] == [4, 6, 15, 3]


@pytest.mark.parametrize(("at", "scored"), [(380 + 3000, 6), (380 + 3001, 3)])
def test_exactly_three_seconds_continue_a_streak_whose_clock_waits_for_the_lock(at, scored):
    game = one_flavour()
    points(game, 0)
    assert points(game, at) == scored


def test_the_multiplier_stops_at_five_and_lapses():
    game = one_flavour()
    assert [points(game, 1000 * n) for n in range(7)] == [3, 6, 9, 12, 15, 15, 15]
    assert (game.multiplier(9380), game.multiplier(9381)) == (5, 1)


def test_the_first_move_starts_the_clock_and_each_wave_locks_the_input():
    game = one_flavour()
    assert not game.is_legal(Serve(5, TOP))
    points(game, 0)
    assert not game.is_legal(Serve(379, TOP))
    assert game.is_legal(Serve(380, TOP))


def test_a_chain_released_before_the_end_scores_and_none_after():
    game = one_flavour()
    points(game, 0)
    assert not game.is_legal(Serve(120_000, TOP))
    assert points(game, 119_999) == 3
    assert game.play(Wait(120_000)) == (Ended(6),)
    assert not game.is_legal(Wait(120_000))


def test_a_relaxed_round_has_no_clock_and_ends_with_its_last_match():
    game = one_flavour(level="relaxed")
    for number in range(50):
        assert not game.is_over
        points(game, number * 10**6)
    assert game.is_over


def test_the_bar_carries_its_overflow_and_waits_for_the_slot():
    game = one_flavour(bar_points=8)
    points(game, 0)
    assert (game.bar, game.slot) == (3, None)
    assert not game.is_legal(PlaceGift(500))
    assert game.play(Serve(500, TOP))[-1] == Awarded(game.slot)
    assert game.bar == 1
    first = game.slot
    assert not any(isinstance(event, Awarded) for event in game.play(Serve(1000, TOP)))
    assert (game.bar, game.slot) == (10, first)
    placed, awarded = game.play(PlaceGift(1500))
    assert (placed.gift.kind, awarded.gift, game.bar) == (first, game.slot, 2)
    assert (game.score, game.matches, game.streak_left(1500)) == (18, 3, 2880)


def test_the_bars_gift_follows_its_weights_and_never_lands_on_a_gift():
    drawn = Counter()
    for seed in range(300):
        gifts = {(row, column): "L" for row in range(1, 9) for column in range(5)}
        game = position(gifts, seed, bar_points=5)
        game.play(Serve(0, path((8, 0))))
        drawn[game.slot] += 1
        assert game.play(PlaceGift(380))[0].replaced.kind in tuple(Flavour)
    assert Gift.FULL not in drawn
    for gift, share in zip(Gift, (35, 25, 20, 13, 7), strict=False):
        assert drawn[gift] / 3 == pytest.approx(share, abs=6)


def test_a_record_restores_the_round_with_its_clock_and_its_random_stream():
    game = ScoopsGame(setup(), 11)
    moves = play_round(game)
    for _ in range(25):
        next(moves)
    for pause in (100, 200):
        game.play(Wait(game.now + pause))
    record = record_of(game)
    assert sum("wait" in move for move in record.moves) == 1
    twin = restore(replace(record, setup=json.loads(json.dumps(record.setup))))
    twin.cells_cleared_by(twin.first_playable())
    assert (twin.now, twin.setup) == (game.now, game.setup)
    assert list(play_round(twin)) == list(moves)


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": 0},
        {"rows": "ten"},
        {"flavours": {}},
        {"flavours": {"mint": 1}},
        {"gifts": None},
        {"bar_points": 0},
    ],
)
def test_a_damaged_record_is_refused(damage):
    record = record_of(one_flavour())
    with pytest.raises(ValueError, match="setup of scoops"):
        restore(replace(record, setup={**record.setup, **damage}))


def test_moves_are_short_texts():
    for text in ("0 3,2>3,3>4,4", "1800 9,0", "20 gift", "120000 wait"):
        assert str(parse_move(text)) == text
    for text in ("", "3,2>3,3", "-1 wait", "5 3,2>", "1.5 gift"):
        with pytest.raises(IllegalMoveError):
            parse_move(text)

"""What help does to a game's medal and to its place in the records."""

import pytest

from game.content.common.medals import Medal
from game.profile.market import market_stars
from game.rules.tray import Buy, Order
from tests.support.sessions import open_session
from tests.support.tray_boards import PUZZLE


def start(store, level="medium", seed=7, **choices):
    return open_session("tray", store, level=level, seed=seed, fresh=True, choices=choices)


def give(session, *helps):
    for kind in helps:
        if kind == "hint":
            session.find_hint(lambda advice: None)
        elif kind == "buy":
            session.store.set_value("tray.coins", 2)
            session.play(Buy(1))
        else:
            session.play(session.known_way[0])
            session.play(kind)


def clear(session):
    for move in session.file.deal(session.game.seed).solution:
        session.play(move)
    return session


@pytest.mark.parametrize(
    ("helps", "medal"),
    [
        ((), Medal.GOLD),
        ((Order.UNDO,), Medal.SILVER),
        ((Order.RESTART,), Medal.SILVER),
        (("hint",), Medal.BRONZE),
        (("buy",), Medal.BRONZE),
    ],
)
def test_a_cleared_tray_earns_a_medal_and_its_stars(store, helps, medal):
    give(session := start(store), *helps)
    assert session.medal is Medal.NONE
    assert (clear(session).medal, market_stars(store)) == (medal, int(medal))
    assert [best.helped for best in session.records()] == [bool(helps)]


def test_giving_up_and_free_swaps_earn_none(store):
    start(store).play(Order.GIVE_UP)
    assert not clear(start(store, free_swaps="on")).profile.medals()


def test_a_hint_is_remembered_when_the_game_is_resumed_and_counts_once_in_one_place(store):
    give(start(store), "hint", "hint")
    assert open_session("tray", store).help_used == (1, 0, 0)


def test_records_rank_by_help_and_then_by_moves(store):
    moves = {}
    for seed, helps in enumerate([("hint", Order.UNDO), (), ("hint",), (), ()]):
        give(session := start(store, seed=seed), *helps)
        moves[seed] = len(clear(session).game.plays)
    unhelped = sorted((0, moves[seed]) for seed in (1, 3, 4))
    assert unhelped[0] < unhelped[-1]
    assert [best.tiebreaks for best in session.records()] == [*unhelped, (1, moves[2]), (2, moves[0])]


def test_a_released_record_stays_and_comes_after_one_that_is_ranked(store):
    store.set_value("tray.bests.medium/off", [[0, "3"], [4, "5"]])
    assert [best.game_id for best in clear(start(store)).records()] == ["7", "3", "5"]


def test_a_puzzle_pays_once_and_only_when_it_is_empty(store):
    session = start(store, str(PUZZLE))
    session.play(Order.GIVE_UP)
    coins = [session.coins_won, *(clear(start(store, str(PUZZLE), seed)).coins_won for seed in (1, 2))]
    assert coins == [0, 1, 0]

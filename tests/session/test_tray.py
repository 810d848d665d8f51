from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.profile.store import Store
from game.profile.tray import TrayProfile
from game.rules.events import IllegalMoveError
from game.rules.tray import Buy, Drop, Order, TrayGame
from tests.support.sessions import open_session, session_on
from tests.support.tray_boards import setup_of


def play_down_to(store, game, left):
    """Follows the solution until so few are left, and gives up. Returns the coins won."""
    session = session_on(game, store, choices={"level": "small"})
    for swap in game.deal.solution:
        if game.left > left:
            session.play(swap)
    if game.left:
        session.play(Order.GIVE_UP)
    return session.coins_won


def test_a_deal_pays_each_coin_once_and_a_better_result_pays_the_difference(open_store):
    store = open_store()
    assert play_down_to(store, TrayGame(setup_of(), 7), 25) == 0
    assert play_down_to(store, TrayGame(setup_of(), 7), 9) == 1
    store.close()
    wallet = TrayProfile(store := open_store())
    assert [play_down_to(store, TrayGame(setup_of(), 7), left) for left in (9, 0, 0, 9)] == [0, 2, 0, 0]
    assert play_down_to(store, TrayGame(setup_of(), 8), 0) == 3
    assert (wallet.coins, wallet.cleared("small/off"), wallet.cleared("large/off")) == (6, 2, 0)


def test_free_swaps_pay_nothing_and_use_up_nothing(store):
    assert play_down_to(store, TrayGame(setup_of(free_swaps=True), 7), 0) == 0
    assert play_down_to(store, TrayGame(setup_of(), 7), 0) == 3


@pytest.mark.parametrize(("coins", "move"), [(1, Buy(1)), (2, Buy(6)), ("many", Buy(1)), (-4, Buy(1))])
def test_a_refused_purchase_changes_nothing(store, coins, move):
    store.set_value("tray.coins", coins)
    game = TrayGame(setup_of(), 7)
    with pytest.raises(IllegalMoveError):
        session_on(game, store).play(move)
    assert (store.value("tray.coins"), game.history) == (coins, [])


STEPS = [*["solve", "solve", "buy", "drop", "swap", "resume", "deal"], *Order]


def move_for(step, number, game):
    if step == "solve":
        return [swap for swap in game.deal.solution if game.is_legal(swap)][:1]
    if step == "buy":
        return [Buy(1 + number % 4)]
    moves = game.legal_swaps() if step == "swap" else game.position.drops() if step == "drop" else [step]
    return moves and [moves[number % len(moves)]]


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 23)), min_size=25, max_size=60))
def test_no_order_of_play_makes_or_loses_a_coin_or_a_bought_spare(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("save")
    store = Store.open(folder)
    store.set_value("tray.coins", 5)
    best, spent, bought = {}, 0, Counter()

    def deal(number):
        """A game that is close to the results that pay."""
        game = TrayGame(setup_of(), number % 3)
        game = TrayGame(game.setup, game.seed, game.deal.solution[: -1 - number % 2])
        bought.clear()
        return session_on(game, store)

    session = deal(0)
    for step, number in steps:
        if step == "deal":
            session = deal(number)
        elif step == "resume":
            store.close()
            store = Store.open(folder)
            session = deal(number) if session.game.is_over else open_session("tray", store)
        else:
            game = session.game
            for move in move_for(step, number, game):
                try:
                    session.play(move)
                except IllegalMoveError:
                    continue
                if isinstance(move, Buy):
                    spent += 2
                    bought[move.kind] += 1
                if game.is_over:
                    best[game.seed] = min(game.left, best.get(game.seed, 99))
        earned = sum((left < 10) + (left < 5) + (left == 0) for left in best.values())
        assert TrayProfile(store).coins == 5 + earned - spent >= 0
        assert Counter(session.game.position.spares) == rack_after(session.game, bought)
    store.close()


def rack_after(game, bought):
    """What was bought, with what the standing moves earned, less what they dropped."""
    position = game.line[0]._replace(spares=tuple(sorted(bought.elements())))
    for move in game.plays:
        assert not isinstance(move, Drop) or move.kind in position.spares
        position = position.after(move)
    return Counter(position.spares)

"""Games that rules version 1 played. If one changes, so do players' saves and replays.

Never edit these figures: raise spec.rules_version, and keep the older rules for older records.
"""

from collections import Counter
from dataclasses import replace
from zlib import crc32

import pytest

from game.content.campaign.spec import spec
from game.rules.campaign import CampaignGame, Outcome
from tests.support.boards import drawn, open_setup, setup_of, tidy
from tests.support.records import record_of, restore

THREE_FOODS = {1: 3, 2: 2, 5: 2}
SETUPS = {
    "plain": open_setup(weights={1: 18, 2: 18, 3: 18, 4: 18, 5: 24, 6: 18}),
    "shaped": setup_of("#_____# / _HV_RD_ / __F_D__ / S_#_#_S / _______ / #SS_SS#", refill=(1, 1, 1, 2)),
    "cascading": open_setup(9, 9, weights=THREE_FOODS, moves=6, allow_initial_matches=True),
    "cramped": setup_of("___#_ / ___#_ / _S_#_"),
    "festival": open_setup(
        6, 6, weights={1: 1, 2: 1, 3: 1, 4: 1}, festival_combos=True, specials_clear_scooters=True
    ),
}


def play_out(setup, seed):
    """Returns the game and every board that it passed through."""
    game = CampaignGame(setup, seed)
    boards = [drawn(game.rows)]
    while game.outcome is Outcome.PLAYING:
        swaps = sorted(game.legal_swaps())
        game.play(swaps[(seed + 7 * game.moves_left) % len(swaps)])
        boards.append(f"{drawn(game.rows)} {game.collected}")
    return game, boards


def figures(setup):
    """A checksum of every board in twelve games, with the shuffles and capped cascades that it covers."""
    checksum, totals = 0, Counter()
    for seed in range(-2, 10):
        game, boards = play_out(setup, seed)
        checksum = crc32("".join(boards).encode(), checksum)
        totals.update(shuffles=game.tally.shuffles, caps=game.tally.cascade_caps)
    return checksum, totals["shuffles"], totals["caps"]


def test_one_game_from_deal_to_end():
    game, boards = play_out(SETUPS["shaped"], 1)
    assert spec.rules_version == 1
    assert boards[0] == tidy("#16523# / 3HV4RD5 / 11F6D35 / S1#3#5S / 2661146 / #SS3SS#")
    assert drawn(game.rows) == tidy("#65332# / 5616252 / 5542653 / 14#3#43 / 6136615 / #SS3SS#")
    assert game.collected == {1: 15, 2: 17, 3: 16, 4: 14, 5: 11, 6: 11}


@pytest.mark.parametrize(
    ("name", "pinned"),
    [
        ("plain", (4164331477, 0, 0)),
        ("shaped", (4273632598, 12, 0)),
        ("cascading", (4160356640, 3, 3)),
        ("cramped", (2400622250, 134, 0)),
        ("festival", (1058443107, 0, 0)),
    ],
)
def test_many_games(name, pinned):
    assert figures(SETUPS[name]) == pinned


@pytest.mark.parametrize("change", [{"game": "tray"}, {"rules_version": 2}, {"setup": {"board": 3}}])
def test_a_record_of_other_rules_is_refused(change):
    record = record_of(CampaignGame(SETUPS["plain"], 1))
    with pytest.raises(ValueError, match="this is"):
        restore(replace(record, **change))

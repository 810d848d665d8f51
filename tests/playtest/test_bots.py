from collections import Counter

import pytest

from game.content.campaign.playtest_tuning import PlaytestTuning
from game.playtest.bots import POINT, greedy_move, random_move, score
from game.playtest.expert import Expert
from game.playtest.trial import Trial
from game.rules.campaign import Booster, CampaignGame, Outcome, Swap, parse_move
from game.rules.rng import Rng
from tests.support.boards import open_setup, position, setup_of

TUNING = PlaytestTuning.load()
EXPERT = Expert(TUNING.expert)
each_bot = pytest.mark.parametrize("bot", [random_move, greedy_move, EXPERT])


@pytest.mark.parametrize(
    ("picture", "move", "settings", "points"),
    [
        ("112/..1", "0,2>1,2", {}, 0.15),
        ("112/..1", "0,2>1,2", {"goals": {1: 9}}, 3.15),
        ("112/..1", "0,2>1,2", {"goals": {1: 2}}, 2.15),
        ("112/SS1", "0,2>1,2", {}, 4.15),
        ("1121/..1.", "0,2>1,2", {}, 1.15),
        ("1121/..1.", "0,2>1,2", {"moves": 1}, 0.15),
        ("1./1./21/1.", "2,0>2,1", {}, 1.15),
        ("1121/#.1#/..1.", "0,2>0,3", {}, 1.4),
        ("11./121", "1,1>1,2", {}, 1.65),
        ("11211/..1..", "0,2>1,2", {}, 4.2),
    ],
)
def test_greedys_scores(picture, move, settings, points):
    assert score(position(picture, **settings), parse_move(move)) / POINT == points


def choices(bot, game, times=60):
    return Counter(str(bot(game, Rng(seed))) for seed in range(times))


def test_greedy_takes_the_best_score_then_the_lower_row_then_any():
    picture = "1121#####/#########/3323#2232"
    assert set(choices(greedy_move, position(picture, goals={1: 5}))) == {"0,2>0,3"}
    assert set(choices(greedy_move, position(picture))) == {"2,2>2,3", "2,7>2,8"}


def test_random_picks_evenly():
    counts = choices(random_move, position("1121#####/#########/3323#2232"), times=600)
    assert len(counts) == 3
    assert all(160 < count < 240 for count in counts.values())


@each_bot
def test_no_bot_sees_the_coming_refills(bot):
    rows = CampaignGame(open_setup(), 3).rows
    picture = "/".join("".join(map(str, row)) for row in rows)
    games = [position(picture, seed=seed, goals={1: 20}, refill=(seed,) * 9) for seed in range(1, 7)]
    assert len({bot(game, Rng(0)) for game in games}) == 1


@each_bot
def test_thinking_leaves_the_game_as_it_was(bot):
    setup = open_setup(moves=6)
    played = Trial(setup, bot).play(0, TUNING.boosters)
    again = CampaignGame(setup, played.seed)
    for move in played.history:
        again.play(move)
    assert (again.rows, again.outcome) == (played.rows, Outcome.LOST)


def test_expert_beats_greedy_and_greedy_beats_random():
    setup = open_setup(6, 6, moves=8, goals={1: 9})
    random, greedy, expert = (Trial(setup, bot).wins(range(60)) for bot in (random_move, greedy_move, EXPERT))
    assert random + 6 <= greedy <= expert - 6


def test_boosters_go_in_before_the_last_swaps():
    history = Trial(open_setup(moves=7)).play(0, TUNING.boosters).history
    assert [type(move) for move in history] == [Swap, Swap] + [Booster, Swap] * 5
    assert tuple(move.special for move in history[2::2]) == TUNING.boosters.kit


def test_no_booster_is_wasted_on_a_cell_with_no_neighbour():
    setup = setup_of("____#_/____##/____#_", moves=5)
    games = [Trial(setup).play(number, TUNING.boosters) for number in range(10)]
    assert {move.cell[1] for game in games for move in game.history if isinstance(move, Booster)} <= {
        0,
        1,
        2,
        3,
    }

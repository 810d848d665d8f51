import pickle
from collections import Counter
from dataclasses import replace

import pytest

from game.content.campaign.playtest_tuning import Band, PlaytestTuning
from game.content.stage import Difficulty, Stage
from game.jobs import Jobs
from game.playtest import gate, trial
from game.playtest.estimate import Estimate, estimate_win_rate
from game.playtest.simulation import Simulation
from game.playtest.totals import Totals, play_batch
from game.playtest.trial import Trial
from game.profile.attempts import Loss
from game.rules.campaign import CampaignGame, Outcome
from tests.support.boards import open_setup, passes, position, random_setup, setup_of

TUNING = PlaytestTuning.load()
SETUP = setup_of("_____/_____/__S__/_____/#___S", moves=7, goals={1: 6, 2: 4})
GAMES = 40


def figures_of(setup, games=GAMES, bot="greedy", **stage):
    stages = {"a.yaml": Stage({"en": "A", "vi": "A"}, Difficulty.HARD, setup, **stage)}
    return next(Simulation(TUNING, games, bot).run(stages, Jobs()))


@pytest.fixture(scope="module")
def figures():
    return figures_of(SETUP)


@pytest.fixture(scope="module")
def games():
    return [Trial(SETUP).play(number) for number in range(GAMES)]


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_the_interval_is_wilsons(wins, games, low, high):
    assert Estimate.of(wins, games) == pytest.approx((wins / games, low, high, games), abs=1e-4)


def test_no_interval_reads_as_certain():
    assert [Estimate.of(wins, 5000).interval for wins in (0, 5000)] == ["0–1%", "99–100%"]


def test_the_quick_estimate_is_the_playtests_own_and_can_be_sent_to_a_process(figures):
    function, setup = pickle.loads(pickle.dumps((estimate_win_rate, SETUP)))
    assert function(setup, GAMES) == figures.win_rate


def test_counts_are_those_of_the_games(figures, games):
    data = figures.to_json()
    won = [game for game in games if game.outcome is Outcome.WON]
    assert 0 < len(won) < GAMES
    assert data["win_rate"] == len(won) / GAMES
    assert data["turns"] == sum(len(game.history) for game in games)
    assert data["moves_left"] == Counter(game.moves_left for game in won)
    assert data["shuffles_per_game"] == sum(game.tally.shuffles for game in games) / GAMES
    assert data["specials_made_per_game"] == sum(game.tally.specials_made for game in games) / GAMES
    assert data["specials_fired_per_game"] == sum(game.tally.specials_fired for game in games) / GAMES
    assert data["unmet_goals"]["banh_mi"] == sum(game.needed[1] > 0 for game in games)
    left = Counter((any(game.needed.values()), game.scooters_left > 0) for game in games)
    causes = {
        "goals": left[True, False],
        "scooters": left[False, True],
        "goals_and_scooters": left[True, True],
    }
    assert data["losses"] == {**causes, "dead_board": 0}
    undone = sum(sum(game.needed.values()) + game.scooters_left for game in games)
    assert figures.progress[-1] == pytest.approx(1 - undone / (12 * GAMES))


def test_the_heat_map_counts_what_the_events_clear(figures, games):
    cleared = Counter()
    for played in games:
        game = CampaignGame(SETUP, played.seed)
        for move in played.history:
            for event in passes(game.play(move)):
                cleared.update(tile.cell for tile in event.removed if tile not in event.scooters)
    assert figures.totals.clears == cleared
    assert figures.heat[1][3] == cleared[1, 3] / GAMES


def test_lost_games_play_on_to_show_the_moves_that_they_needed(figures):
    late = figures.totals.late_wins
    assert 7 < min(late) <= max(late) <= 14
    assert late.total() + figures.never_won == figures.totals.losses.counts.total()


def test_the_gain_from_boosters_is_that_of_playing_every_game_with_them(figures):
    boosted = [Trial(SETUP).play(number, TUNING.boosters) for number in range(GAMES)]
    assert figures.totals.boosted_wins == sum(game.outcome is Outcome.WON for game in boosted)
    assert figures.totals.boosters_used == sum(game.tally.boosters for game in boosted)
    assert figures.booster_gain > 0


def test_typical_games_are_median_ones(figures, games):
    typical = figures.typical_games()
    lengths = sorted(len(game.history) for game in games if game.outcome is Outcome.WON)
    assert len(typical["win"].history) == lengths[(len(lengths) - 1) // 2]
    assert (typical["win"].outcome, typical["loss"].outcome) == (Outcome.WON, Outcome.LOST)


def test_totals_are_the_same_however_the_games_are_split(figures):
    totals = Totals()
    for numbers in (range(33, GAMES), range(1), range(1, 33)):
        totals += play_batch(Trial(SETUP), TUNING.boosters, numbers)
    assert totals == figures.totals


def test_seeds_and_purposes_share_no_game_unless_the_stage_fixes_its_seed():
    trials = [Trial(SETUP), Trial(SETUP, seed=1), Trial(SETUP, seed=-1), Trial(SETUP, purpose="search")]
    assert len({each.begin(number)[0].seed for each in trials for number in range(10)}) == 40
    assert {game.seed for game in figures_of(SETUP, 4, seed=5).typical_games().values()} == {5}


@pytest.mark.parametrize("seed", range(20))
def test_every_bot_copes_with_any_stage(seed):
    setup = replace(random_setup(seed), goals={min(random_setup(seed).weights): 9})
    for bot in ("random", "greedy", "expert"):
        data = figures_of(replace(setup, moves=min(setup.moves, 4)), 1, bot).to_json()
        assert data["wins"] + sum(data["losses"].values()) == 1


def failures(figures, **totals):
    changed = replace(figures, band=Band(low=0, high=1), totals=replace(figures.totals, **totals))
    return gate.failures(changed, TUNING.gate.model_copy(update={"probes": 3}))


def test_the_gate_passes_a_sound_stage_up_to_its_limits(figures):
    assert failures(figures, shuffles=GAMES, cascade_caps=2) == []


def test_the_gate_names_each_failure(figures):
    assert "1.025 shuffles a game" in failures(figures, shuffles=GAMES + 1)[0]
    assert "cut off at the cap" in failures(figures, shuffles=0, cascade_caps=3)[0]
    assert "no shuffle could mend" in failures(figures, shuffles=0, causes=Counter([Loss.DEAD_BOARD]))[0]
    assert "only 9 of the 10 games" in failures(figures_of(SETUP, 9))[0]
    assert (
        "outside the 99–100%" in gate.failures(replace(figures, band=Band(low=0.99, high=1)), TUNING.gate)[0]
    )
    assert failures(figures_of(open_setup(moves=2), 10)) == ["no game was won without boosters"]
    (unlosable,) = failures(figures_of(open_setup(moves=99, goals={1: 1}), 10))
    assert "no game was lost" in unlosable


@pytest.mark.parametrize(
    ("picture", "words"), [("1112/2231", "starts with a match"), ("123", "no legal move")]
)
def test_the_gate_inspects_deals(figures, monkeypatch, picture, words):
    monkeypatch.setattr(trial, "CampaignGame", lambda *_, **__: position(picture))
    (failure,) = failures(figures, shuffles=0)
    assert words in failure

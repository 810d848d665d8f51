from dataclasses import replace
from itertools import pairwise

import pytest

from game.content.campaign.checks import MAX_WEIGHT, check_setup
from game.content.campaign.playtest_tuning import TuneTuning
from game.content.stage import parse_stage
from game.jobs import Jobs
from game.playtest.estimate import estimate_win_rate
from game.playtest.levers import Goals, Moves, Weights
from game.playtest.trial import Trial
from game.playtest.tuner import Tuner
from tests.support.boards import open_setup

TUNER = Tuner(TuneTuning(glance=40, games=120, tolerance=0.02), Jobs())
EVEN = dict.fromkeys(range(1, 7), 18)
SETUP = open_setup(5, 5, moves=5, goals={1: 6}, weights=EVEN)


@pytest.mark.parametrize(("lever", "field"), [(Moves, "moves"), (Weights, "weights")])
@pytest.mark.parametrize("target", [0.2, 0.8])
def test_the_proposal_holds_on_other_games_and_changes_one_thing(lever, field, target):
    proposal = TUNER.propose(lever(SETUP), target)
    assert proposal.in_reach
    assert estimate_win_rate(proposal.setup, 200).rate == pytest.approx(target, abs=0.12)
    assert proposal.setup != SETUP
    assert replace(proposal.setup, **{field: getattr(SETUP, field)}) == SETUP


@pytest.fixture
def played(monkeypatch):
    """Each move is worth 5 points of win rate, exactly. Gives the purposes and moves that were tried."""
    tried = []

    def wins(trial, numbers):
        tried.append((trial.purpose, trial.setup.moves))
        return sum(number % 20 < trial.setup.moves for number in numbers)

    monkeypatch.setattr(Trial, "wins", wins)
    return tried


@pytest.mark.parametrize(("target", "moves"), [(0.26, 5), (0.51, 10), (0.54, 11), (0.1, 2), (1, 20)])
def test_it_takes_the_nearest_step_and_confirms_it_on_fresh_seeds(played, target, moves):
    assert TUNER.propose(Moves(SETUP), target).setup.moves == moves
    assert {step for purpose, step in played if purpose != "search"} == {moves}


def test_a_step_that_only_looked_nearer_is_not_proposed(monkeypatch):
    def wins(trial, numbers):
        rate = 0.25 if trial.setup.moves >= 5 else 0.2 if trial.purpose == "search" else 0.15
        return sum(number % 20 < 20 * rate for number in numbers)

    monkeypatch.setattr(Trial, "wins", wins)
    proposal = TUNER.propose(Moves(SETUP), 0.22)
    assert (proposal.setup, proposal.confirmed.rate, proposal.in_reach) == (SETUP, 0.25, True)


def test_the_present_rate_gets_all_its_games(played):
    assert TUNER.propose(Moves(SETUP), 0.9).before.games == TUNER.tuning.games


def test_a_target_beyond_the_lever_is_not_claimed(played):
    proposal = TUNER.propose(Moves(SETUP), 0)
    assert (proposal.in_reach, proposal.setup.moves, proposal.confirmed.rate) == (False, 1, 0.05)


def test_goals_keep_their_proportions_and_the_other_foods_stay():
    lever = Weights(replace(SETUP, goals={1: 5, 2: 5}, weights={**EVEN, 1: 20, 2: 10}))
    assert lever.at(15).weights == {**EVEN, 1: 30, 2: 15}
    assert lever.at(-15).weights == {**EVEN, 1: 10, 2: 5}


def test_small_weights_are_scaled_up_to_give_fine_steps():
    assert Weights(open_setup(goals={1: 5})).at(1).weights == {**EVEN, 1: 19}


@pytest.mark.parametrize("goals", [{}, {1: 5}, {1: 5, 2: 9}, {1: 5, 2: 9, 3: 1}])
@pytest.mark.parametrize("weights", [(1, 1, 1), (1, 90, 9), (MAX_WEIGHT, 9000, 5000)])
def test_every_step_is_a_valid_stage_and_goes_one_way(goals, weights):
    lever = Weights(replace(SETUP, goals=goals, weights=dict(enumerate(weights, 1))))
    steps = sorted({lever.lowest, lever.lowest // 2, lever.highest // 2, lever.highest} - {0})
    ladder = [lever.at(step).weights.values() for step in steps]
    assert all(1 <= weight <= MAX_WEIGHT for rung in ladder for weight in rung)
    assert all(sum(lower) < sum(upper) for lower, upper in pairwise(ladder))


def test_goal_counts_keep_their_proportions():
    lever = Goals(replace(SETUP, goals={1: 20, 2: 10}))
    assert (lever.at(15).goals, lever.at(-15).goals) == ({1: 10, 2: 5}, {1: 30, 2: 15})


def test_goal_counts_stay_within_what_check_allows():
    setup = parse_stage(
        "version: 1\nname: A\ndifficulty: easy\nmoves: 9\nlegend: {A: steamer, N: coconut}\n"
        "goals: {steamer: 2, coconut: all, pho: 9000}\nboard: |\n  ooooo\n  ooNoo\n  AoAoA\n",
        "a.yaml",
    ).setup
    lever = Goals(setup)
    hardest, easiest = lever.at(lever.lowest), lever.at(lever.highest)
    assert (list(hardest.goals.values()), list(easiest.goals.values())) == ([3, "all", 9999], [1, "all", 1])
    assert not check_setup(hardest)

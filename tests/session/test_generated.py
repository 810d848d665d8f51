from datetime import date

import pytest

from game.content.campaign.chef_tuning import ChefTuning
from game.content.daily import DailyTuning
from game.content.games import STALLS
from game.content.stage import Difficulty, parse_stage
from game.profile.chef import ChefProfile
from game.profile.daily import DailyProfile
from game.profile.market import market_stars
from game.profile.stages import StageProfile
from game.session.campaign import best_move
from tests.support.campaign_moves import stage_text
from tests.support.sessions import open_session

DAY = date(2026, 12, 30)
EASY = parse_stage(stage_text("oooooo " * 6, goals="{pho: 9}", more="stars: [1, 2]"), "a.yaml")
HOPELESS = parse_stage(stage_text("oooooo " * 6, moves=1), "a.yaml")


@pytest.fixture
def chef(store):
    return ChefProfile(store, ChefTuning.load())


def play_out(session):
    while move := best_move(session.game):
        session.play(move)


def test_the_chef_follows_results_unless_the_player_chooses(store, chef):
    labels = []
    for stage in (*[EASY] * 3, HOPELESS, *[EASY] * 12):
        play_out(open_session("chef", store, given_stage=stage, fresh=True, seed=1))
        labels.append(chef.label()[0])
    assert ("".join(labels), chef.wins()) == ("eemeemmmhhhvvvvv", 15)
    chef.choose(Difficulty.MEDIUM)
    assert chef.label() is Difficulty.MEDIUM
    assert StageProfile(store).results() == {}


def test_a_first_stage_of_each_label_is_ready_and_is_served_once(store, chef):
    assert [chef.in_stock(label).difficulty for label in Difficulty] == list(Difficulty)
    stage = chef.in_stock(Difficulty.HARD)
    open_session("chef", store, given_stage=stage, fresh=True)
    assert (chef.lacking(), chef.in_stock(Difficulty.HARD)) == ([Difficulty.HARD], None)
    assert open_session("chef", store).stage == stage == chef.last_stage()


@pytest.mark.parametrize("route", ["chef", "daily_stage"])
def test_a_stage_that_is_tried_again_can_still_be_shared(store, route):
    launch = open_session(route, store, given_stage=EASY).restart_launch()
    assert open_session(route, store, **vars(launch)).stage == EASY


def test_a_challenge_counts_with_its_best_stars(store):
    profile = DailyProfile(store)
    assert [profile.record(DAY, "link", stars) for stars in (2, 1, 2, 3)] == [True, False, False, True]
    assert market_stars(store) == 3


def test_obstacles_stay_met_when_the_lessons_are_brought_back(store, chef):
    for lesson in ("swap", "lamp", "tree"):
        StageProfile(store).mark_taught(lesson)
    assert set(chef.obstacles_met()) == {"lamp", "tree"}
    StageProfile(store).forget_lessons()
    assert set(chef.obstacles_met()) == {"lamp", "tree"}


def test_a_challenge_counts_once_for_its_own_day_and_displaces_no_game(store):
    for day in (None, DAY, date(2026, 12, 29)):
        session = open_session(
            "campaign" if day is None else "daily_stage", store, given_stage=EASY, day=day, seed=1
        )
        session.play(best_move(session.game))
    session = open_session("daily_stage", store, day=DAY, seed=1)
    assert (session.resumed, len(session.game.history)) == (True, 1)
    play_out(session)
    play_out(open_session("daily_stage", store, given_stage=EASY, day=DAY, seed=1))
    profile = DailyProfile(store)
    assert (profile.results(), market_stars(store)) == ({"2026-12-30": {"campaign": 3}}, 3)
    assert profile.is_waiting(date(2026, 12, 29), "campaign")
    assert store.saved_game("campaign").in_progress


@pytest.mark.parametrize("game", STALLS)
def test_a_stalls_challenge_is_the_same_whatever_the_player_last_chose(open_store, tmp_path, game):
    fresh, used = open_store(tmp_path / "a"), open_store(tmp_path / "b")
    options = open_session(game, used).options()
    open_session(
        game, used, choices={name: values[-1] for name, values in options.items()}, remembers=True, fresh=True
    )
    for choices in DailyTuning.load().stalls[game]:
        first, second = (
            open_session(game, store, day=DAY, seed=5, choices=choices, fresh=True) for store in (fresh, used)
        )
        assert first.replay().record == second.replay().record
        assert choices.items() <= first.choices.items()


def test_a_medal_does_a_stalls_challenge(store):
    session = open_session("2048", store, day=DAY, seed=4, choices={"level": "3x3"})
    while not session.medal:
        assert not session.has_met_challenge
        session.play(min(session.game.legal_slides(), key=["left", "down", "right", "up"].index))
    assert (session.has_met_challenge, DailyProfile(store).results()) == (True, {"2026-12-30": {"2048": 1}})
    assert store.saved_game("2048") is None

from contextlib import closing
from functools import partial

import pytest

from game.content.campaign.journey_tuning import Gift, JourneyTuning
from game.content.replay import dump_replay, load_replay
from game.profile.attempts import Ending, read_attempts
from game.profile.store import Store
from game.rules.campaign import Boosted, Booster, CampaignGame, Cleared, ExtraMoves, Outcome, Special
from game.rules.events import IllegalMoveError
from game.rules.grid import Cell
from game.session.campaign import best_move
from tests.support.journey import (
    HOPELESS,
    MOVE,
    NEAR_MISS,
    SECOND_MOVE,
    THREE_STARS,
    TWO_STARS,
    install_journey,
)
from tests.support.records import restore
from tests.support.sessions import open_session

TUNING = JourneyTuning.load()


@pytest.fixture
def journey(tmp_path, monkeypatch):
    return partial(install_journey, tmp_path / "stages", monkeypatch)


def play(store, stage, *moves):
    session = open_session("journey", store, stage=stage, fresh=True)
    for move in moves or (MOVE,):
        session.play(move)
    return session


def open_numbers(session):
    return [stage.number for stage in session.profile.open_stages(session.pack)]


def with_an_envelope(store, stages):
    """Six stars open the first, which holds a Row Popper and extra moves."""
    play(store, stages[1])
    return play(store, stages[2])


def test_stars_go_by_the_moves_left_and_only_a_stages_best_counts(store, journey):
    stages = journey(THREE_STARS, TWO_STARS)
    assert play(store, stages[1]).stars == 3
    assert play(store, stages[2], MOVE, SECOND_MOVE).stars == 2
    assert play(store, stages[1]).profile.stars() == 5


def test_an_envelope_opens_once_and_fills_only_the_journeys_belt(store, journey):
    stages = journey(THREE_STARS, THREE_STARS)
    assert (play(store, stages[1]).gifts, open_session("journey", store).profile.stars_to_envelope()) == (
        (),
        3,
    )
    assert play(store, stages[2]).gifts == TUNING.envelopes[0] == (Gift.ROW_POPPER, Gift.EXTRA_MOVES)
    again = play(store, stages[2])
    assert again.gifts == ()
    assert (sum(again.profile.inventory().values()), again.profile.extra_moves()) == (1, 1)
    assert not any(open_session("campaign", store).profile.inventory().values())


def test_the_journey_and_the_campaign_each_keep_a_game(store, journey):
    stages = journey(TWO_STARS)
    campaign = open_session("campaign", store)
    campaign.play(best_move(campaign.game))
    rows = play(store, stages[1]).game.rows
    assert open_session("campaign", store).game.rows == campaign.game.rows
    assert open_session("journey", store).game.rows == rows


def test_stages_open_in_order_and_three_losses_open_the_next(store, journey):
    stages = journey(THREE_STARS, HOPELESS, THREE_STARS, THREE_STARS)
    assert open_numbers(open_session("journey", store)) == [1]
    assert open_numbers(play(store, stages[1])) == [1, 2]
    assert [play(store, stages[2]).next_stage for _ in range(2)] == [None, None]
    third_loss = play(store, stages[2])
    assert (open_numbers(third_loss), third_loss.next_stage.number) == ([1, 2, 3], 3)
    assert third_loss.profile.next_stage(third_loss.pack).number == 2
    session = play(store, stages[3])
    assert session.profile.next_stage(session.pack).number == 4
    assert play(store, stages[4]).next_stage.number == 2


def test_giving_up_is_no_step_towards_a_skip(store, journey):
    stages = journey(TWO_STARS, THREE_STARS)
    for _ in range(TUNING.losses_to_skip):
        (session := play(store, stages[1])).abandon()
    assert open_numbers(session) == [1]


@pytest.mark.parametrize("help_used", ["none", "idle hint", "bulb", "booster"])
def test_gold_is_for_a_win_with_no_help(store, journey, help_used):
    stages = journey(THREE_STARS, THREE_STARS, THREE_STARS)
    with_an_envelope(store, stages)
    session = open_session("journey", store, stage=stages[3])
    if help_used == "idle hint":
        assert session.game.is_legal(session.idle_hint())
    elif help_used == "bulb":
        assert session.ask_for_hint() == best_move(session.game)
    elif help_used == "booster":
        session.play(Booster(Special.ROW_POPPER, Cell(3, 3)))
    session = open_session("journey", store, stage=stages[3])  # Closing the window forgets nothing.
    session.play(MOVE)
    assert session.profile.results()["journey/3"].gold == (help_used in ("none", "idle hint"))


def test_a_near_miss_waits_in_the_save_and_extra_moves_win_it(open_store, journey, tmp_path):
    stages = journey(THREE_STARS, THREE_STARS, NEAR_MISS)
    with closing(open_store()) as store:
        with_an_envelope(store, stages)
        assert play(store, stages[3]).offer == ExtraMoves(5)
        assert "journey/3" not in open_session("journey", store).profile.results()
    session = open_session("journey", store := open_store())
    session.play(session.offer)
    assert (session.game.outcome, session.game.moves_left, session.profile.extra_moves()) == (
        Outcome.PLAYING,
        5,
        0,
    )
    session.play(SECOND_MOVE)
    result = session.profile.results()["journey/3"]
    assert (result.won, result.gold, result.attempts, result.best_moves_left) == (True, False, 1, 0)
    (tmp_path / "game.yaml").write_text(dump_replay(session.replay()), encoding="utf-8")
    assert restore(load_replay(tmp_path / "game.yaml").record).outcome is Outcome.WON


@pytest.mark.parametrize("answer", ["decline", "abandon"])
def test_an_offer_that_is_not_taken_is_one_loss_and_costs_nothing(store, journey, answer):
    stages = journey(THREE_STARS, THREE_STARS, NEAR_MISS)
    with_an_envelope(store, stages)
    session = play(store, stages[3])
    getattr(session, answer)()
    assert [attempt.outcome for attempt in read_attempts(store)[2:]] == [Ending.LOST]
    assert (session.offer, session.profile.extra_moves(), store.saved_game("journey")) == (None, 1, None)


def test_no_offer_without_a_near_miss_or_without_stock(store, journey):
    stages = journey(THREE_STARS, THREE_STARS, HOPELESS, NEAR_MISS)
    assert play(store, stages[4]).offer is None
    with_an_envelope(store, stages)
    session = play(store, stages[3])
    assert session.offer is None
    with pytest.raises(IllegalMoveError):
        session.play(ExtraMoves(5))
    assert session.profile.extra_moves() == 1


def test_extra_moves_come_once_a_game_and_earn_no_stars(store, journey):
    weights = "weights: {pho: 1, banh_mi: 1, banh_xeo: 900, ca_phe_trung: 900, goi_cuon: 900, rau_muong: 900}"
    stages = journey(THREE_STARS, THREE_STARS, f"moves: 1\ngoals: {{pho: 3, banh_mi: 3}}\n{weights}")
    with_an_envelope(store, stages)
    store.set_value("journey.extra_moves", 2)
    session = play(store, stages[3], MOVE, ExtraMoves(5))
    while move := best_move(session.game):
        session.play(move)
    assert (session.game.outcome, session.offer, session.profile.extra_moves()) == (Outcome.LOST, None, 1)
    session.about["stars"] = (1, 2)
    assert session.stars_with(4) == 1


def test_extra_moves_are_legal_only_when_the_moves_have_run_out(store, journey):
    game = CampaignGame(open_session("journey", store, stage=journey(NEAR_MISS)[1]).game.setup, 1)
    assert not game.is_legal(ExtraMoves(5))
    game.play(MOVE)
    assert (game.is_legal(ExtraMoves(5)), game.is_legal(ExtraMoves(0))) == (True, False)


def test_the_finale_fires_a_special_for_each_spare_move_and_changes_no_result(store, journey):
    session = play(store, journey(THREE_STARS)[1])
    saved = Store.snapshot(store.folder).value("campaign.results")
    events = session.finale()
    placed = {event.special.id for event in events if isinstance(event, Boosted)}
    (cleared,) = (event for event in events if isinstance(event, Cleared))
    assert placed == {tile.id for tile in cleared.spent}
    assert (len(placed), session.stars, session.game.specials) == (3, 3, ())
    assert store.value("campaign.results") == saved


def test_a_lesson_follows_its_script_and_ends_when_the_player_leaves_it(store, journey):
    lesson = f'{TWO_STARS}\nlesson: [{{text: One, move: "{MOVE}"}}, {{text: Two, move: "{SECOND_MOVE}"}}]'
    stage = journey(lesson)[1]
    session = open_session("journey", store, stage=stage)
    assert session.lesson_step == ({"en": "One", "vi": "One"}, MOVE)
    session.play(MOVE._make(reversed(MOVE)))
    assert open_session("journey", store).lesson_step.move == SECOND_MOVE
    session.abandon()
    assert play(store, stage, SECOND_MOVE).lesson_step is None

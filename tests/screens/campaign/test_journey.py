"""The Journey through its real screens."""

from functools import partial

import pytest

from game.rules.campaign import Outcome
from game.screens.campaign_data import journey_profile
from game.session.campaign import best_move
from game.session.launch import Launch
from tests.support.campaign_moves import assert_scene_is_the_rules
from tests.support.journey import (
    HOPELESS,
    MOVE,
    NEAR_MISS,
    SECOND_MOVE,
    THREE_STARS,
    TWO_STARS,
    install_journey,
)


@pytest.fixture
def journey(tmp_path, monkeypatch):
    return partial(install_journey, tmp_path / "stages", monkeypatch)


def press(player, target, device="mouse"):
    player.choose(target, device)
    player.settle()


def finish(player, stage, *moves):
    if stage:
        player.show("journey", launch=Launch(stage=stage, fresh=True))
    for move in moves or (MOVE,):
        player.click(*move)
        player.settle(step=0.2)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_way_from_the_first_arrival_to_the_festival(open_game, journey, device):
    journey(*[THREE_STARS] * 4)
    player = open_game()
    player.show("journey_map")
    assert "Chapter 1 of 2" in player.texts()
    press(player, "go", device)
    press(player, player.screen.lanterns[1], device)
    assert player.top.LAYOUT == "journey_map"  # It is locked.
    press(player, player.screen.lanterns[0], device)
    for number in (1, 2, 3):
        assert player.screen.session.stage_id == f"journey/{number}"
        finish(player, None)
        assert_scene_is_the_rules(player.screen)
        assert player.top.stars.earned == 3
        press(player, "next", device)
    assert "Chapter 2 of 2" in player.texts()
    press(player, "go", device)
    assert "9" in player.texts()
    press(player, player.screen.lanterns[0], device)
    finish(player, None)
    press(player, "next", device)
    assert any("Hà Giang to Cần Thơ" in text for text in player.texts())
    press(player, "map", device)
    assert (player.top.LAYOUT, player.top.nodes["finale"].shown) == ("journey_map", True)


def test_a_win_shows_the_envelope_that_it_opened(open_game, journey):
    stages, player = journey(THREE_STARS, THREE_STARS), open_game()
    finish(player, stages[1])
    assert "Stars to open it: 3" in player.texts()
    finish(player, stages[2])
    player.wait_until(lambda: "A red envelope!" in player.texts(), step=0.1)
    assert "+5" in player.texts()


def test_any_press_skips_the_finale(open_game, journey):
    player = open_game()
    screen = player.show("journey", launch=Launch(stage=journey(THREE_STARS)[1]))
    player.click(*MOVE)
    player.wait_until(lambda: screen.director.beat_name == "ending")
    player.act("confirm")
    assert player.top.LAYOUT == "journey_win"
    assert_scene_is_the_rules(screen)


def test_the_offer_comes_back_after_closing_and_then_plays_on(open_game, journey):
    stages, player = journey(THREE_STARS, THREE_STARS, NEAR_MISS), open_game()
    for stage in stages.values():
        finish(player, stage)
    assert "5 more moves" in player.texts()
    player = open_game()
    screen = player.show("journey")
    press(player, "accept")
    assert (player.top, screen.moves.moves) == (screen, 5)
    finish(player, None, SECOND_MOVE)
    assert (screen.game.outcome, player.top.LAYOUT) == (Outcome.WON, "journey_win")

    replay = player.show("campaign", launch=Launch(replay=screen.session.replay()))
    player.wait_until(lambda: player.top is not replay, step=0.2)
    assert player.top.LAYOUT == "win"


def test_declining_the_offer_shows_the_loss(open_game, journey):
    stages, player = journey(THREE_STARS, THREE_STARS, NEAR_MISS), open_game()
    for stage in stages.values():
        finish(player, stage)
    press(player, "decline")
    assert (player.top.LAYOUT, journey_profile(player.context).extra_moves()) == ("journey_lose", 1)


def test_the_third_loss_offers_a_skip_and_the_festival_waits_for_that_stage(open_game, journey):
    stages, player = journey(HOPELESS, THREE_STARS), open_game()
    journey_profile(player.context).visit("terraces")
    for losses in (2, 1):
        finish(player, stages[1])
        assert any(text.endswith(f"skip this stage: {losses}") for text in player.texts())
    finish(player, stages[1])
    press(player, "skip")
    finish(player, None)
    press(player, "next")
    assert player.screen.session.stage_id == "journey/1"


def test_there_is_no_boost(open_game, journey):
    stages, player = journey(HOPELESS), open_game()
    player.show("journey", launch=Launch(stage=stages[1]))
    press(player, "pause")
    assert "Boost" not in player.texts()
    press(player, "resume")
    finish(player, None)
    assert "Boost" not in player.texts()


def test_the_bulb_says_what_it_costs_before_it_shows_the_best_move(open_game, journey):
    player = open_game()
    screen = player.show("journey", launch=Launch(stage=journey(TWO_STARS)[1]))
    player.click("hint")
    assert (screen.tutorial.hinted, screen.session.is_helped) == (None, False)
    player.click("hint")
    assert (screen.tutorial.hinted, screen.session.is_helped) == (best_move(screen.game), True)


def test_the_stars_in_reach_follow_the_moves(open_game, journey):
    player = open_game()
    screen = player.show("journey", launch=Launch(stage=journey(TWO_STARS)[1]))
    assert screen.stars.earned == 3
    finish(player, None)
    assert screen.stars.earned == 2


def test_a_stages_lesson_is_spoken_and_pointed_out(open_game, journey):
    stages = journey(f'{TWO_STARS}\nlesson: [{{text: One, move: "{SECOND_MOVE}"}}, {{text: Two}}]')
    player = open_game()
    screen = player.show("journey", launch=Launch(stage=stages[1]))
    player.click("hint")
    assert ("One" in player.texts(), screen.tutorial.hinted, screen.session.is_helped) == (
        True,
        SECOND_MOVE,
        False,
    )
    finish(player, None, SECOND_MOVE)
    assert "Two" in player.texts()
    press(player, "understood")
    assert "Two" not in player.texts()

"""What the campaign's screens say is true."""

import numpy as np
import pytest

from game.content.stage import find_stage
from game.rules.campaign import Special
from game.rules.grid import Cell
from game.screens.campaign_data import campaign_profile
from game.session.campaign import best_move
from game.session.launch import Launch
from tests.support.campaign_moves import make_a_move, open_stage
from tests.support.sessions import open_session
from tests.support.wins import winning_seed

WARNING = "A booster helps, but a gold lantern is only for a win without one."


def win(player, stage):
    session = open_session(
        "campaign", player.context.store, stage=find_stage(str(stage)), seed=winning_seed(stage)
    )
    while swap := best_move(session.game):
        session.play(swap)


def test_the_map_opens_at_the_stage_that_was_left(open_game):
    player = open_game()
    open_stage(player, 21)
    player.click("pause", "leave")
    player.settle()
    assert {"5 / 5", "21"} <= set(player.texts())
    assert player.top.focus.current.entry.number == 21


def test_progress_tells_a_stage_in_progress_from_one_not_played(open_game):
    player = open_game()
    open_stage(player, 7)
    make_a_move(player)
    player.show("map").show_progress()
    assert (player.texts().count("In progress"), player.texts().count("Not played")) == (1, 24)


def test_the_text_on_a_gold_card_stands_out_from_it(open_game):
    player = open_game((1920, 1080))
    win(player, 1)
    player.show("map").show_progress()
    player.wait(1, 0.1)
    picture = player.picture()
    for label in (
        node for node in player.top.walk() if getattr(node, "text", "").startswith(("Latest", "Best"))
    ):
        patch = player.pixels_in(picture, (label.bounds.x - 30, label.bounds.y), 26)
        luminance = (patch / 255) ** 2.2 @ np.array([0.2126, 0.7152, 0.0722])
        assert (np.percentile(luminance, 90) + 0.05) / (luminance.min() + 0.05) > 4.5
    assert "Latest: won" in player.texts()


def test_a_booster_warns_of_the_gold_lantern_and_its_tip_goes_with_the_drop(open_game):
    player = open_game()
    campaign_profile(player.context).claim_boost()
    screen = open_stage(player, 1)
    slot = screen.belt.slots[Special.FIRECRACKER]
    player.click(slot)
    assert {WARNING, "Firecracker"} <= set(player.texts())
    player.act("back")
    assert WARNING not in player.texts()

    player.drag(slot, Cell(2, 2))
    player.settle()
    assert screen.game.tally.boosters == 1
    assert not {WARNING, "Firecracker"} & set(player.texts())
    player.click(slot)
    assert WARNING not in player.texts()


def test_a_stage_that_is_gold_already_has_nothing_to_lose(open_game):
    player = open_game()
    campaign_profile(player.context).claim_boost()
    win(player, 1)
    screen = open_stage(player, 1)
    player.click(screen.belt.slots[Special.FIRECRACKER])
    assert screen.belt.picked
    assert WARNING not in player.texts()


@pytest.mark.parametrize("seed", range(12))
def test_the_first_lesson_shows_three_in_a_line(open_game, seed):
    screen = open_game().show("campaign", launch=Launch(seed=seed))
    rows, columns = zip(*screen.game.cells_cleared_by(screen.tutorial.hinted), strict=True)
    assert sorted((len(set(rows)), len(set(columns)))) == [1, 3]
    assert not screen.game.outlook(screen.tutorial.hinted).made

"""Choosing a level of a book, going on to the next, and the medals on show."""

import pytest

from game.content.common.medals import Medal
from game.session.launch import Launch
from tests.support.scoops_moves import make_a_move

ROUND = """
version: 1
name: Round {number}
rows: 4
columns: 4
matches: 1
flavours: {{coconut: 1, mango: 1, ube: 1}}
medals: {{bronze: 1, silver: 2, gold: 9000}}
"""


@pytest.fixture
def player(open_game, own_home):
    folder = own_home / "stages" / "My Pack" / "scoops"
    folder.mkdir(parents=True)
    for number in range(1, 21):
        (folder / f"{number}.yaml").write_text("rows: [" if number == 17 else ROUND.format(number=number))
    player = open_game((320, 180))
    player.show("scoops", launch=Launch(from_menu=True))
    return player


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_level_is_picked_won_and_followed_by_the_next_that_works(player, device):
    player.choose("levels", device)
    assert {"My Pack", "Round 1", "Round 15", "Medals: 0 of 20     Gold: 0"} <= set(player.texts())
    player.choose("next", device)
    player.choose(player.top.cards[0], device)
    player.settle()
    assert player.screen.session.level == "own/my_pack/scoops/16"

    make_a_move(player)
    player.wait_until(lambda: player.top is not player.screen, step=0.1)
    assert "New: Silver medal!" in player.texts()
    player.choose(player.top.buttons["play"], device)
    player.settle()
    assert player.screen.session.level == "own/my_pack/scoops/18"

    player.screen.choose_game()
    player.choose("levels", device)
    assert {"Medals: 1 of 20     Gold: 0", "Round 18"} <= set(player.texts())


def test_a_broken_level_says_why_and_starts_nothing(player):
    player.click("levels", "next")
    assert "Has a fault" in player.texts()
    player.click(player.top.cards[1])
    assert "17.yaml:1" in player.router.notices.label.text
    assert player.top.LAYOUT == "stall_levels"


def test_progress_opens_from_a_stall_and_counts_every_game(player):
    player.screen.session.profile.award("relaxed", Medal.SILVER)
    player.click("progress")
    shown = set(player.texts())
    assert {"Stars for the market: 2", "2/6", "0/300", "Won: 0 of 25     Gold lanterns: 0"} <= shown
    assert {"The Journey", "The Campaign", "Scoop Rush", "Lantern Link", "Clear the Tray", "2048"} <= shown
    player.click(player.top.nodes["games"].children[0].children[-1])
    player.settle()
    assert player.screen.LAYOUT == "2048"

"""The book of puzzles, through the real scene."""

from game.content.common.medals import Medal
from game.session.launch import Launch
from tests.support.tray_moves import assert_scene_is_the_rules, open_tray, play


def test_a_puzzle_shows_its_idea_and_a_win_leads_on_through_the_book(open_game):
    player = open_game((320, 180))
    screen = open_tray(player, "puzzles/02")
    assert screen.label("note_text").text == screen.session.file.idea_in("en")
    assert_scene_is_the_rules(screen)
    for swap in screen.session.file.written_way:
        play(player, swap)
        player.settle()
    assert screen.session.profile.medals() == {"puzzles/02": Medal.GOLD}
    replay = screen.session.replay()
    player.click(player.top.buttons["play"])
    player.settle()
    assert player.screen.session.level == "puzzles/03"
    player.click("deal")
    player.settle()
    assert player.top.levels[:3] == ["puzzles/01", "puzzles/02", "puzzles/03"]
    assert "1 of 90" in player.top.label("totals").text
    watched = player.show("tray", launch=Launch(replay=replay))
    player.wait_until(lambda: watched.game.is_over, step=0.1)
    assert (watched.game.left, watched.session.wallet.coins) == (0, 1)

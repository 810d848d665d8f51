"""No game in progress is lost without a word."""

import pytest

from game.screens.launch import Launch
from tests.support.campaign_moves import make_a_move, open_stage, stage_text
from tests.support.screens import moves_of, start


def test_the_map_marks_the_waiting_stage_and_asks_before_another(open_game):
    player = open_game()
    open_stage(player, 1)
    make_a_move(player)
    for answer, stage, moves in (("stay", 1, 1), ("end", 2, 0)):
        world = player.show("map")
        assert player.texts().count("In progress") == 1
        player.click(world.lanterns[1])
        assert any("Square Rice Cake is waiting" in text for text in player.texts())
        player.click(answer)
        player.settle()
        assert (player.screen.sitting.number, len(player.screen.game.history)) == (stage, moves)


def test_the_table_of_progress_asks_too(open_game):
    player = open_game()
    open_stage(player, 1)
    make_a_move(player)
    player.show("map")
    player.click("progress")
    player.settle()
    player.click(player.top.nodes["stages"].children[0].children[1])
    assert any("Square Rice Cake is waiting" in text for text in player.texts())


@pytest.mark.parametrize(("answer", "moves_left"), [("stay", 19), ("end", 30)])
def test_the_map_asks_before_an_edited_stage_ends_its_own_waiting_game(open_game, answer, moves_left):
    player = open_game()
    path = player.context.store.folder / "stages" / "own.yaml"
    path.parent.mkdir()
    path.write_text(stage_text("ooooo " * 5, moves=20), encoding="utf-8")
    open_stage(player, path)
    make_a_move(player)
    path.write_text(stage_text("ooooo " * 5, moves=30), encoding="utf-8")
    player.click(player.show("map", near="file:own.yaml").lanterns[0])
    player.click(answer)
    player.settle()
    assert player.screen.game.moves_left == moves_left


@pytest.mark.parametrize("game", ["campaign", "scoops", "link"])
def test_a_game_that_was_restarted_does_not_come_back(open_game, game):
    player = open_game()
    screen = start(player, game)
    moves_of(game).make_a_move(player)
    assert player.context.store.saved_game(game)
    screen.restart()
    player.settle()
    assert player.context.store.saved_game(game) is None


def test_the_menu_flags_a_stall_whose_game_is_waiting(open_game):
    player = open_game()
    player.show("menu")
    assert "Continue" not in player.texts()
    player.show("2048")
    moves_of("2048").make_a_move(player)
    card = player.show("menu").nodes["stall_2048"]
    assert "Continue" in [getattr(node, "text", "") for node in card.walk()]


def test_another_deal_of_the_tray_asks_first_and_pays_what_was_earned(open_game):
    player = open_game()
    screen = player.show("tray", launch=Launch(level="medium", seed=6))
    for swap in screen.game.deal.solution[:-1]:
        screen.make(swap)
        screen.director.finish()
    due = screen.game.setup.coins_for(screen.game.left)
    assert due
    for answer, coins in (("stay", 0), ("end", due)):
        screen.deal_again(9)
        player.click(answer)
        player.settle()
        assert (screen.wallet.coins, player.screen is screen) == (coins, answer == "stay")


def test_typing_the_same_deal_again_can_be_undone(open_game):
    player = open_game()
    screen = player.show("tray", launch=Launch(seed=6))
    moves_of("tray").make_a_move(player)
    player.settle()
    player.click("deal", "start")
    player.settle()
    player.act("redo")
    assert (player.screen, len(screen.game.plays)) == (screen, 1)


def test_hands_that_are_still_playing_do_not_dismiss_a_timed_result(open_game):
    player = open_game()
    screen = player.show("scoops", launch=Launch(seed=1))
    moves_of("scoops").make_a_move(player)
    player.wait_until(lambda: player.top is not screen, limit=130, step=0.25)
    player.act("confirm")
    assert not player.router.leaving
    player.wait(1, step=0.1)
    player.act("confirm")
    assert player.router.leaving

"""No game in progress is lost without a word."""

import pytest

from game.content.games import GAMES, STALLS
from game.content.stage import find_stage
from game.profile.store import Store
from game.session.launch import Launch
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
        player.settle()
        assert any("Square Rice Cake has moves in it" in text for text in player.texts())
        player.click(answer)
        player.settle()
        assert (player.screen.session.listing[1].number, len(player.screen.game.history)) == (stage, moves)


def test_the_table_of_progress_asks_too(open_game):
    player = open_game()
    open_stage(player, 1)
    make_a_move(player)
    player.show("map")
    player.click("progress")
    player.settle()
    player.click(player.top.cards[1])
    player.settle()
    assert any("Square Rice Cake has moves in it" in text for text in player.texts())


@pytest.mark.parametrize(("answer", "moves_left"), [("stay", 19), ("end", 30)])
def test_the_map_asks_before_an_edited_stage_ends_its_own_waiting_game(open_game, answer, moves_left):
    player = open_game()
    path = player.context.store.folder / "stages" / "own.yaml"
    path.parent.mkdir()
    path.write_text(stage_text("ooooo " * 5, moves=20), encoding="utf-8")
    open_stage(player, path)
    make_a_move(player)
    path.write_text(stage_text("ooooo " * 5, moves=30), encoding="utf-8")
    player.click(player.show("map", near="own/own").lanterns[0])
    player.settle()
    player.click(answer)
    player.settle()
    assert player.screen.game.moves_left == moves_left


def moves_saved(game):
    saved = Store.snapshot().saved_game(game)
    return [move for move in saved.record.moves if "wait" not in move] if saved else []


def start_and_move(player, game):
    start(player, game)
    moves_of(game).make_a_move(player)
    player.settle()
    moves = moves_saved(game)
    assert moves
    return moves


def answer(player, game, button, moves):
    """The question must be up, with nothing lost yet."""
    player.settle()
    assert (player.top.LAYOUT, moves_saved(game)) == ("question", moves)
    player.click(button)
    player.settle()
    assert moves_saved(game) == (moves if button == "stay" else [])


@pytest.mark.parametrize("button", ["stay", "end"])
@pytest.mark.parametrize("game", [game for game in GAMES if game != "tray"])  # The Tray's can be undone.
def test_restart_asks_first(open_game, game, button):
    player = open_game()
    moves = start_and_move(player, game)
    player.click("pause", "restart")
    answer(player, game, button, moves)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_no_moves_is_restarted_unasked(open_game, game):
    player = open_game()
    start(player, game)
    player.click("pause", "restart")
    player.settle()
    assert game == player.top.LAYOUT


OTHERS = {
    "campaign": Launch(stage=find_stage("2")),
    "scoops": Launch(level="relaxed"),
    "link": Launch(level="hard"),
    "tray": Launch(level="medium"),
    "2048": Launch(level="5x5"),
}


@pytest.mark.parametrize("by_seed", [True, False], ids=["seed", "level"])
@pytest.mark.parametrize("game", GAMES)
def test_another_seed_level_or_stage_asks_first(open_game, game, by_seed):
    player = open_game()
    moves = start_and_move(player, game)
    before = player.screen.game
    for button in ("stay", "end"):
        player = open_game()
        player.router.show(game, launch=Launch(seed=77) if by_seed else OTHERS[game])
        moves_of(game).assert_scene_is_the_rules(player.screen)
        answer(player, game, button, moves)
        now = player.screen.game
        assert ((now.seed, now.setup) == (before.seed, before.setup)) == (button == "stay")
    assert now.seed == 77 if by_seed else now.setup != before.setup


@pytest.mark.parametrize("game", STALLS)
def test_changing_the_game_asks_first_from_the_pause_and_from_a_replay(open_game, game):
    player = open_game()
    moves = start_and_move(player, game)
    replay = player.screen.session.replay()
    player.click("pause", "options", "start")
    answer(player, game, "stay", moves)

    player.show(game, launch=Launch(replay=replay)).choose_game()
    player.click("start")
    answer(player, game, "stay", moves)


@pytest.mark.parametrize("game", GAMES)
def test_watching_and_previewing_never_write(open_game, own_home, game):
    player = open_game()
    start_and_move(player, game)
    replay = player.screen.session.replay()

    player = open_game(store=Store())
    before = {path: path.read_bytes() for path in own_home.iterdir()}
    screen = player.show(game, launch=Launch(replay=replay))
    player.wait_until(lambda: screen.session.next_move is None, step=0.1)
    player.click("pause", "restart")
    player.settle()

    player = open_game(watch=True)
    player.router.show(game, launch=OTHERS[game])
    player.settle()
    moves_of(game).make_a_move(player)
    player.settle()
    assert player.top.game.history
    assert "Preview: nothing is saved" in player.texts()
    player.context.store.close()
    assert {path: path.read_bytes() for path in own_home.iterdir()} == before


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
        screen.play(swap)
        screen.director.finish()
    due = screen.game.setup.coins_for(screen.game.left)
    assert due
    for answer, coins in (("stay", 0), ("end", due)):
        screen.deal_again(9)
        player.click(answer)
        player.settle()
        assert (screen.session.wallet.coins, player.screen is screen) == (coins, answer == "stay")


def test_typing_the_same_deal_again_can_be_undone(open_game):
    player = open_game()
    screen = player.show("tray", launch=Launch(seed=6))
    moves_of("tray").make_a_move(player)
    player.settle()
    player.click("deal", "start")
    player.settle()
    player.act("redo")
    assert (player.screen, len(screen.game.plays)) == (screen, 1)


def test_a_2048_that_is_over_or_has_no_move_is_not_flagged(open_game):
    player = open_game()
    player.show("2048")
    player.show("menu")
    assert "Continue" not in player.texts()
    screen = player.show("2048", launch=Launch(level="3x3", seed=4))
    while not screen.game.is_over:
        moves_of("2048").make_a_move(player)
    player.show("menu")
    assert "Continue" not in player.texts()

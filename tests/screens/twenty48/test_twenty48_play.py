import shutil
import time
from pathlib import Path

import pytest

from game.content.replay import load_replay
from game.rules.twenty48 import Direction, Outcome, Request, Setup, Twenty48Game
from game.session.launch import Launch
from tests.support.records import restore
from tests.support.twenty48_moves import assert_scene_is_the_rules, heaviest_moment, make_a_move, open_on

FIXTURES = Path(__file__).parents[2] / "fixtures" / "2048"
LONE = ((0, 0, 0, 0), (0, 8, 0, 0), (0, 0, 0, 0), (0, 0, 0, 0))
NEARLY_WON = ((1024, 1024, 64), (256, 0, 32), (8, 0, 16))
NEARLY_OVER = ((512, 128, 64), (16, 32, 256), (0, 8, 32))


def check_scene(player):
    player.settle()
    assert_scene_is_the_rules(player.screen)


def wait_for_hint(player):
    deadline = time.monotonic() + 60
    while player.context.jobs.busy:
        assert time.monotonic() < deadline
        time.sleep(0.005)
        player.wait()


def test_every_way_to_slide_slides(open_game):
    player = open_game()
    screen = open_on(player, *LONE)
    ways = {"left": "ah", "right": "dl", "up": "wk", "down": "sj"}
    for direction, letters in ways.items():
        right, down = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[direction]
        # The clicked arrow comes first: keys must still slide once a button has had the focus.
        player.click(direction, "undo")
        for key in (f"arrow_{direction}", *letters):
            player.tap(key, "z")
        for button in (f"dpad_{direction}", f"stick_{direction}"):
            player.tap(button, "ltrigger", device="gamepad")
        player.drag((0, 0), (200 * right + 40 * down, 200 * down + 40 * right))
        player.click("undo")
    assert screen.game.history == [move for way in ways for move in (way, Request.UNDO) * 7]
    check_scene(player)


@pytest.mark.parametrize(("pixels", "moves"), [(9, []), (10, ["right"])])
def test_a_swipe_is_ten_pixels_even_if_it_then_leaves_the_window(open_game, pixels, moves):
    player = open_game()
    screen = open_on(player, *LONE)
    player.drag((0, 0), (pixels / player.kit.viewport.scale, 0), (-1e6, -1e6))
    assert screen.game.history == moves


def test_a_held_key_repeats_and_a_held_stick_does_not(open_game):
    player = open_game()
    for device, name, repeats in (("keyboard", "arrow_left", True), ("gamepad", "stick_left", False)):
        screen = open_on(player, *LONE)
        player.app.translator.button(device, name, down=True)
        player.wait(0.6)
        player.app.translator.button(device, name, down=False)
        assert (screen.game.slides > 1) == repeats


def test_a_burst_of_keys_gives_the_same_game_as_slow_play(open_game):
    player = open_game()
    keys = ["left", "left", "down", "right", "down", "down", "up", "left"] * 5
    expected = Twenty48Game(Setup(), 4)
    for key in map(Direction, keys):
        if expected.is_legal(key):
            expected.play(key)
    for gap in (0, 0.05, 0.15, 0.4):
        player.context.store.drop_game("2048")
        screen = player.router.show("2048", launch=Launch(seed=4))
        for key in keys:
            player.act(key)
            if gap:
                player.wait(gap, gap)
        assert (screen.game.history, screen.game.rows) == (expected.history, expected.rows)
        check_scene(player)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_game_goes_to_a_win_on_past_it_to_game_over_and_back(open_game, device):
    player = open_game()
    screen = open_on(player, *NEARLY_WON)
    slide = player.click if device == "mouse" else lambda way: player.act(way, device=device)
    slide("left")
    slide("right")
    player.wait_until(lambda: player.top is not screen, step=0.1)
    assert screen.game.history == ["left"]
    assert {"You win!", "Score: 2048. Your best yet!"} <= set(player.texts())
    player.choose("keep_going", device)
    while legal := screen.game.legal_slides():
        slide(legal[0])
    player.wait_until(lambda: player.top is not screen, step=0.1)
    assert screen.game.slides > 1
    assert "Game over!" in player.texts()

    last, end = screen.game.history[-1], screen.game.rows
    player.choose("undo", device)
    player.wait(2, 0.1)
    assert player.top is screen
    check_scene(player)
    slide(last)
    assert screen.game.rows == end
    player.wait_until(lambda: player.top is not screen, step=0.1)
    player.choose("again", device)
    assert (player.top.game.score, len(player.top.game.tiles)) == (0, 2)


def test_undo_calls_off_an_ending_that_is_on_its_way(open_game):
    player = open_game()
    screen = open_on(player, *NEARLY_OVER)
    player.act("down")
    player.tap("z")
    player.wait(2, 0.1)
    assert (player.top, screen.game.outcome) == (screen, Outcome.PLAYING)


def test_every_way_to_a_new_game_asks_first(open_game):
    player = open_game()
    screen = open_on(player, *LONE)
    player.act("left")
    game = screen.game
    for clicks in (["new_game"], ["pause", "restart"], ["sizes", "start"]):
        player.click(*clicks)
        assert "Start a new game?" in player.texts()
        player.act("confirm")
        while player.top is not screen:
            player.act("back")
        assert screen.game is game
    player.tap("r")
    player.choose("end", "keyboard")
    assert player.top.game.history == []
    make_a_move(player)
    assert player.top.game.slides == 1


def test_closing_at_any_moment_loses_nothing(open_game):
    player = open_game()
    dealt = player.show("2048").game.rows
    player = open_game()
    assert player.show("2048").game.rows == dealt
    screen = open_on(player, *NEARLY_WON)
    player.act("left")
    rows = screen.game.rows
    player = open_game()
    screen = player.show("2048")
    assert (screen.game.rows, screen.label("best").text) == (rows, "2048")
    player.wait_until(lambda: "You win!" in player.texts(), step=0.1)
    player.act("confirm")
    player = open_game()
    screen = player.show("2048")
    player.wait(2, 0.1)
    assert (player.top, screen.game.kept_going) == (screen, True)


def test_each_board_and_games_with_help_keep_their_own_best(open_game):
    player = open_game()
    screen = open_on(player, (8, 8, 0), (32, 0, 0), (32, 0, 0))
    player.act("left")
    player.tap("z")
    player.act("up")
    assert (screen.label("best_title").text, screen.label("best").text) == ("Best with help", "64")
    assert player.show("2048", launch=Launch(level="3x3", fresh=True)).label("best").text == "16"
    assert player.show("2048", launch=Launch(level="6x6")).label("best").text == "0"


def test_a_hint_comes_from_the_background_and_a_late_one_is_dropped(open_game):
    player = open_game()
    screen = open_on(player, *NEARLY_OVER)
    player.act("hint")
    assert "Thinking…" in player.texts()
    wait_for_hint(player)
    assert (screen.board.hinted, screen.game.assisted) == ("left", True)
    assert "Hint: Slide left" in player.texts()
    player.act("left")
    assert screen.board.hinted is None

    screen = open_on(player, *LONE)
    player.act("hint", "left")
    wait_for_hint(player)
    assert (screen.board.hinted, screen.game.assisted) == (None, False)


def test_a_replay_plays_through_its_win_and_saves_nothing(open_game):
    player = open_game()
    replay = load_replay(FIXTURES / "replay-version-1.yaml")
    screen = player.router.show("2048", launch=Launch(replay=replay))
    player.act("left", "down", "hint")
    player.wait_until(lambda: player.top is not screen, step=0.2)
    assert screen.game.rows == restore(replay.record).rows
    assert "Game over!" in player.texts()
    check_scene(player)
    assert player.context.store.saved_game(screen.LAYOUT) is None
    assert screen.session.profile.bests("4x4") == screen.session.profile.bests("4x4/assisted") == []


def test_watch_follows_a_level_and_outlasts_a_broken_save(open_game, stall_levels):
    path = Path(shutil.copy(FIXTURES / "level-version-1.yaml", stall_levels / "2048" / "4x4.yaml"))
    player = open_game(watch=True)
    screen = player.show("2048", launch=Launch(level="4x4"))
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("goal: 64", "goal: 128"), encoding="utf-8")
    player.wait(0.6, 0.1)
    assert "Join the numbers and get to the 128 tile!" in player.texts()
    path.write_text(text.replace("goal: 64", "goal: 7"), encoding="utf-8")
    player.wait(0.6, 0.1)
    make_a_move(player)
    assert (screen.game.setup.goal, screen.game.slides) == (128, 1)
    assert any("7 is no tile" in text for text in player.texts())


@pytest.mark.parametrize("quality", ["high", "low"])
def test_the_heaviest_moment_leaves_nothing_behind(open_game, quality):
    player = open_game(quality=quality)
    heaviest_moment(player)()
    board = player.screen.board
    player.wait_until(lambda: player.top is not player.screen, step=0.1)
    check_scene(player)
    assert len(board.tile_layer.items) == len(board.views) == 19
    assert not [
        layer for layer in (*board.above.children, *board.below.children) if getattr(layer, "items", True)
    ]


def test_a_whole_game_by_keys_from_the_deal_past_2048_to_game_over(open_game):
    player = open_game()
    record = load_replay(FIXTURES / "whole-game.yaml").record
    screen = player.show("2048", launch=Launch(seed=record.seed))
    for move in record.moves:
        if move == Request.KEEP_GOING:
            player.wait_until(lambda: "You win!" in player.texts(), step=0.1)
            check_scene(player)
        player.act("confirm" if move == Request.KEEP_GOING else move)
        player.wait()
    player.wait_until(lambda: "Game over!" in player.texts(), step=0.1)
    assert screen.session.replay().record == record
    check_scene(player)
    assert screen.session.profile.bests("4x4") == [restore(record).score]

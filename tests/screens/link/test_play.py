"""Lantern Link through the real scene."""

import time

import pytest

from game.rules.grid import Cell
from game.rules.link import Outcome
from game.screens.link.tile import Highlight, LinkTile, Sign
from tests.support.link_boards import game_on
from tests.support.link_moves import assert_scene_is_the_rules, blocked_pair, make_a_move, start


@pytest.fixture
def player(open_game):
    return open_game()


@pytest.fixture
def posed(player):
    def pose(diagram):
        screen = start(player)
        screen.session.game = game_on(diagram)
        screen.rebuild()
        return screen

    return pose


def on_show(screen, kind):
    things = (thing for node in screen.board.walk() for thing in (node, *getattr(node, "items", ())))
    return [thing for thing in things if isinstance(thing, kind)]


@pytest.mark.parametrize(("tiles", "pause"), [("stay", 0.6), ("fall", 0.25), ("fall", 0)])
def test_a_whole_game_with_the_mouse_however_fast(player, tiles, pause):
    screen = start(player, tiles=tiles)
    for taken, pair in enumerate(screen.game.solution, start=1):
        player.click(*pair)
        assert screen.game.pairs_taken == taken
        if pause:
            player.wait(pause, step=0.05)
    player.wait_until(lambda: player.top is not screen, step=0.05)
    assert screen.game.outcome is Outcome.WON
    assert {"All linked!", str(screen.game.score)} <= set(player.texts())
    assert {"select", "link", "link_combo", "win"} <= set(player.sounds())
    assert screen.session.profile.bests(f"easy/{tiles}/standard") == [screen.game.score]
    assert not screen.session.profile.bests(f"easy/{tiles}/strict")
    assert player.context.store.saved_game(screen.LAYOUT) is None


def test_overlapping_moves_leave_the_scene_as_the_rules_have_it(player):
    screen = start(player, "hard", tiles="fall")
    for frames in (0, 1, 5, 13, 17, 22, 30):
        make_a_move(player)
        if frames % 2:
            player.act("special")
        player.wait(frames / 60)
    player.wait_until(lambda: screen.director.is_idle, step=0.05)
    assert_scene_is_the_rules(screen)
    views = on_show(screen, LinkTile)
    assert len(views) == len(screen.game.tiles)
    assert all(view.place == view.cell and (view.scale, view.turn, view.lift) == (1, 0, 0) for view in views)
    assert screen.label("score").text == str(screen.game.score)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_whole_game_with_one_device(player, device):
    screen = start(player, clock="relaxed")

    def go_to(cell):
        for presses in range(48):
            if screen.board.cursor == cell:
                return presses
            player.act("next", device=device)
        raise AssertionError(f"{cell} was passed over")

    player.steer_to("rearrange", device)
    player.act("confirm", device=device)
    assert screen.focus.current is screen.board
    for first, second in screen.game.solution:
        go_to(first)
        player.act("confirm", device=device)
        assert go_to(second) < 8
        player.act("confirm", device=device)
    assert screen.game.outcome is Outcome.WON


def test_a_held_key_stops_at_the_edge(player):
    screen = start(player)
    player.app.translator.button("keyboard", "arrow_down", down=True)
    for _ in range(30):
        player.app.translator.update(0.1)
    assert (screen.focus.current, screen.board.cursor.row) == (screen.board, 5)


def test_a_pair_that_cannot_connect_says_so_even_without_motion(open_game):
    player = open_game(reduced_motion=True)
    screen = start(player)
    player.click(*blocked_pair(screen.game))
    player.wait(0.1)
    assert len(on_show(screen, Sign)) == 2
    assert "No way in two turns" in player.texts()
    assert (player.sounds()[-1], screen.board.picked, screen.game.pairs_taken) == ("refuse", None, 0)

    unlike = next(tile.cell for tile in screen.game.tiles if tile.kind != screen.game.kind_at(Cell(0, 0)))
    player.click(Cell(0, 0), unlike)
    player.wait(0.1)
    assert "Not alike" in player.texts()
    assert screen.board.picked == unlike


def test_no_pick_or_hint_outlives_a_rearrangement(player):
    screen = start(player)
    player.click("hint", Cell(0, 0), "rearrange")
    assert (screen.board.picked, screen.board.hinted) == (None, ())
    assert {view.highlight for view in screen.board.at.values()} == {Highlight.RESTING}


def test_a_dead_board_is_rearranged_and_says_so(player, posed):
    screen = posed("12.3/21.3")
    player.click(Cell(0, 3), Cell(1, 3))
    assert any(screen.game.pairs())
    player.settle()
    assert "No pair connects. Rearranging!" in player.texts()
    assert screen.board.tiles == set(screen.game.tiles)


def test_a_hint_is_paid_for_once_and_there_are_three(player):
    screen = start(player)
    for left in "210":
        player.act("hint", "hint")
        assert screen.label("hints").text == left
        player.click(*screen.board.hinted)
    player.act("hint")
    player.wait(0.1)
    assert (screen.game.pairs_taken, screen.board.hinted) == (3, ())
    assert "No hints left" in player.texts()


def test_a_hard_hint_is_sought_in_the_background_and_costs_nothing_if_overtaken(player, posed):
    screen = posed("12.3/21.3/4..4")
    player.act("hint")
    player.click(Cell(2, 0), Cell(2, 3))
    assert not player.context.jobs.busy
    player.act("hint")
    assert screen.game.hints_left == 3
    player.wait_until(lambda: time.sleep(0.02) or screen.board.hinted)
    assert (screen.game.hints_left, screen.board.hinted) == (2, ((0, 3), (1, 3)))


def test_the_clock_runs_from_the_first_pick_to_a_time_out(player):
    screen = start(player, "hard", clock="strict")
    player.click("hint")
    player.wait(5, step=0.25)
    assert screen.label("time").text == "1:00"
    make_a_move(player)
    player.wait(59.75, step=0.25)
    assert (screen.label("time").text, player.sounds().count("tick")) == ("0:01", 10)
    player.wait(0.25, step=0.25)
    make_a_move(player)
    player.click(Cell(5, 5))
    assert (player.top, screen.game.outcome) == (screen, Outcome.TIMED_OUT)
    player.wait_until(lambda: player.top is not screen, step=0.05)
    assert "Pairs linked: 1 of 60.\nBest combo: ×1." in player.texts()
    assert screen.session.profile.bests("hard/stay/strict") == [10]


def test_losing_the_focus_stops_the_clock_and_hides_the_board(player):
    screen = start(player)
    make_a_move(player)
    player.wait(1, step=0.25)
    player.app.set_focus(False)
    player.wait(100, step=5)
    assert (screen.session.now, on_show(screen, LinkTile)) == (1000, [])
    player.act("pause")
    player.wait(1, step=0.25)
    assert (screen.session.now, len(on_show(screen, LinkTile))) == (2000, 46)


def test_the_sound_button_silences_everything_and_keeps_the_focus(player):
    screen = start(player)
    player.click("mute")
    assert not (player.context.settings.music_on)
    assert not (player.context.settings.effects_on)
    player.act("confirm")
    assert player.context.settings.music_on
    assert screen.focus.current is screen.nodes["mute"]


def test_the_sound_button_leaves_off_what_the_player_turned_off(player):
    player.context.change_settings(music_on=False)
    start(player)
    player.click("mute", "unmute")
    assert (player.context.settings.music_on, player.context.settings.effects_on) == (False, True)

"""The expert board takes the whole window, and stands upright in a tall one."""

import pytest

from game.rules.link import Outcome
from game.session.launch import Launch
from tests.support.link_moves import assert_scene_is_the_rules, make_a_move, start

WIDE, TALL = (640, 360), (360, 640)


@pytest.mark.parametrize(("size", "shape"), [(WIDE, (8, 18)), (TALL, (18, 8))])
def test_its_tiles_are_as_large_as_those_of_hard(open_game, size, shape):
    player = open_game(size)
    of_hard = start(player, "hard").board.cell_pixels
    board = start(player, "expert").board
    assert (board.rows, board.columns) == shape
    assert board.cell_pixels > 0.95 * of_hard


def test_a_whole_game_upright_with_tiles_that_slide(open_game):
    player = open_game(TALL)
    screen = start(player, "expert", tiles="fall")
    assert "Tiles slide right\nPairs add time" in player.texts()
    for taken, pair in enumerate(screen.game.solution):
        if taken in (1, 30):
            player.settle()
            assert_scene_is_the_rules(screen)
        player.click(*screen.board.orientation.cells(pair))
    assert screen.game.outcome is Outcome.WON


def test_the_pick_and_the_hint_outlast_a_change_of_shape_in_the_midst_of_a_move(open_game):
    player = open_game(WIDE)
    screen = start(player, "expert", tiles="fall")
    make_a_move(player)
    player.act("hint", "confirm")
    first, second = screen.board.hinted
    player.resize(*TALL)
    player.wait(0.1)
    assert (screen.board.picked, screen.board.hinted) == (first[::-1], (first[::-1], second[::-1]))
    assert_scene_is_the_rules(screen)
    player.click(screen.board.hinted[1])
    assert screen.game.pairs_taken == 2


def test_a_paused_game_stays_hidden_and_stopped_through_a_change_of_shape(open_game):
    player = open_game(WIDE)
    screen = start(player, "expert")
    make_a_move(player)
    player.act("pause")
    now = screen.session.now
    player.resize(*TALL)
    player.wait(2, step=0.25)
    assert (screen.board.rows, screen.board.tile_layer.shown, screen.session.now) == (18, False, now)


def test_a_replays_controls_hide_none_of_it_in_either_shape(open_game):
    player = open_game(WIDE)
    played = start(player, "expert", tiles="fall")
    for _ in range(3):
        make_a_move(player)
    screen = player.show("link", launch=Launch(replay=played.session.replay()))
    for size in (TALL, WIDE):
        player.resize(*size)
        player.wait(0.1)
        assert not screen.replay_bar.nodes["sheet"].bounds.overlaps(screen.board.extent)
    player.wait_until(lambda: screen.game.pairs_taken == 3 and screen.director.is_idle, step=0.1)
    assert_scene_is_the_rules(screen)

"""The one picture must show just what its parts would."""

import numpy as np
import pytest

from game.content.games import GAMES
from game.scene.render.window import ON_SCREEN
from game.scene.static_layer import StaticLayer
from tests.support.screens import moves_of, start


def differs_from_its_parts(player):
    """The share of pixels that change when the parts are drawn live instead. The picture is then gone."""
    painted = player.picture()
    hidden = [part for part in player.screen.path.find_all_matches("**") if part.is_hidden(ON_SCREEN)]
    assert player.screen.nodes["backdrop"].quad in hidden
    assert player.screen.board.ground.path in hidden
    next(node for node in player.screen.children if isinstance(node, StaticLayer)).remove()
    for part in hidden:
        part.show(ON_SCREEN)
    return (np.abs(painted - player.picture()).max(axis=2) > 32).mean()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(500, 400), (360, 640)], ids=["wide", "tall"])
def test_it_is_true_after_a_move_and_a_resize(open_game, game, size):
    player = open_game(quality="low", reduced_motion=True, captions=True)
    start(player, game)
    player.picture()
    player.resize(*size)
    player.picture()
    moves_of(game).make_a_move(player)
    player.wait(2, step=0.1)
    assert differs_from_its_parts(player) < 0.004


def test_a_panel_that_goes_leaves_no_ghost(open_game):
    player = open_game(quality="low", reduced_motion=True)
    panel = start(player, "campaign").nodes["order"]
    before = player.picture()
    assert panel.quad.is_hidden(ON_SCREEN)
    panel.shown = False
    assert np.abs(player.picture() - before).mean() > 1
    assert differs_from_its_parts(player) < 0.004


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_panel_that_changes_its_style_shows_the_new_one(open_game, quality):
    player = open_game(quality=quality, reduced_motion=True)
    panel = start(player, "campaign").nodes["order"]
    before = player.picture()
    assert panel.quad.is_hidden(ON_SCREEN)
    panel.style = "paper"
    panel.fit()
    assert np.abs(player.picture() - before).mean() > 1


def test_high_quality_looks_the_same_after_a_spell_of_low(open_game):
    player = open_game(quality="high", reduced_motion=True)
    start(player, "campaign")
    before = player.picture()
    for quality in ("low", "high"):
        player.context.change_settings(quality=quality)
        player.wait(0.1)
        after = player.picture()
    assert (after == before).all()


def test_a_mark_that_was_made_before_the_board_had_a_size_is_sharp(open_game):
    player = open_game(quality="low", reduced_motion=True)
    player.kit.shows_focus = True
    board = start(player, "campaign").board
    first = player.pixels_in(player.picture(), board.cursor, board.space.size)
    player.act("right", "left")
    assert (player.pixels_in(player.picture(), board.cursor, board.space.size) == first).all()

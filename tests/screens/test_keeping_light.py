"""What keeps the game quick to enter, small in memory, and quiet when idle."""

import pytest

from game.games import GAMES
from game.scene.sprites import Sprites
from game.screens.pacing import Pacing
from tests.support.screens import SCREENS, start


@pytest.mark.parametrize("size", [(1280, 720), (405, 720)])
def test_a_new_player_waits_for_no_baking(open_game, monkeypatch, size):
    monkeypatch.setattr(Sprites, "bake", lambda _, name, size: pytest.fail(f"{name} was baked at {size}"))
    player = open_game(size)
    player.show("menu")
    player.show("map")
    for game in GAMES:
        assert start(player, game).board.views


def test_a_screen_that_has_gone_gives_up_its_textures(open_game):
    player = open_game(quality="low")

    def texels_on_the_menu():
        player.show("menu")
        for _ in range(3):
            player.picture()
        textures = player.app.window.output.get_gsg().get_prepared_textures()
        return sum(texture.get_x_size() * texture.get_y_size() for texture in textures)

    before = texels_on_the_menu()
    for game in GAMES:
        start(player, game)
        player.picture()
    backdrop = 1920 * 1080
    assert texels_on_the_menu() - before < backdrop


@pytest.mark.parametrize("name", SCREENS)
def test_with_reduced_motion_every_screen_comes_to_rest(open_game, name):
    player = open_game((320, 180), reduced_motion=True, hints=False)
    SCREENS[name](player)
    player.wait(6, step=0.1)
    drawn = 0
    for _ in range(10):
        player.wait()
        if player.app.window.has_changed:
            player.app.window.draw()
            drawn += 1
    assert drawn <= 2  # What it last did, and perhaps a tick of a clock.


def test_a_still_screen_slows_down_until_it_is_touched():
    active = Pacing.frame_seconds(drawn=True, has_focus=True, since_input=9)
    touched = Pacing.frame_seconds(drawn=False, has_focus=True, since_input=0.2)
    still = Pacing.frame_seconds(drawn=False, has_focus=True, since_input=9)
    away = Pacing.frame_seconds(drawn=False, has_focus=False, since_input=0.2)
    assert 1 / 60 == active == touched < still == away


def test_slow_frames_lower_the_quality_for_good():
    assert Pacing("llvmpipe (LLVM 15)").is_slow
    pacing = Pacing("Some GPU")
    for seconds, is_slow in ((0.01, False), (0.1, True), (0.01, True)):
        for _ in range(60):
            pacing.note_frame(seconds)
        assert pacing.is_slow == is_slow

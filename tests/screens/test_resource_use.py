"""What keeps the game quick to enter, small in memory, and quiet when idle."""

import time
import weakref
from contextlib import closing
from functools import partialmethod
from pathlib import Path
from types import SimpleNamespace

import pytest
from panda3d.core import Texture

from game.content.games import GAMES, STALLS
from game.content.reader.document import Document
from game.profile.store import Store
from game.scene.render.art import Art, load_shader
from game.scene.render.canvas import Canvas
from game.scene.render.sprite_cache import SpriteCache
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import Window
from game.scene.scenery import Backdrop
from game.screens import app as app_module
from game.screens.app import App
from game.screens.bake_worker import BakeWorker
from game.screens.frame_pacing import FRAME_SECONDS, LISTEN_SECONDS, Pacing
from game.screens.preload import Preloader
from tests.support.player import Player
from tests.support.screens import SCREENS, moves_of, start


@pytest.mark.parametrize("size", [(1280, 720), (405, 720)])
def test_a_new_player_waits_for_no_baking(open_game, monkeypatch, size):
    monkeypatch.setattr(SpriteCache, "bake", lambda _, name, size: pytest.fail(f"{name} was baked at {size}"))
    player = open_game(size, lessons=True)
    player.show("menu")
    player.show("map")
    for game in GAMES:
        assert start(player, game).board.views


def test_once_the_menu_has_preloaded_a_stall_reads_only_its_strings(opengl, monkeypatch, tmp_path):
    with closing(App(Window((320, 180), offscreen=True), Store.open(), cache=tmp_path)) as app:
        player = Player(app)
        preloader = player.show("menu").add(Preloader(app.kit))
        player.wait_until(lambda: preloader.parent is None)
        monkeypatch.setattr(Document, "validate", partialmethod(_only_strings, Document.validate))
        for stall in STALLS:
            assert app.router.show(stall).board.views


@pytest.mark.parametrize("quality", ["low", "high"])
def test_preloading_paints_a_board_and_never_shows(open_game, monkeypatch, quality):
    player = open_game(quality=quality, reduced_motion=True)
    app, menu = player.app, player.show("menu")
    player.wait(1)
    before, nodes = _picture_of(app), app.window.scene.count_num_descendants()
    painted, paint = [], Canvas.draw

    def noted(canvas, subject, *arguments, **named):
        painted.append(subject)
        return paint(canvas, subject, *arguments, **named)

    monkeypatch.setattr(Canvas, "draw", noted)
    preloader = menu.add(Preloader(app.kit, (node for node in menu.walk() if isinstance(node, Backdrop))))
    while preloader.parent:
        app.step(1 / 60)
        assert _picture_of(app) == before
    assert load_shader("quad", "frame") in [subject.get_shader() for subject in painted]
    assert app.window.scene.count_num_descendants() == nodes


def _picture_of(app):
    texture = Texture()
    texture.load(app.window.picture())
    return bytes(texture.get_ram_image())


def _only_strings(document, validate, model):
    assert Path(document.file).parent.name == "strings", document.file
    return validate(document, model)


def test_another_process_decodes_the_backdrops_as_the_game_would(opengl, tmp_path):
    with closing(App(Window((320, 180), offscreen=True), Store.open(), cache=tmp_path)) as app:
        worker, art = app.router.add(BakeWorker(app.kit, tmp_path)), app.kit.art
        assert "bay_wide" in art.backdrops_to_decode(["bay"], "wide")
        app.step(0.2)
        while worker.busy:
            time.sleep(0.02)
            app.step(0.1)
        assert not art.backdrops_to_decode(["bay"], "wide")
        kept, decoded = art.backdrop("bay_wide"), Art(TextureCache(None)).backdrop("bay_wide")
        assert bytes(kept.get_ram_image()) == bytes(decoded.get_ram_image())


def test_a_sleeping_game_wakes_for_an_input_and_does_not_count_its_sleep(open_game, monkeypatch):
    player = open_game((320, 180), reduced_motion=True)
    player.show("menu")
    app, now, steps = player.app, [0.0], []
    monkeypatch.setattr(app_module, "time", SimpleNamespace(perf_counter=lambda: now[0], sleep=now_plus(now)))
    monkeypatch.setattr(app.context.hardware, "has_input", lambda: now[0] > 4.05)

    def poll(seconds, **_):
        steps.append((now[0], seconds))
        app.context.quitting = now[0] > 4.05

    monkeypatch.setattr(app.context.hardware, "poll", poll)
    began = app.kit.clock.now
    app.run()
    woke_at, seconds = steps[-1]
    assert woke_at - 4.05 <= LISTEN_SECONDS
    assert seconds == pytest.approx(FRAME_SECONDS)
    assert app.kit.clock.now - began == pytest.approx(woke_at, abs=LISTEN_SECONDS)
    assert sum(2 <= at < 4 for at, _ in steps) <= 11


def now_plus(now):
    return lambda seconds: now.append(now.pop() + seconds)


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


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_freed_before_the_next_screen_is_drawn(open_game, game):
    player = open_game((320, 180))
    screen = weakref.ref(start(player, game))
    player.router.show("menu")
    assert screen() is None


def test_with_reduced_motion_the_loop_does_not_sleep_through_a_turn(open_game):
    player = open_game((320, 180), reduced_motion=True)
    clock = player.kit.clock
    moves_of("campaign").heaviest_moment(player)()
    screen, began = player.screen, clock.now
    while screen.director.busy:
        player.wait()
        assert clock.woken_at == clock.now
    assert clock.now - began > 1


def test_still_scenery_stays_put_when_a_setting_changes(open_game):
    player = open_game((320, 180))
    cloud = player.show("map").nodes["far_cloud"]
    player.wait(20, step=1)
    player.context.change_settings(reduced_motion=True)
    player.wait()
    drifted_to = cloud.path.get_x()
    player.context.change_settings(music_volume=0.3)
    player.wait()
    assert cloud.path.get_x() == drifted_to != cloud.box.x


def test_dragging_a_windows_edge_adds_nothing_to_the_texture_cache(open_game):
    player = open_game(quality="low")
    player.show("menu")
    player.picture()
    kept = set(player.app.cache.iterdir())
    for width in (477, 499, 521):
        player.resize(width, width * 9 // 16)
        player.picture()
    assert set(player.app.cache.iterdir()) == kept


def test_a_still_screen_slows_down_until_it_is_touched():
    active = Pacing.frame_seconds(drawn=True, has_focus=True, quiet_for=9)
    touched = Pacing.frame_seconds(drawn=False, has_focus=True, quiet_for=0.2)
    still = Pacing.frame_seconds(drawn=False, has_focus=True, quiet_for=9)
    away = Pacing.frame_seconds(drawn=False, has_focus=False, quiet_for=0.2)
    assert 1 / 60 == active == touched < still == away


def test_slow_frames_lower_the_quality_for_good():
    assert Pacing("llvmpipe (LLVM 15)").is_slow
    pacing = Pacing("Some GPU")
    for seconds, is_slow in ((0.01, False), (0.1, True), (0.01, True)):
        for _ in range(60):
            pacing.note_frame(seconds)
        assert pacing.is_slow == is_slow

"""Nobody plays on unsaved without knowing."""

import sqlite3
from contextlib import closing

import pytest

from game.content.games import GAMES
from game.content.replay import load_replay
from game.profile.settings import load_settings
from game.profile.store import Store
from game.session.launch import Launch
from tests.support.disks import posix_only, room_for
from tests.support.screens import moves_of, start
from tests.support.sessions import open_session
from tests.support.twenty48_moves import FIXTURES


def test_a_replay_holds_no_lock_and_the_game_after_it_is_saved(open_game, open_store, own_home):
    viewer = open_game(store=Store())
    viewer.show("2048", launch=Launch(replay=load_replay(FIXTURES / "replay-version-1.yaml")))
    viewer.click("pause", "settings", "badges", "close")
    with closing(Store.open()) as other:
        assert other.is_saving
        other.set_value("tray.coins", 7)

    viewer.click("leave")
    viewer.settle()
    viewer.click("stall_2048")
    viewer.settle()
    moves_of("2048").make_a_move(viewer)
    saved = Store.snapshot()
    assert (saved.value("tray.coins"), len(saved.saved_game("2048").record.moves)) == (7, 1)
    assert load_settings(saved).badges


@pytest.mark.parametrize("route", ["menu", *GAMES])
def test_a_second_window_waits_for_the_first_and_goes_on_from_its_save(
    open_game, open_store, own_home, route
):
    first = open_store(own_home)
    player = open_game()
    player.show(route)
    session = open_session("2048", first, seed=1)
    session.play(session.game.legal_slides()[0])
    player.wait(5, 0.25)
    assert "Already open" in player.texts()

    first.close()
    player.wait_until(lambda: route == player.screen.LAYOUT, step=0.1)
    assert player.context.store.is_saving
    assert player.show("2048").game.rows == session.game.rows


def test_the_warning_of_a_newer_save_stays_on_every_screen(open_game, own_home):
    open_game().context.store.close()
    with closing(sqlite3.connect(own_home / "save.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    player = open_game()
    for route in ("menu", "map", "2048"):
        player.show(route)
        player.wait(30, 0.25)
        assert "Not saving: the save is newer" in player.texts()


@posix_only
def test_the_warning_of_a_full_disk_stays_until_the_game_is_saved(open_game):
    player = open_game()
    start(player, "2048")
    player.wait(1, 0.05)
    with room_for(0):
        moves_of("2048").make_a_move(player)
        player.wait(30, 0.25)
        texts = player.texts()
    assert "Not saving: the disk is full" in texts
    player.wait(6, 0.25)
    assert "Not saving: the disk is full" not in player.texts()
    assert len(Store.snapshot().saved_game("2048").record.moves) == 1


@posix_only
def test_saving_a_replay_on_a_full_disk_leaves_no_cut_file(open_game, own_home):
    player = open_game()
    start(player, "scoops")
    player.click("pause")
    player.look()
    with room_for(100):
        player.click("export")
    assert "could not be written" in player.router.notices.label.text
    assert list((own_home / "replays").iterdir()) == []


@pytest.mark.parametrize("size", [(640, 360), (360, 640)], ids=["wide", "tall"])
@pytest.mark.parametrize("route", ["menu", "map", *GAMES])
def test_the_warning_hides_no_control_and_no_text(open_game, route, size):
    player = open_game(size, watch=True, language="vi")
    screen = player.show(route)
    player.wait(0.2, 0.1)
    (warning,) = (node for node in player.router.walk() if getattr(node, "text", "").startswith("Xem thử"))
    labels = [node for node in screen.body.walk() if getattr(node, "text", "")]
    assert not warning.overflows
    assert not [
        node for node in (*labels, *screen.focus.controls) if node.bounds.overlaps(warning.parent.bounds)
    ]

"""The command itself, in a real window under Xvfb and openbox, with real pointer and key events."""

import subprocess
import sys

from game.content.stage import find_stage, load_stage
from game.profile.store import Store
from game.rules.campaign import CampaignGame
from game.scene.error_window import WINDOW_TITLE
from game.session.campaign import best_move
from smoke_test.desktop import SCREEN, TIMEOUT, wait_for
from tests.support.campaign_moves import open_stage

CLOSED_WHILE_PAINTING = """
import subprocess, sys
from game.cli.main import main
from game.scene.render.atlas import Atlas

paint, paintings = Atlas.flush, []

def close_and_paint(atlas):
    while not paintings and subprocess.call(["wmctrl", "-c", "Pho Logic"]):
        pass  # The window manager has yet to list it.
    paintings.append(paint(atlas))
    return paintings[-1]

Atlas.flush = close_and_paint
status = main(["play", "2048", "--size", "640x360"])
print(len(paintings))
sys.exit(status)
"""
CRASH_IN_FULLSCREEN = """
import sys
from pathlib import Path
from game.cli.main import main
from game.scene.render.window import Window
from game.screens.app import App

step, close = App.step, Window.close

def step_or_crash(app, seconds):
    assert not Path(sys.argv[1], "crash").exists()
    step(app, seconds)

def close_and_report(window):
    close(window)
    Path(sys.argv[1], "fullscreen").write_text(str(window.on_screen.is_fullscreen()))

App.step, Window.close = step_or_crash, close_and_report
sys.exit(main(["play"]))
"""


def wait_until_at(desktop, window, geometry):
    wait_for(f"the window to be at {geometry}", lambda: desktop.geometry(window) == geometry)


def press_f11(desktop, window):
    desktop.do("windowactivate", "--sync", window.id, "key", "F11")


def close(desktop, process, window):
    desktop.ask_to_close(window)
    assert process.wait(TIMEOUT) == 0


def test_moves_are_made_by_mouse_in_a_wide_window_and_after_it_is_made_tall(
    desktop, play_in_window, open_game
):
    def saved_moves():
        saved = Store.snapshot().saved_game("campaign")
        return list(saved.record.moves) if saved else []

    game = CampaignGame(load_stage(find_stage("7")).setup, 5)
    plan = []
    for size in ((640, 360), (400, 700)):
        twin = open_game(size)  # Only to say where the cells are.
        open_stage(twin, 7, 5)
        swap = best_move(game)
        game.play(swap)
        plan.append((size, [twin.kit.viewport.to_pixel(twin.point_of(cell)) for cell in swap]))
    twin.context.store.close()

    process, window = play_in_window("play", "campaign", "--stage", 7, "--seed", 5, "--size", "640x360")
    for made, (size, pixels) in enumerate(plan):
        desktop.do("windowmove", window.id, 0, 0, "windowsize", window.id, *size)

        def has_moved(made=made, pixels=pixels):
            assert process.poll() is None
            # Clicks during the last turn are refused, so they are repeated until they count.
            for x, y in pixels:
                desktop.do("mousemove", "--window", window.id, round(x), round(y), "click", 1, "sleep", 0.3)
            return len(saved_moves()) > made

        wait_for("a move", has_moved)
    assert [set(move.split(">")) for move in saved_moves()] == [
        set(str(move).split(">")) for move in game.history
    ]


def test_closing_the_window_between_two_paintings_of_one_frame_is_an_ordinary_quit(desktop, own_home):
    command = [sys.executable, "-c", CLOSED_WHILE_PAINTING]
    ended = subprocess.run(command, env=desktop.environment, capture_output=True, text=True, timeout=TIMEOUT)
    assert ended.returncode == 0, ended.stderr
    assert int(ended.stdout) >= 2
    assert not (own_home / "logs").exists()


def test_size_and_place_outlast_fullscreen_and_quitting_but_not_a_size_for_one_run(desktop, play_in_window):
    process, window = play_in_window("play")
    desktop.do("windowmove", "--sync", window.id, 130, 90, "windowsize", "--sync", window.id, 500, 320)
    chosen = desktop.geometry(window)
    assert chosen[2:] == (500, 320)
    for geometry in ((0, 0, *SCREEN), chosen, (0, 0, *SCREEN)):
        press_f11(desktop, window)
        wait_until_at(desktop, window, geometry)
    close(desktop, process, window)

    process, window = play_in_window("play", "tray")  # It paints while it is going fullscreen.
    wait_until_at(desktop, window, (0, 0, *SCREEN))
    press_f11(desktop, window)
    wait_until_at(desktop, window, chosen)
    desktop.do("windowminimize", "--sync", window.id)
    close(desktop, process, window)

    process, window = play_in_window("play", "--size", "400x300")
    assert desktop.geometry(window)[2:] == (400, 300)
    close(desktop, process, window)

    process, window = play_in_window("play")
    assert desktop.geometry(window) == chosen


def test_fullscreen_is_left_before_an_error_is_shown(desktop, play_in_window, tmp_path):
    process, window = play_in_window(tmp_path, program=("-c", CRASH_IN_FULLSCREEN))
    press_f11(desktop, window)
    wait_until_at(desktop, window, (0, 0, *SCREEN))
    (tmp_path / "crash").touch()
    message = wait_for("the error", lambda: desktop.drawn_window(WINDOW_TITLE))
    assert (tmp_path / "fullscreen").read_text() == "False"
    desktop.ask_to_close(message)
    assert process.wait(TIMEOUT) == 1

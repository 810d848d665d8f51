"""The command itself, in a real window under Xvfb, with real pointer and key events."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from building.target import PACKAGING
from game.content.stage import find_stage, load_stage
from game.profile.store import Store
from game.rules.campaign import CampaignGame
from game.screens.campaign.coach import best_swap
from tests.support.campaign_moves import open_stage

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="it needs Xvfb and xdotool: install them"
)
PATIENCE = 120
CLOSED_WHILE_PAINTING = """
import sys
from Xlib.display import Display
from game.cli.main import main
from game.scene.baking import Baker
from smoking.desktop import ask_to_close

paint, paintings = Baker.paint, []

def close_and_paint(baker, *arguments):
    if not paintings:
        display = Display()
        ask_to_close(display, display.screen().root.query_tree().children[-1])
    paintings.append(paint(baker, *arguments))
    return paintings[-1]

Baker.paint = close_and_paint
status = main(["play", "2048", "--size", "640x360"])
print(len(paintings))
sys.exit(status)
"""


@pytest.fixture
def display(opengl):
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1000x800x24"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as pipe:
            yield os.environ | {"DISPLAY": f":{pipe.readline().strip()}", "ALSOFT_DRIVERS": "null"}
        server.terminate()


def test_moves_are_made_by_mouse_in_a_wide_window_and_after_it_is_made_tall(display, open_game):
    def xdotool(*words):
        return subprocess.check_output(
            ["xdotool", *map(str, words)], env=display, text=True, timeout=PATIENCE
        )

    def saved_moves():
        saved = Store.snapshot().saved_game("campaign")
        return list(saved.record.moves) if saved else []

    game = CampaignGame(load_stage(find_stage("7")).setup, 5)
    plan = []
    for size in ((640, 360), (400, 700)):
        twin = open_game(size)  # Only to say where the cells are.
        open_stage(twin, 7, 5)
        swap = best_swap(game)
        game.play(swap)
        plan.append((size, [twin.kit.viewport.to_pixel(twin.point_of(cell)) for cell in swap]))
    twin.context.store.close()

    command = [
        sys.executable,
        "-m",
        "game",
        "play",
        "campaign",
        "--stage",
        "7",
        "--seed",
        "5",
        "--size",
        "640x360",
    ]
    with subprocess.Popen(command, env=display) as process:
        try:
            window = xdotool("search", "--sync", "--name", "Pho Logic").split()[0]
            for made, (size, pixels) in enumerate(plan):
                xdotool("windowsize", window, *size, "windowmove", window, 0, 0)
                deadline = time.monotonic() + PATIENCE
                while len(saved_moves()) == made:
                    assert time.monotonic() < deadline
                    assert process.poll() is None
                    # Clicks during the last turn are refused, so they are repeated until they count.
                    for x, y in pixels:
                        xdotool("mousemove", "--window", window, round(x), round(y), "click", 1, "sleep", 0.3)
            assert [set(move.split(">")) for move in saved_moves()] == [
                set(str(move).split(">")) for move in game.history
            ]
        finally:
            process.kill()


def test_closing_the_window_between_two_paintings_of_one_frame_is_an_ordinary_quit(display, own_home):
    ended = subprocess.run(
        [sys.executable, "-c", CLOSED_WHILE_PAINTING],
        env=display | {"PYTHONPATH": str(PACKAGING)},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert ended.returncode == 0, ended.stderr
    assert int(ended.stdout) > 2
    assert not (own_home / "logs").exists()

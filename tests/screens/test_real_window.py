"""The command itself, in a real window under Xvfb and openbox, with real pointer and key events."""

import subprocess
import sys

from game.content.stage import find_stage, load_stage
from game.profile.store import Store
from game.rules.campaign import CampaignGame
from game.screens.campaign.coach import best_swap
from smoking.desktop import PATIENCE, wait_for
from tests.support.campaign_moves import open_stage

CLOSED_WHILE_PAINTING = """
import subprocess, sys
from game.cli.main import main
from game.scene.baking import Baker

paint, paintings = Baker.paint, []

def close_and_paint(baker, *arguments):
    while not paintings and subprocess.call(["wmctrl", "-c", "Pho Logic"]):
        pass  # The window manager has yet to list it.
    paintings.append(paint(baker, *arguments))
    return paintings[-1]

Baker.paint = close_and_paint
status = main(["play", "2048", "--size", "640x360"])
print(len(paintings))
sys.exit(status)
"""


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
        swap = best_swap(game)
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
    ended = subprocess.run(command, env=desktop.environment, capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 0, ended.stderr
    assert int(ended.stdout) > 2
    assert not (own_home / "logs").exists()

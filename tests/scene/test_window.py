"""A window that refuses frames, and where a window opens."""

import os
import signal
import struct
import subprocess
import sys
from contextlib import closing

import pytest

from game.content.paths import ASSETS
from game.scene.render.placement import Placement
from game.scene.render.window import Window, WindowClosed
from smoke_test.desktop import TIMEOUT

PAINTING_WHILE_A_REQUEST_IS_PENDING = """
import sys
from pathlib import Path
from panda3d.core import NodePath
from game.scene.render.art import unit_quad
from game.scene.render.baking import Baker
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import Window

def painted(side, blue):
    quad = unit_quad(NodePath("canvas"))
    quad.set_color(0, 0, blue, 1)
    return baker.paint(quad, side, side)

def ask_for_a_size():
    window.resize(window.size[0] + 50, 300)
    window.poll_events()

window, cache = Window((400, 300)), TextureCache(Path(sys.argv[1]))
baker = Baker(window)
for side, blue in ((800, 0), (16, 1), (16, 0), (40, 1)):
    ask_for_a_size()
    texture = cache.texture(f"{side} {blue}", [], lambda: painted(side, blue))
    for found in (texture, cache.texture(f"{side} {blue}", [], None)):
        assert bytes(found.get_ram_image()) == bytes([255 * blue, 0, 0, 255]) * side**2, (side, blue)

ask_for_a_size()
assert not window.draw()
assert window.has_changed
window.retry(window.draw)
assert not window.has_changed
"""


def test_a_refused_frame_is_neither_taken_for_a_painting_nor_lost(desktop, tmp_path):
    os.kill(desktop.manager.pid, signal.SIGSTOP)  # It now answers no request.
    command = [sys.executable, "-c", PAINTING_WHILE_A_REQUEST_IS_PENDING, tmp_path]
    ended = subprocess.run(command, env=desktop.environment, capture_output=True, text=True, timeout=TIMEOUT)
    assert ended.returncode == 0, ended.stderr


class Minimised(Window):
    is_minimised = True
    is_open = True


def test_a_minimised_window_that_never_draws_is_waited_for_until_it_is_restored_or_closed(opengl):
    with closing(Minimised((16, 16), offscreen=True)) as window:
        answers = [True, False, False]
        window.retry(answers.pop)
        assert not answers

        def closed_by_the_player():
            window.is_open = False
            return False

        with pytest.raises(WindowClosed):
            window.retry(closed_by_the_player)


@pytest.mark.parametrize(
    ("saved", "opened"),
    [
        ((100, 80, 640, 360), (100, 80, 640, 360)),
        ((2500, 1300, 640, 360), (1280, 720, 640, 360)),
        ((-1800, 80, 640, 360), (0, 80, 640, 360)),
        ((100, 80, 3840, 900), (0, 80, 1920, 900)),
        ((100, 80, 0, -5), (100, 80, 200, 200)),
    ],
)
def test_a_saved_placement_is_brought_onto_the_screen_that_is_there(saved, opened):
    assert Placement.from_json(list(saved)).within((1920, 1080)) == opened


@pytest.mark.parametrize("value", [None, "wide", [1, 2, 3], [1, 2, 3, "4"], [1, 2, 3.5, 4], {"x": 1}])
def test_a_value_that_is_no_placement_is_ignored(value):
    assert Placement.from_json(value) is None


def test_the_windows_icon_is_an_ico_file_with_the_sizes_that_windows_shows():
    data = (ASSETS / "pictures" / "icon.ico").read_bytes()
    reserved, kind, count = struct.unpack_from("<3H", data)
    assert (reserved, kind) == (0, 1)
    assert {data[6 + 16 * index] or 256 for index in range(count)} >= {16, 32, 48, 256}

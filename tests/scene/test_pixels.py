"""A shader that fails raises nothing and draws nothing, so these tests look at pixels."""

import os
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest

from game.content.paths import ASSETS
from game.rules.grid import Cell
from game.scene.effects import Beam, Shockwave, Starburst
from game.scene.particles import Particles
from game.scene.pop import Pop
from game.scene.render.art import load_font
from game.screens.campaign.obstacles.scooter import Scooter
from tests.support.campaign_moves import open_board, open_stage, with_pair

SIZE = (640, 360)
LIMIT = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}


def changed(first, second):
    """The share of pixels that clearly differ."""
    return float((np.abs(first - second).max(axis=2) > 24).mean())


@pytest.fixture
def still(open_game):
    player = open_game(SIZE, reduced_motion=True)
    open_stage(player, 21)
    return player


def test_every_piece_is_drawn_and_unlike_the_others(still):
    board = still.screen.board
    with_tiles = still.picture()
    board.shows_tiles(False)
    without = still.picture()
    looks = {}
    for view in board.views.values():
        looks[view.kind] = still.pixels_in(with_tiles, view.cell, board.space.size)[:38, :38]
        assert (
            changed(looks[view.kind], still.pixels_in(without, view.cell, board.space.size)[:38, :38]) > 0.2
        )
    assert len(looks) == 11
    assert min(changed(*pair) for pair in combinations(looks.values(), 2)) > 0.3


def test_the_frame_follows_the_shape(open_game):
    player = open_game(SIZE, reduced_motion=True)
    board = open_board(player, "ooooo ooooo ooooo ooo.. ooo..").board

    def is_bamboo(row, column):
        red, green, blue = player.pixels_in(player.picture(), board.space.point_of(row, column), 8).mean(
            axis=(0, 1)
        )
        return red > 110 and red > green > blue * 1.3

    assert is_bamboo(2.62, 3.8)
    assert is_bamboo(3.8, 2.62)
    assert not is_bamboo(3.8, 4.62)


def test_panels_and_text_are_drawn(still):
    picture = still.picture()
    panel = still.screen.nodes["order"].bounds
    red, _, blue = still.pixels_in(picture, (panel.x - panel.width / 2 + 3.5, panel.y), 5).mean(axis=(0, 1))
    assert red > 140 > blue
    assert (still.pixels_in(picture, "moves", 110).min(axis=2) > 200).mean() > 0.12


def test_lanterns_burn_in_their_own_colours(still):
    picture = still.picture()

    def silk(name):
        box = still.screen.nodes[name].bounds
        return still.pixels_in(picture, (box.x, box.y - 0.1 * box.height), 0.3 * box.height).mean(axis=(0, 1))

    assert silk("red_left")[0] > 200 > 120 > silk("red_left")[2]
    assert silk("violet")[2] > 190


def test_lantern_light_pools_sways_and_flares_on_the_tiles(open_game):
    player = open_game(SIZE)
    board = open_board(player, "ooooooo oPooooo ooooooo ooooooo ooooooo ooooooo ooooooo ooooooP").board

    def brightness(cell):
        return player.pixels_in(player.picture(), cell, 0.4 * board.space.size).mean()

    assert brightness(Cell(1, 1)) > 1.15 * brightness(Cell(7, 6))
    swayed = []
    for _ in range(6):
        player.wait(0.8, step=0.2)
        swayed.append(brightness(Cell(4, 0)))
    assert max(swayed) > 1.02 * min(swayed)
    before = brightness(Cell(7, 6))
    board.flare(Cell(7, 6), (1, 0.8, 0.5, 1), 2, 1)
    player.wait()
    assert brightness(Cell(7, 6)) > 1.2 * before


def test_a_pop_bursts_outwards_and_dissolves(open_game):
    player = open_game(SIZE)
    board = open_stage(player, 1).board
    board.fill([])
    empty = player.picture()
    pop = Pop(board.above, Cell(4, 3), "pho", board.cell_pixels)

    def covered(progress, side):
        pop.show(progress)
        return changed(
            *(player.pixels_in(p, Cell(4, 3), side * board.space.size) for p in (player.picture(), empty))
        )

    assert covered(0, 0.5) > 0.9
    assert covered(0.3, 1.7) - covered(0.3, 1) / 1.7**2 > 0.05
    assert covered(1, 1.7) < 0.01


EFFECTS = {
    "particles": lambda b: Particles(b.above, (4, 3), b.kit.pieces.pieces["pho"].sprays[0], 30),
    "shockwave": lambda b: Shockwave(b.above, (4, 3), (1, 0.5, 0.1, 1), 2),
    "starburst": lambda b: Starburst(b.above, (4, 3), (1, 0.8, 0.3, 1), 2),
    "beam": lambda b: Beam(b.above, (4, 1), (4, 5), (1, 0.3, 0.8, 1), 1, 0.3),
    "live mesh": lambda b: Scooter(b, Cell(4, 3)),
}


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_drawn(open_game, name):
    player = open_game(SIZE)
    board = open_stage(player, 1).board
    board.fill([])
    before = player.picture()
    EFFECTS[name](board).show(0.3)
    near = (
        player.pixels_in(picture, Cell(4, 3), 4 * board.space.size) for picture in (before, player.picture())
    )
    assert changed(*near) > 0.02


def test_badges_are_drawn_on_the_tiles(still):
    before = still.picture()
    still.context.change_settings(badges=True)
    corner = still.screen.board.space.point_of(2.3, 2.3)
    assert changed(still.pixels_in(before, corner, 36), still.pixels_in(still.picture(), corner, 36)) > 0.5


def test_light_never_flares_more_than_three_times_a_second(open_game):
    player = open_game(animation_speed=2)
    board = open_board(player, with_pair("R", "R")[0]).board
    flares, last = 0, 0
    for _ in range(60):
        board.flare(Cell(3, 3), (1, 1, 1, 1), 3, 1)
        flares += player.kit.lighting.excitement > last
        player.wait()
        last = player.kit.lighting.excitement
    assert flares == 3


def test_shaders_leave_their_version_to_the_loader():
    assert not [path.name for path in (ASSETS / "shaders").iterdir() if "#version" in path.read_text("utf-8")]


@pytest.mark.skipif(sys.platform != "linux", reason="only Mesa can imitate the limit")
def test_these_hold_under_opengl_2_1(opengl):
    probe = "import game.scene.render.window as w; print(w.Window(offscreen=True).output.gsg.driver_version)"
    environment = os.environ | LIMIT
    version = subprocess.check_output([sys.executable, "-c", probe], env=environment, text=True)
    if "Mesa" not in version:
        pytest.skip("only Mesa can imitate the limit")
    assert version.startswith("2.1")
    tests = [sys.executable, "-m", "pytest", "-q", __file__, "-k", "not under_opengl"]
    run = subprocess.run(tests, env=environment, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout


def test_low_quality_is_much_the_same_picture(open_game):
    pictures = []
    for quality in ("high", "low"):
        player = open_game(SIZE, reduced_motion=True, quality=quality)
        open_stage(player, 21).pause()
        pictures.append(player.picture())
        player.router.close()
        pictures.append(player.picture())
    panel = np.s_[:, 220:420]  # Between the lanterns, whose halos shrink.
    assert np.abs(pictures[0] - pictures[2])[panel].mean() < 4
    assert 0 < changed(pictures[1], pictures[3]) < 0.12


def test_the_outline_of_text_has_a_smooth_edge(still):
    page = load_font(True).get_glyph(ord("O")).get_page()
    opacities = set(bytes(page.get_ram_image_as("A")))
    assert len(opacities - {0, 255}) >= 4

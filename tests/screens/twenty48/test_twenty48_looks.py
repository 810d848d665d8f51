import numpy as np
import pytest

from game.rules.grid import Cell
from game.scene.preload import HiddenLayer
from game.scene.widgets.label import Label
from game.screens.twenty48.hud import Points
from game.screens.twenty48.results import EndingOverlay
from tests.support.twenty48_moves import open_on

PAPERS = "eee4da ede0c8 f2b179 f59563 f67c5f f65e3b edcf72 edcc61 edc850 edc53f edc22e 3c3a32 3c3a32"
EVERY_TILE = ((2, 4, 8, 16), (32, 64, 128, 256), (512, 1024, 2048, 4096), (8192, 0, 0, 131072))
PAIR = ((0, 0, 4, 4), *[(0, 0, 0, 0)] * 3)
NEARLY_OVER = ((512, 128, 64), (16, 32, 256), (0, 8, 32))
MILLISECOND = 0.001


def count_of(pixels, colour):
    return np.all(pixels == list(bytes.fromhex(colour)), axis=-1).sum()


@pytest.mark.parametrize("quality", ["high", "low"])
def test_tiles_have_the_originals_exact_colours(open_game, quality):
    player = open_game((960, 540), quality=quality)
    board = open_on(player, *EVERY_TILE, goal=2**20).board
    picture = player.picture()
    for place, paper in enumerate(PAPERS.split()):
        pixels = player.pixels_in(picture, Cell(*divmod(place, 4)), 0.6 * board.space.size)
        assert count_of(pixels, paper) > 400, paper
        assert count_of(pixels, "776e65" if place < 2 else "f9f6f2") > 20, paper


def test_numbers_have_the_originals_sizes(open_game):
    player = open_game((1280, 720), reduced_motion=True)
    board = open_on(player, *EVERY_TILE, goal=2**20).board
    picture, tile = player.picture(), 0.9 * board.cell_pixels

    def extent(value):
        """Of its pale ink, on a tile that is 107 wide."""
        (view,) = (view for view in board.views.values() if view.kind == value)
        pixels = player.pixels_in(picture, view.cell, 0.82 * board.space.size)
        rows, columns = np.nonzero(np.abs(pixels - (0xF9, 0xF6, 0xF2)).max(axis=2) < 4)
        return 107 * np.ptp(columns) / tile, 107 * np.ptp(rows) / tile

    digit = extent(8)[1] / 55
    for value, size in {64: 55, 128: 45, 512: 45, 1024: 35, 2048: 35, 4096: 30, 8192: 30}.items():
        assert extent(value)[1] == pytest.approx(size * digit, abs=1.5), value
    assert 0.6 * 107 < extent(131072)[0] < 0.94 * 107


def test_the_glow_grows_from_128_and_lights_the_stall(open_game):
    player = open_game((320, 180), reduced_motion=True)
    beside, far_off = [], []
    for value in (32, 64, 128, 256, 512, 1024, 2048):
        screen = open_on(player, (0, 0, 0), (0, value, 0), (0, 0, 0), goal=4096)
        picture = player.picture()
        beside.append(player.pixels_in(picture, screen.board.space.point_of(1, 1.65), 40).sum())
        far_off.append(player.pixels_in(picture, (-620, 470), 100).sum())
    for light in (beside, far_off):
        assert light[0] == light[1]
        assert light[1:] == sorted(set(light[1:]))


def test_a_move_keeps_the_originals_timing(open_game):
    player = open_game()
    screen = open_on(player, *PAIR)
    mover = screen.board.view_at(Cell(0, 2))
    player.act("left")
    merged, spawned = sorted(screen.game.tiles, key=lambda tile: -tile.kind)
    start = player.kit.clock.now

    def size_of(tile):
        view = screen.board.views.get(tile.id)
        return view.scale if view else 0

    def at(milliseconds):
        step = start + milliseconds * MILLISECOND - player.kit.clock.now
        player.wait(step, step)
        return mover.place[1] if mover in mover.layer.items else None, size_of(spawned), size_of(merged)

    def points():
        return [node for node in screen.walk() if isinstance(node, Points)]

    assert at(16)[0] < 1.95
    assert "+8" in player.texts()
    assert at(25) == pytest.approx((1.74, 0, 0), abs=0.01)
    assert at(50) == pytest.approx((1, 0, 0), abs=0.01)
    assert at(100) == pytest.approx((0, 0, 0), abs=0.01)
    assert at(200) == pytest.approx((0, 0.8, 1.2), abs=0.01)
    assert at(299)[0] == 0
    assert at(301) == (None, 1, 1)
    at(599)
    assert points()[0].path.get_z() > 100
    at(601)
    assert not points()


def test_the_ending_fades_in_for_800_ms_after_1200(open_game):
    player = open_game()
    screen = open_on(player, *NEARLY_OVER)
    player.act("down")
    assert player.wait_until(lambda: player.top is not screen, step=0.01) == pytest.approx(1.2, abs=0.011)
    overlay = player.top
    assert overlay.path.get_sa() < 0.05
    assert overlay.focus.current.focused
    assert player.wait_until(lambda: overlay.path.get_sa() == 1, step=0.01) == pytest.approx(0.8, abs=0.021)


def test_reduced_motion_has_no_bounce_and_comes_to_rest(open_game):
    player = open_game(reduced_motion=True)
    screen = open_on(player, (0, 512, 512), (0, 0, 0), (0, 0, 0))
    scales = set()
    player.each_frame.append(lambda: scales.update(v.scale for v in screen.board.views.values()))
    player.act("left")
    player.wait(0.7)
    screen.board.show_hint(screen.game.legal_slides()[0])
    player.wait()
    before = player.picture()
    player.wait(0.4)
    assert scales == {1}
    assert not player.app.window.has_changed
    assert (player.picture() == before).all()


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
@pytest.mark.parametrize("language", ["en", "vi"])
def test_every_text_fits_at_the_largest_size(open_game, size, language):
    player = open_game(size, language=language, text_scale=1.3, captions=True)

    def overflowing():
        return [node.text for node in player.router.walk() if isinstance(node, Label) and node.overflows]

    screen = open_on(player, (65536, 65536, 0), (8192, 8192, 0), (4096, 4096, 0), goal=131072)
    player.act("right")
    player.tap("z")
    player.act("left")
    player.wait()
    assert not overflowing()
    for step in (
        lambda: player.act("confirm"),
        screen.restart,
        lambda: player.router.open("help", game="2048"),
    ):
        below = player.top
        step()
        assert player.top is not below
        assert not overflowing()


def test_a_blocked_key_also_finishes_the_running_animation(open_game):
    player = open_game()
    screen = open_on(player, (2, 4, 0), (8, 16, 32), (64, 64, 256))
    player.act("up")
    assert screen.director.busy
    assert "up" not in screen.game.legal_slides()
    player.act("up")
    assert not screen.director.busy


@pytest.mark.parametrize("quality", ["low", "high"])
def test_preloading_the_endings_leaves_no_mark(open_game, quality):
    player = open_game(reduced_motion=True, quality=quality)
    screen = open_on(player, (0, 512, 512), (0, 0, 0), (0, 0, 0))
    screen.director.finish()
    player.wait_until(lambda: any(isinstance(node, EndingOverlay) for node in screen.walk()), limit=1)
    during = player.picture()
    assert "You win!" not in player.texts()
    player.wait_until(lambda: not any(isinstance(node, HiddenLayer) for node in screen.walk()), limit=1)
    assert (player.picture() == during).all()
    assert (player.top, player.sounds()) == (screen, [])


def test_milestones_can_be_read_while_unlit_and_a_medal_is_announced(open_game):
    player = open_game((1280, 720))
    screen = open_on(player, (256, 256, 0, 0), *[(0, 0, 0, 0)] * 3)
    milestones, picture = screen.garland.milestones, player.picture()
    assert [milestone.lantern.shown for milestone in milestones] == [True, True, False, False, False]
    for milestone in milestones[2:]:
        luminance = (player.pixels_in(picture, milestone, 24) / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)
        assert (luminance.max() + 0.05) / (luminance.min() + 0.05) > 7
    player.act("left", "down")
    player.wait(0.5, step=0.1)
    assert milestones[2].lantern.shown
    assert "New: Bronze medal!" in player.texts()

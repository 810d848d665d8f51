"""Batches must show what the scene graph says, in few draw calls, whatever happens to the atlas."""

import random
from itertools import combinations

import numpy as np
import pytest
from panda3d.core import NodePath

from game.content.games import GAMES
from game.rules.grid import Cell, Tile
from game.scene.node import Node
from game.scene.render.art import unit_quad
from game.scene.render.atlas import Image
from game.scene.render.batch import FLAT, UNIT_SQUARE, Shape, cropped, quad
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.scenery import solid_shape
from game.scene.tile import Depth, TileView
from game.scene.viewport import Box
from game.scene.widgets.plate import Plate
from tests.support.campaign_moves import open_stage
from tests.support.screens import moves_of, start

RED, GREEN, BLUE = (1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)


@pytest.fixture
def player(open_game):
    player = open_game(reduced_motion=True)
    player.show("menu")
    return player


def square(parent, colour, *, batched=True):
    node = parent.add(Node(parent.kit), layer=9)
    drawing = node.path.attach_new_node("square") if batched else unit_quad(node.path)
    if batched:
        set_mesh(drawing, Mesh(solid_shape))
    drawing.set_scale(200)
    drawing.set_color_scale(colour)
    return node


def colour_at(player, point=(0, 0)):
    return (*(player.pixels_in(player.picture(), point, 8).mean(axis=(0, 1)) / 255), 1)


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_board_rests_in_forty_draw_calls(open_game, game, quality):
    player = open_game(quality=quality, badges=True, captions=True)
    moves_of(game).heaviest_moment(player)
    player.wait(1.5, step=0.25)
    assert 2 < player.draw_calls() <= 40


def test_batched_and_unbatched_nodes_keep_the_order_of_the_tree(player):
    squares = [square(player.router, colour, batched=colour != GREEN) for colour in (RED, GREEN, BLUE)]
    for top, colour in zip(squares[::-1], (BLUE, GREEN, RED), strict=True):
        assert colour_at(player) == colour
        top.remove()


@pytest.mark.parametrize("batched", [True, False])
def test_what_changes_while_it_is_hidden_shows_when_it_returns(player, batched):
    group = player.router.add(Node(player.kit), layer=9)
    inner = square(group, RED, batched=batched)
    assert colour_at(player) == RED
    group.shown = False
    assert colour_at(player) != RED
    inner.path.set_x(300)
    player.picture()
    group.shown = True
    assert colour_at(player, (300, 0)) == RED != colour_at(player)


def test_a_change_just_before_a_painting_is_not_lost(player):
    node = square(player.router, RED)
    player.picture()
    node.path.set_x(300)
    player.kit.baker.paint(unit_quad(NodePath("canvas")), 8, 8)
    assert player.app.window.has_changed
    assert colour_at(player, (300, 0)) == RED


@pytest.mark.parametrize("batched", [True, False])
def test_a_scissor_cuts_what_is_below_it_and_nothing_else(player, batched):
    square(player.router, RED)
    window = player.router.add(Node(player.kit), layer=9)
    square(window, BLUE, batched=batched)
    window.path.set_scissor((0, 0, -100), (100, 0, 100))
    assert (colour_at(player, (-50, 0)), colour_at(player, (50, 0))) == (RED, BLUE)


def test_images_never_overlap_in_the_atlas(player):
    atlas, rng = player.kit.renderer.atlas, random.Random(1)
    atlas.clear()
    images = [Image(index, rng.randint(1, 70), rng.randint(1, 70), unit_quad) for index in range(150)]
    regions = [atlas.region(image) for image in images]
    assert regions == [atlas.region(image) for image in images]
    assert all(0 < edge < 1 for region in regions for edge in region)
    for one, other in combinations(regions, 2):
        assert one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]


@pytest.mark.parametrize("game", GAMES)
def test_the_picture_is_the_same_after_the_atlas_has_overflowed(open_game, game):
    player = open_game(reduced_motion=True, badges=True)
    start(player, game)
    before, atlas, clearings = player.picture(), player.kit.renderer.atlas, []
    atlas.cleared.connect(lambda: clearings.append(None))
    for index in range(6):
        atlas.region(Image(index, 500, 450, unit_quad))
        assert np.abs(player.picture() - before).max() <= 3
    assert clearings


def test_the_atlas_grows_for_a_frame_whose_images_do_not_fit(player):
    def large(index):
        def shape(atlas, _):
            region = atlas.region(Image(index, 900, 900, unit_quad))
            return Shape(FLAT, quad(cropped(UNIT_SQUARE, 100), region, GREEN))

        return Mesh(shape)

    for index in range(3):
        node = player.router.add(Node(player.kit), layer=9)
        node.path.set_x(200 * index)
        set_mesh(node.path, large(index))
    assert [colour_at(player, (200 * index, 0)) for index in range(3)] == [GREEN] * 3


@pytest.mark.parametrize(
    ("style", "width", "height"), [("panel", 910, 400), ("button", 500, 90), ("track", 30, 600)]
)
def test_a_stretched_plate_looks_like_one_drawn_whole(player, style, width, height):
    cover = square(player.router, BLUE)
    cover.path.set_scale(10)
    plate = player.router.add(Plate(player.kit, style), layer=9)
    plate.arrange(Box(0, 0, width, height))
    stretched = player.picture()

    surface, plate.shown = player.kit.theme.surfaces[style], False
    margin = 16 + abs(surface.shadow_drop) if surface.shadow[3] else 2
    whole = unit_quad(player.router.add(Node(player.kit), layer=9).path, "surface")
    whole.set_scale(width + 2 * margin, 1, height + 2 * margin)
    whole.set_shader_inputs(
        plate=(width / 2, height / 2, min(surface.radius, width / 2, height / 2), margin),
        finish=(
            surface.rim_width,
            surface.shine,
            surface.pattern,
            surface.shadow_drop * bool(surface.shadow[3]),
        ),
        **{f"{name}_colour": getattr(surface, name) for name in ("top", "bottom", "rim", "shadow")},
    )
    drawn = np.abs(player.picture() - (0, 0, 255)).max(axis=2) > 0
    assert np.abs(player.picture() - stretched)[drawn].mean() < 5


@pytest.mark.parametrize(("depth", "is_seen"), [(Depth.UNDER, False), (Depth.OVER, True)])
def test_a_tiles_layers_lie_under_and_over_every_tile(open_game, depth, is_seen):
    class Layer(TileView):
        def make_shapes(self):
            return [(depth, solid_shape(self.kit.renderer.atlas, 1))]

    player = open_game(reduced_motion=True)
    board, cell = open_stage(player, 1).board, Cell(4, 3)
    board.fill([])
    for kind in (Layer, TileView, Layer):
        kind(board.tile_layer, Tile(0, 1, cell), "pho", board.cell_pixels).set_tint(
            GREEN if kind is Layer else RED
        )
    assert (colour_at(player, board.space.point_of(*cell)) == GREEN) == is_seen
    assert colour_at(player, board.space.point_of(3.56, 2.56))[1] > 0.7

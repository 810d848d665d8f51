"""What is drawn. A shader that fails raises nothing, so these look at pixels."""

import numpy as np
import pytest

from game.content.ui.help import HELP, load_help
from game.rules.grid import Cell
from game.scene.widgets.label import Label
from game.screens.link.help import path_in
from tests.models.test_distinct_tiles import VISIONS, cielab, linear
from tests.support.link_moves import make_a_move, start


def glances_at(player, board):
    """Each tile in linear RGB, averaged into 9×9 squares, since a glance takes in no detail."""
    picture, offsets = player.picture() / 255, np.linspace(-0.44, 0.44, 54) * board.cell_pixels
    centres = (player.kit.viewport.to_pixel(player.point_of(cell)) for cell in board.at)
    tiles = np.array(
        [picture[np.ix_((y + offsets).astype(int), (x + offsets).astype(int))] for x, y in centres]
    )
    return linear(tiles.reshape(-1, 9, 6, 9, 6, 3).mean((2, 4)))


@pytest.mark.parametrize(("size", "quality"), [((1280, 720), "high"), ((360, 640), "low")])
def test_all_the_kinds_are_told_apart_on_the_expert_board(open_game, size, quality):
    """`pytest -s` prints the figures."""
    player = open_game(size, quality=quality)
    board = start(player, "expert").board
    glances, kinds = glances_at(player, board), np.array([view.kind for view in board.at.values()])
    assert len(set(kinds)) == 24
    alike = kinds[:, None] == kinds[None]
    for vision in VISIONS:
        seen = cielab(glances, vision).astype(np.float32)
        apart = np.linalg.norm(seen[:, None] - seen[None], axis=-1).mean((2, 3))
        nearest_stranger = np.where(alike, np.inf, apart).min(1)
        print(f"{size}, {vision}: {nearest_stranger.min():.1f}")
        assert np.all(np.where(alike, apart, 0).max(1) < nearest_stranger), vision
        assert nearest_stranger.min() > (6.5 if vision == "greyscale" else 14), vision


def test_each_kind_has_a_badge_of_its_own(open_game):
    board = start(open_game(badges=True), "expert").board
    pieces = board.kit.pieces.pieces
    assert len({style.badge or pieces[style.piece].badge for style in board.styles.values()} - {None}) == 24


def test_the_string_draws_itself_along_the_path_and_is_gone_afterwards(open_game):
    player = open_game()
    screen = start(player)
    first, second = max(screen.game.pairs(), key=lambda pair: pair[1].column - pair[0].column)
    assert first.row == second.row
    outside = first.row + (0.63 if first.row else -0.63)

    def brightness():
        picture = player.picture()
        ends = (first.column + 1.5, second.column - 1.5)
        return np.array([player.pixels_in(picture, Cell(outside, column), 20).mean() for column in ends])

    before = brightness()
    player.click(first, second)
    player.wait(0.05)
    assert list(brightness() > before + 50) == [True, False]
    player.wait(0.12)
    assert all(brightness() > before + 50)
    player.wait(2, step=0.1)
    assert all(brightness() < before + 20)


def test_reduced_motion_is_perfectly_still(open_game):
    player = open_game(reduced_motion=True)
    start(player, clock="relaxed")
    player.act("hint", "confirm")
    player.wait(0.3)
    before = player.picture()
    player.wait(0.7, step=0.1)
    assert np.array_equal(before, player.picture())


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("level", ["pictures/18", "expert"])
def test_every_text_fits_at_the_largest_size(open_game, language, level):
    player = open_game(language=language, text_scale=1.3, captions=True, lessons=True)
    screen = start(player, level, clock="relaxed", tiles="fall")
    make_a_move(player)
    player.act("hint")
    player.settle()
    screen.show_banner(player.kit.phrase("link.stuck"))
    for overlay in (lambda: None, screen.choose_game, lambda: player.router.open("help", game="link")):
        overlay()
        for size in ((360, 640), (640, 360)):
            player.resize(*size)
            player.wait()
            labels = [node for node in player.top.walk() if isinstance(node, Label)]
            assert labels
            assert not [label.text for label in labels if label.overflows]


def test_the_pictures_in_the_help_show_what_their_words_say():
    pages = load_help(HELP / "link.yaml")
    paths = {
        name: path_in(pages.models(entry), [Cell(*cell) for cell in entry.move])
        for name, entry in pages.entries.items()
        if entry.move
    }
    assert {name: len(path) for name, path in paths.items()} == {
        "pair": 2,
        "turns": 4,
        "outside": 4,
        "blocked": 0,
    }

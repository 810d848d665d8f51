"""What is drawn. A shader that fails raises nothing, so these look at pixels."""

import numpy as np
import pytest

from game.content.ui.help import HELP, load_help
from game.rules.grid import Cell
from game.scene.widgets.label import Label
from game.screens.link.help import path_in
from tests.support.link_moves import make_a_move, start


@pytest.mark.parametrize("quality", ["high", "low"])
def test_the_ten_kinds_are_told_apart_in_grey_on_the_largest_board(open_game, quality):
    player = open_game((1280, 720), quality=quality)
    screen = start(player, "hard")
    grey = player.picture() @ np.array([0.299, 0.587, 0.114])
    tiles, side = screen.game.tiles, 0.9 * screen.board.space.size
    # A glance takes in no detail: 4×4 pixels are averaged into one.
    glances = np.array(
        [
            player.pixels_in(grey, tile.cell, side)[:48, :48].reshape(12, 4, 12, 4).mean((1, 3))
            for tile in tiles
        ]
    )
    apart = np.abs(glances[:, None] - glances[None]).mean((2, 3))
    kinds = np.array([tile.kind for tile in tiles])
    assert np.ptp(glances[:, 1:3, 1].mean(1)) > 100, "the faces are drawn, pale and dark"
    alike = kinds[:, None] == kinds[None]
    assert np.all(np.where(alike, apart, 0).max(1) < np.where(alike, np.inf, apart).min(1))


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
def test_every_text_fits_at_the_largest_size(open_game, language):
    player = open_game(language=language, text_scale=1.3, captions=True)
    screen = start(player, "hard", clock="relaxed")
    make_a_move(player)
    player.act("hint")
    screen.show_banner(player.kit.phrase("link.stuck"))
    for overlay in (lambda: None, screen.choose_game, lambda: player.router.open("help", game="link")):
        overlay()
        for size in ((360, 640), (640, 360)):
            player.resize(*size)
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

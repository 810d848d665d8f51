"""The backdrop and board of each place of the Journey."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from game.content.paths import ASSETS
from game.content.ui.looks import LOOKS, LooksFile
from game.content.ui.theme import Theme

BOARDS = LooksFile.load(LOOKS / "journey.yaml").boards
SIZES = {"wide": (1920, 1080), "tall": (1080, 1920)}


def backdrop(place, shape):
    return ASSETS / "pictures" / "backdrops" / f"{place}_{shape}.jpg"


def luma(colour):
    return np.dot(colour[:3], (0.2126, 0.7152, 0.0722))


@pytest.mark.parametrize("place", BOARDS)
def test_a_place_has_a_backdrop_of_each_shape(place):
    for shape, size in SIZES.items():
        with Image.open(backdrop(place, shape)) as picture:
            assert picture.size == size


def test_the_backdrops_fit_their_share_of_the_download():
    assert sum(backdrop(place, shape).stat().st_size for place in BOARDS for shape in SIZES) < 4_500_000


def test_no_two_places_share_their_colours():
    def thumbnail(place):
        with Image.open(backdrop(place, "wide")) as picture:
            return np.asarray(picture.reduce(120), float)

    for first, second in combinations(map(thumbnail, BOARDS), 2):
        assert np.linalg.norm(first - second, axis=2).mean() > 40


@pytest.mark.parametrize("place", BOARDS)
def test_cells_are_about_as_dark_as_on_the_bamboo_board(place):
    assert luma(BOARDS[place].cell) == pytest.approx(luma(Theme.load().boards["bamboo"].cell), abs=0.03)

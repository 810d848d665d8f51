"""The book of pictures that Lantern Link ships."""

from statistics import mean

import pytest

from game.content.common.levels import book_of, level_paths
from game.content.link.level import LevelFile
from game.content.link.tuning import LinkTuning
from game.rules.link import Link, LinkGame, Outcome, Rearranged
from tests.support.link_bot import beats_the_clock, search


@pytest.fixture(scope="module")
def levels():
    return {name: LevelFile.load(path) for name, path in level_paths("link").items() if book_of(name)}


@pytest.fixture(scope="module")
def tuning():
    return LinkTuning.load()


def test_there_are_24_each_with_a_shape_and_names_of_its_own(levels):
    assert len({level.shape for level in levels.values() if level.shape.voids}) == 24
    assert len({level.name_in(language) for level in levels.values() for language in ("en", "vi")}) == 48


@pytest.mark.parametrize("fall", [False, True])
def test_each_is_cleared_by_its_solution(levels, tuning, fall):
    for name, level in levels.items():
        game = LinkGame(tuning.setup(name, level, fall=fall), 7)
        events = [event for pair in game.solution for event in game.play(Link(*pair))]
        assert game.outcome is Outcome.WON, name
        assert not any(isinstance(event, Rearranged) for event in events), name


def test_they_get_harder_and_their_clocks_can_be_beaten(levels, tuning):
    """A few seeds tell only groups apart. tests/benchmarks/link_levels.py measures each level."""
    looks = []
    for name, level in levels.items():
        setup = tuning.setup(name, level, fall=False)
        games = [search(setup, seed) for seed in range(3)]
        assert all(beats_the_clock(setup, game, 0.7) for game in games), name
        assert level.medals.silver < level.seconds + (setup.pairs - 1) * level.pair_seconds, name
        looks.append(mean(sum(looks for _, looks in game) for game in games))
    groups = [mean(looks[start : start + 4]) for start in range(0, 24, 4)]
    assert groups == sorted(groups)

"""The book of puzzles that Clear the Tray ships."""

import pytest

from game.content.common.levels import book_of, level_paths
from game.content.tray.level import LevelFile
from tests.support.tray_boards import slowly_swapped
from tests.support.tray_puzzles import measure


@pytest.fixture(scope="module")
def files():
    return [LevelFile.load(path) for name, path in level_paths("tray").items() if book_of(name)]


def test_there_are_90_each_with_a_board_names_and_ideas_of_its_own(files):
    assert len({file.level for file in files}) == len(files) == 90
    for text_in in (LevelFile.name_in, LevelFile.idea_in):
        assert len({text_in(file, language) for file in files for language in ("en", "vi")} - {""}) == 180


def test_swaps_alone_clear_each(files):
    for file in files:
        rows = file.level.board
        for swap in file.written_way:
            rows, _ = slowly_swapped(rows, swap)
        assert not any(map(any, rows)), file.name


def test_they_get_harder_from_two_moves_on(files):
    """A sample. tests/benchmarks/tray_puzzles.py measures every one."""
    sample = [*files[:20], *files[20::23]]
    seen = [measure(file.level) for file in sample]
    assert [each.fewest for each in seen] == [len(file.solution) for file in sample]
    difficulties = [each.difficulty for each in seen]
    assert difficulties == sorted(difficulties)
    assert difficulties[0] == 2
    assert difficulties[-1] > 100_000

from pathlib import Path

import pytest

from game.content.checking import check_file
from game.content.common.levels import book_of, level_paths
from game.content.faults import ContentError
from game.content.replay import dump_replay, load_replay
from game.content.tray.level import LevelFile
from game.content.tray.tuning import TrayTuning
from game.rules.tray import Level
from tests.support.records import as_text, restore
from tests.support.tray_boards import LEVELS, setup_of

FIXTURES = Path(__file__).parents[2] / "fixtures" / "tray"
LEVEL, REPLAY = FIXTURES / "level-version-1.yaml", FIXTURES / "replay-version-1.yaml"


def test_the_levels_and_prices_that_ship():
    paths = level_paths("tray")
    assert {name: LevelFile.load(paths[name]).level for name in paths if not book_of(name)} == LEVELS
    assert TrayTuning.load().setup(LEVELS["small"], free_swaps=False) == setup_of()


def test_a_version_1_level_opens_and_is_told_by_its_keys():
    file = check_file(LEVEL)
    assert (file.level, file.name_in("vi")) == (Level(5, 5, 4, ways=6), "Mâm nhỏ")


def test_a_version_1_replay_is_still_a_win_and_is_written_the_same():
    replay = load_replay(REPLAY)
    game = restore(replay.record)
    assert (game.left, game.setup) == (0, setup_of())
    assert as_text(dump_replay(replay)) == as_text(REPLAY.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("load", "path", "old", "new", "said"),
    [
        (LevelFile.load, LEVEL, "rows: 5", "rows: 2", "10 cells cannot hold a line of each of 4 kinds"),
        (LevelFile.load, LEVEL, "rows: 5", "rows: 17", "16"),
        (LevelFile.load, LEVEL, "kinds: 4", "kinds: 7", "6"),
        (
            LevelFile.load,
            LEVEL,
            "rows: 5\ncolumns: 5\nkinds: 4",
            "rows: 1\ncolumns: 7\nkinds: 2",
            "no tray of 1×7",
        ),
        (TrayTuning.load, TrayTuning.PATH, "[pho,", "[fo,", "there is no named piece"),
        (TrayTuning.load, TrayTuning.PATH, "[pho,", "[goi_cuon,", "two kinds would look alike"),
        (load_replay, REPLAY, "- buy 2", "- sell 2", "move 2, .* is not a move"),
        (load_replay, REPLAY, "- buy 2", "- redo", "move 2, .* cannot be made there"),
        (load_replay, REPLAY, "- undo", "- buy 1", "comes after the end"),
    ],
)
def test_a_fault_names_its_line_and_cause(edited, load, path, old, new, said):
    with pytest.raises(ContentError, match=said) as error:
        load(edited(path, old, new))
    assert error.value.faults[0].line > 0

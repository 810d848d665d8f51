from pathlib import Path

import pytest

from game.content.checking import check_file
from game.content.faults import ContentError
from game.content.replay import dump_replay, load_replay
from game.content.scoops.level import CLASSIC, LevelFile
from game.content.scoops.tuning import ScoopsTuning
from tests.support.records import as_text, restore

FIXTURES = Path(__file__).parents[2] / "fixtures" / "scoops"
REPLAY = FIXTURES / "replay_v1.yaml"


def test_version_1_files_still_open():
    level = check_file(FIXTURES / "level_v1.yaml")
    assert (level.rows, level.seconds, level.name_in("vi")) == (6, 45, "Three flavours")
    assert check_file(FIXTURES / "tuning_v1.yaml").bar_points == 150
    replay = load_replay(REPLAY)
    game = restore(replay.record)
    assert (game.is_over, game.score, game.matches) == (True, 786, 12)
    assert as_text(dump_replay(replay)) == as_text(REPLAY.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("load", "original", "old", "new", "message"),
    [
        (ScoopsTuning.load, ScoopsTuning.PATH, "{square: 3}", "{square: 4}", "has no centre"),
        (ScoopsTuning.load, ScoopsTuning.PATH, "[{rows: 7}]", "[{rows: 0}]", "clears nothing"),
        (ScoopsTuning.load, ScoopsTuning.PATH, "  line_tnt:      [{rows: 7}]\n", "", "no entry for line_tnt"),
        (ScoopsTuning.load, ScoopsTuning.PATH, "line_tnt", "line_tnnt", "line_tnt"),
        (ScoopsTuning.load, ScoopsTuning.PATH, "chain: 5", "chain: 4", "the same chain"),
        (ScoopsTuning.load, ScoopsTuning.PATH, "bar_points: 150", "bar_points: 0", "bar_points"),
        (LevelFile.load, CLASSIC, "seconds: 120", "", "never ends"),
        (LevelFile.load, CLASSIC, "mango", "mnago", "mango"),
        (LevelFile.load, CLASSIC, "rows: 10", "rows: 2", "rows"),
        (
            LevelFile.load,
            CLASSIC,
            "coconut: 1, mango: 1, pandan: 1, ube: 1, coffee: 1",
            "ube: 0",
            "no flavour",
        ),
        (load_replay, REPLAY, "  - 0 ", "  - 7 ", "starts the clock"),
        (load_replay, REPLAY, "  - 0 ", "  - soon ", "is not a move"),
        (load_replay, REPLAY, "  - 1880 ", "  - 379 ", "before the board is ready"),
        (load_replay, REPLAY, "  - 1880 ", "  - 500 gift\n  - 1880 ", "no gift to place"),
        (load_replay, REPLAY, "seed: 5", "seed: 6", "is not a chain"),
        (load_replay, REPLAY, "30000 wait", "30001 wait", "after the end"),
    ],
)
def test_a_fault_names_its_file_and_cause(edited, load, original, old, new, message):
    with pytest.raises(ContentError, match=message) as caught:
        load(edited(original, old, new))
    assert original.name in str(caught.value)

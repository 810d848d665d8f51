from pathlib import Path

import pytest

from game.content.checking import check_file
from game.content.common.levels import level_path
from game.content.faults import ContentError
from game.content.link.level import LevelFile
from game.content.link.tuning import LinkTuning
from game.content.replay import dump_replay, load_replay
from game.rules.link import Outcome, Scoring
from tests.support.records import as_text, restore

FIXTURES = Path(__file__).parents[2] / "fixtures" / "link"
LEVEL, REPLAY = FIXTURES / "level-version-1.yaml", FIXTURES / "replay-version-1.yaml"


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("easy", (6, 8, 6, 90_000, 1000)),
        ("medium", (8, 10, 8, 75_000, 1500)),
        ("HARD", (10, 12, 10, 60_000, 2000)),
    ],
)
def test_the_levels_that_ship(name, figures):
    setup = LinkTuning.load().setup(name, LevelFile.load(level_path("link", name)), fall=False)
    assert (setup.rows, setup.columns, setup.kinds, setup.time_limit, setup.pair_time) == figures
    assert (setup.hints, setup.scoring) == (3, Scoring(10, 3000, 5, 5))


def test_a_level_of_version_1_opens_wherever_it_lies():
    level = check_file(LEVEL)
    assert (level.name_in("vi"), level.rows, level.pair_seconds) == ("Ngõ Nhỏ", 3, 0.5)


def test_a_replay_of_version_1_plays_as_it_did_and_is_written_as_it_was():
    replay = load_replay(REPLAY)
    game = restore(replay.record)
    assert (game.outcome, game.score, game.hints_left) == (Outcome.WON, 1350, 2)
    assert as_text(dump_replay(replay)) == as_text(REPLAY.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("load", "source", "old", "new", "words"),
    [
        (LevelFile.load, LEVEL, "columns: 4", "columns: 5", "without a partner"),
        (LevelFile.load, LEVEL, "kinds: 4", "kinds: 7", "no more than 6"),
        (LevelFile.load, LEVEL, "rows: 3", "rows: 40", "18"),
        (LinkTuning.load, LinkTuning.PATH, "piece: watermelon", "piece: watermellon", "watermelon"),
        (LinkTuning.load, LinkTuning.PATH, "piece: watermelon", "piece:  pho", "two kinds look like"),
        (LinkTuning.load, LinkTuning.PATH, "link.mangosteen", "link.durian", "no string"),
        (load_replay, REPLAY, "kinds: 6", "kinds: 60", "24"),
        (load_replay, REPLAY, "hint@10000", "peek@10000", "is not a move"),
        (load_replay, REPLAY, "hint@10000", "hint@5", "earlier than the move before"),
        (load_replay, REPLAY, "hint@10000", "hint@999999", "after time has run out"),
        (load_replay, REPLAY, "hint@10000", "0,0>40,0@10000", "no pair that connects"),
    ],
)
def test_a_fault_names_its_line_and_its_cause(edited, load, source, old, new, words):
    path = edited(source, old, new)
    with pytest.raises(ContentError) as raised:
        load(path)
    (fault,) = raised.value.faults
    assert new in path.read_text(encoding="utf-8").splitlines()[fault.line - 1]
    assert words in str(fault)

import itertools
from pathlib import Path

import pytest

from game.content.common.levels import level_paths
from game.content.faults import ContentError
from game.content.replay import Replay, dump_replay, load_replay
from game.content.twenty48.level import LevelFile
from game.content.twenty48.tuning import Twenty48Tuning
from game.rules.record import Record
from game.rules.twenty48 import Outcome, Setup, Twenty48Game
from tests.support.records import as_text, record_of, restore

FIXTURES = Path(__file__).parents[2] / "fixtures" / "2048"
LEVEL, REPLAY = FIXTURES / "level-version-1.yaml", FIXTURES / "replay-version-1.yaml"


def test_four_boards_ship_and_the_first_is_the_original():
    levels = sorted(map(LevelFile.load, level_paths("2048").values()), key=lambda level: level.order)
    assert levels[0].setup() == Setup()
    assert sorted(len(level.rows) for level in levels) == [3, 4, 5, 6]


def test_a_level_of_version_1_opens():
    level = LevelFile.load(LEVEL)
    assert level.name_in("vi") == "Sắp tới nơi"
    assert level.setup() == Setup(((32, 16, 8), (0, 0, 4), (0, 0, 0)), 64, 1, {2: 3, 4: 1, 8: 0})


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("goal: 64", "goal: 100", 5, "100 is no tile"),
        ("goal: 64", "goal: 32", 5, "without any merge"),
        ("goal: 64", "goal: 16384", 5, "no tile can pass 8192"),
        ("size: 3", "size: 4", 8, "not 4×4"),
        ("size: 3", "size: 40", 4, "8"),
        ("starting_tiles: 1", "starting_tiles: 6", 6, "do not fit in 5"),
        ("{2: 3, 4: 1, 8: 0}", "{2: 0}", 7, "no new tile"),
        ("{2: 3, 4: 1, 8: 0}", "{3: 1}", 7, "3 is no tile"),
        ("[0, 0, 4]", "[0, 0, 5]", 10, "5 is no tile"),
    ],
)
def test_a_bad_level_is_told_where_and_why(edited, old, new, line, cause):
    with pytest.raises(ContentError, match=cause) as refusal:
        LevelFile.load(edited(LEVEL, old, new))
    assert [fault.line for fault in refusal.value.faults] == [line]


def test_every_tile_needs_a_paper(edited):
    with pytest.raises(ContentError, match="Add one for 2"):
        Twenty48Tuning.load(edited(Twenty48Tuning.PATH, "  2:    {colour", "  8192: {colour"))


def test_a_replay_of_version_1_plays_to_the_same_end_and_is_written_as_it_was():
    replay = load_replay(REPLAY)
    game = restore(replay.record)
    assert (game.rows, game.score) == (((8, 64, 8), (2, 16, 4), (8, 4, 2)), 216)
    assert (game.outcome, game.assisted, game.kept_going) == (Outcome.OVER, True, True)
    assert as_text(dump_replay(replay)) == as_text(REPLAY.read_text(encoding="utf-8"))


def test_a_replay_may_have_more_moves_than_a_file_may_have_values(tmp_path):
    game = Twenty48Game(Setup(((2, 0), (0, 0)), 8, 0), 1)
    moves = tuple(itertools.islice(itertools.cycle(("right", "undo")), 20_002))
    record = Record("2048", 1, record_of(game).setup, 1, moves)
    path = tmp_path / "long.yaml"
    path.write_text(dump_replay(Replay(record, {"en": "Long"})), encoding="utf-8")
    assert load_replay(path).record == record


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("[X]", "move 1, 'X', is not a move"),
        ("[undo]", "has no slide to undo"),
        ("[L, K]", "move 2, 'keep_going', does not follow a win"),
        ("[left, z, L Z Z]", "move 5"),
    ],
)
def test_a_bad_move_in_a_replay_is_named(tmp_path, moves, cause):
    path = tmp_path / "bad.yaml"
    path.write_text(REPLAY.read_text(encoding="utf-8").partition("moves:")[0] + f"moves: {moves}\n", "utf-8")
    with pytest.raises(ContentError, match=cause):
        load_replay(path)

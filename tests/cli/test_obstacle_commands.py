"""`resolve`, `check --json`, `playtest` and `tune` on obstacles."""

import json
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.replay import load_replay
from game.content.stage import load_stage
from tests.cli.test_resolve import line, resolve

EVERYTHING = Path(__file__).parents[1] / "fixtures/stages/obstacles.yaml"
BOARD = [[1, 1, 2, 1], [-12, -30, 5, 6]]
NONE = [0, 0, 0, 0]


def test_resolve_answers_with_what_was_done_and_what_is_left_of_the_layers():
    exchanges = [
        (
            line(board=BOARD, floor=[[2, 1, 1, 1], NONE], wraps=[[0, 1, 0, 0], NONE], goals={"lamp": "all"}),
            {
                "board": [[0, 1, 0, 2], [-11, -30, 5, 6]],
                "collected": {"1": 2},
                "done": {"lamp": 1, "wrap": 1},
                "floor": [[1, 1, 0, 1], NONE],
                "wraps": [NONE, NONE],
            },
        ),
        (
            line(board=[[101, -40, -20, -30, -50]], move=[[0, 0]], grand_combos=True),
            {
                "board": [[0, 0, 0, -30, -50]],
                "collected": {},
                "done": {"coconut": 1, "hyacinth": 1, "envelope": 1},
            },
        ),
        (
            line(board=[[1, 1, 2, 1, -20]], currents=[[[0, 0], [0, 1]]], refill=[3, 4, 5]),
            {"board": [[4, 3, 5, -20, -20]], "collected": {"1": 3}, "done": {}},
        ),
        (
            line(board=[[-50, 4, 5, 6], [1, 1, 2, 1]], move=[[1, 3], [1, 2]], refill=[2, 3, 4, 5]),
            {"board": [[2, 3, 4, 6], [5, 4, 5, 2]], "collected": {"1": 3}, "done": {"tiffin": 1}},
        ),
    ]
    questions, answers = zip(*exchanges, strict=True)
    legal = [{"legal": True, **answer} for answer in answers]
    tap = line(board=[[101, 1]], move=[[0, 0]])
    assert resolve("\n".join((*questions, tap))) == (0, [*legal, {"legal": False}])


def test_resolve_names_the_key_of_a_bad_obstacle():
    faults = [
        ({"floor": [[1]]}, "floor: it must have the board's 2 rows of 4"),
        ({"floor": "x"}, "floor: "),
        ({"floor": [[True, 0, 0, 0], NONE]}, "floor.0.0: "),
        ({"floor": [[3, 0, 0, 0], NONE]}, "has 3 layers"),
        ({"lamps": [NONE, NONE]}, "is called floor"),
        ({"wraps": [NONE, [1, 0, 0, 0]]}, "is on a steamer_2"),
        ({"currents": [[0, 0], [0, 1]]}, "currents.0.0: "),
        ({"currents": [[[0, 0]]]}, "two cells or more"),
        ({"currents": [[[0, 0], [-1, 0]]]}, "all on the board"),
        ({"currents": [[[0, 0], [0, 2]]]}, "not all neighbours"),
        ({"currents": [[[0, 0], [0, 1]], [[0, 1], [0, 2]]]}, "on a lane twice"),
        ({"currents": [[[0, 1], [1, 1]]]}, "runs through a tree"),
        ({"goals": {"tree": 1}}, "envelope"),
        ({"goals": {"lamp": "most"}}, "goals.lamp: "),
        ({"goals": {"1": "all"}}, "all of a food"),
        ({"board": [[-60, 1]]}, "no campaign piece"),
    ]
    status, answers = resolve("\n".join(line(**{"board": BOARD, **change}) for change, _ in faults))
    assert status == 1
    for answer, (_, words) in zip(answers, faults, strict=True):
        assert words in answer["error"]


def test_check_prints_a_stage_with_resolves_codes_and_keys(capsys):
    assert main(["check", "--json", str(EVERYTHING)]) == 0
    stage = json.loads(capsys.readouterr().out)
    assert stage["board"][2] == [-11, -12, -13, 0, 0, -40, 0, 0]
    assert stage["goals"].items() >= {"lamp": "all", "envelope": 5}.items()
    assert (stage["floor"][4][:4], stage["wraps"][1][:2]) == ([1, 2, 2, 1], [0, 1])
    assert stage["currents"][0] == [[0, 4], [0, 5], [1, 5], [1, 4]]
    _, (answer,) = resolve(json.dumps({**stage, "game": "campaign", "move": [[5, 4]], "refill": None}))
    assert (answer["legal"], answer["floor"][4][3]) == (True, 1)


@pytest.mark.parametrize("bot", ["random", "greedy", "expert"])
def test_every_bot_plays_them_and_the_report_names_them(tmp_path, capsys, bot):
    report, replays = tmp_path / "report.html", tmp_path / "replays"
    options = ["--bot", bot, "--games", "1", "--jobs", "1", "--html", str(report), "--replays", str(replays)]
    assert main(["playtest", str(EVERYTHING), *options]) == 0
    assert "5 envelope" in capsys.readouterr().out
    page = report.read_text(encoding="utf-8")
    assert all(name in page for name in ("steamer", "tiffin", "lamp", "wrap", "current", "hyacinth"))
    (replay,) = map(load_replay, replays.iterdir())
    assert replay.record.moves


def test_tune_changes_only_the_moves(tmp_path, monkeypatch):
    tuning = PlaytestTuning.load()
    few = tuning.tune.model_copy(update={"glance": 10, "games": 20, "tolerance": 0.1})
    monkeypatch.setattr(PlaytestTuning, "load", lambda: tuning.model_copy(update={"tune": few}))
    path, text = tmp_path / "stage.yaml", EVERYTHING.read_text(encoding="utf-8")
    path.write_text(text.replace("moves: 30", "moves: 3"), encoding="utf-8")
    assert main(["tune", str(path), "--win-rate", "0.7", "--write", "--jobs", "1"]) == 0
    moves = load_stage(path).setup.moves
    assert moves > 10
    assert path.read_text(encoding="utf-8") == text.replace("moves: 30", f"moves: {moves}")

"""`tune` on folders, goals and stars, and a pack's own gate."""

import json
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.campaign.playtest_tuning import PlaytestTuning, TuneTuning
from game.content.stage import load_stage
from game.playtest.estimate import estimate_win_rate
from game.playtest.trial import Trial

STAGE = """\
version: 1
name: Tray
difficulty: hard
moves: 6  # for now
goals: {pho: 6}
board: |
  o o o o o
  o o o o o
  o o o o o
  o o o o o
  o o o o o
"""
FILE, OTHER, PACK = Path("mine/a.yaml"), Path("mine/b.yaml"), Path("mine/pack.yaml")
GATE = "--gate --games 30"


@pytest.fixture(autouse=True)
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PHO_LOGIC_HOME", str(tmp_path / "home"))
    usual = PlaytestTuning.load()
    quick = {
        "tune": TuneTuning(glance=30, games=120, tolerance=0.02),
        "expert": usual.expert.model_copy(update={"candidates": 2, "samples": 1}),
    }
    monkeypatch.setattr(PlaytestTuning, "load", lambda: usual.model_copy(update=quick))
    FILE.parent.mkdir()
    FILE.write_text(STAGE)

    def run(line):
        return main([*line.split(), "--jobs", "1"]), *capsys.readouterr()

    return run


def lines(out):
    return [json.loads(line) for line in out.splitlines()]


def test_a_folder_is_tuned_to_the_middle_of_each_band(run):
    OTHER.write_text(STAGE.replace("hard", "easy"))
    PACK.write_text("version: 1")
    status, out, _ = run("tune mine --win-rate band --write --json")
    assert (status, [line["target"] for line in lines(out)]) == (0, [0.45, 0.9])
    assert estimate_win_rate(load_stage(OTHER).setup, 100).rate == pytest.approx(0.9, abs=0.1)


def test_a_stage_that_cannot_be_tuned_does_not_hold_up_the_rest(run):
    FILE.write_text(
        STAGE.replace("{pho: 6}", "{steamer: all}\nlegend: {A: steamer}").replace("o\n", "A\n", 1)
    )
    OTHER.write_text(STAGE)
    status, out, err = run("tune mine missing.yaml --win-rate 10% --lever goals --write")
    count = load_stage(OTHER).setup.goals[5]
    assert status == 1
    assert "a.yaml: no change of goals gives a win rate of 10.0%" in err
    assert "missing.yaml" in err
    assert f"goals.pho 6 → {count}" in out.partition("b.yaml")[2]
    assert count > 6
    assert OTHER.read_text() == STAGE.replace("pho: 6", f"pho: {count}")


def test_three_stars_are_rare_and_two_are_usual(run):
    FILE.write_text(long := STAGE.replace("moves: 6", "moves: 20").replace("pho: 6", "pho: 14"))
    status, out, _ = run("tune mine --stars --write --json")
    two, three = (stage := load_stage(FILE)).stars
    assert (status, lines(out)[0]["changes"]) == (0, {"stars": [None, [two, three]]})
    assert FILE.read_text() == long.replace("goals:", f"stars: [{two}, {three}]\ngoals:")
    left = Trial(stage.setup).moves_left(range(200))
    assert 0.35 < sum(each >= two for each in left) / len(left) < 0.65
    assert 0 < sum(each >= three for each in left) / len(left) < 0.2


def test_three_stars_stay_in_the_experts_reach(run):
    FILE.write_text(
        STAGE.replace("pho: 6", "pho: 3").replace(
            "board: |\n", "legend: {P: pho, M: banh_mi}\nboard: |\n  P P M P o\n"
        )
    )
    _, out, err = run("tune mine --stars --json")
    assert lines(out)[0]["stars"] == [4, 5]
    assert "not rare for greedy" in err


def test_stars_that_fewer_moves_would_break_are_set_again(run):
    FILE.write_text(STAGE.replace("moves: 6", "stars: [12, 16]\nmoves: 20"))
    assert run("tune mine --win-rate band --write")[0] == 0
    stage = load_stage(FILE)
    assert stage.stars[1] < stage.setup.moves < 16


def test_stars_that_still_fit_are_kept(run):
    FILE.write_text(f"{STAGE}stars: [1, 3]\n")
    _, _, err = run("tune mine --win-rate 90 --write")
    assert load_stage(FILE).stars == (1, 3)
    assert "Add --stars" in err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("moves: 6", "moves: 2", "at least 3 moves"), ("pho: 6", "pho: 999", "won no game")],
)
def test_a_stage_that_can_have_no_stars(run, old, new, cause):
    FILE.write_text(text := STAGE.replace(old, new))
    status, _, err = run("tune mine --stars --write")
    assert (status, FILE.read_text()) == (1, text)
    assert cause in err


def test_a_change_that_would_cut_a_lesson_short_is_refused(run):
    lesson = "lesson: [{text: a, move: '0,2>0,3'}, {text: b, move: '5,4'}]\ngrand_combos: true\n"
    top = "legend: {P: pho, M: banh_mi, F: firecracker}\nboard: |\n  P P M P o\n"
    text = STAGE.replace("board: |\n", lesson + top).replace("pho: 6", "pho: 40").removesuffix("o\n") + "F\n"
    FILE.write_text(text := text.replace("moves: 6", "moves: 2"))
    status, _, err = run("tune mine --win-rate 99 --lever goals --write")
    assert (status, FILE.read_text()) == (1, text)
    assert "the lesson's move 5,4 comes after the game has ended" in err


def test_a_pack_may_limit_shuffles(run):
    assert run(f"playtest mine {GATE}")[0] == 0
    PACK.write_text("version: 1\ngate: {max_shuffles_per_game: 0}")
    status, out, err = run(f"playtest mine/a.yaml {GATE} --json")
    assert status == 1
    assert "shuffles a game, over the limit of 0" in err
    assert "skill_gap" not in lines(out)[0]


def test_a_pack_may_ask_for_a_skill_gap_on_stages_that_are_not_easy(run):
    OTHER.write_text(STAGE.replace("hard", "easy").replace("moves: 6", "moves: 20"))
    PACK.write_text("version: 1\ngate: {min_skill_gap: 0.9}")
    status, out, err = run(f"playtest mine {GATE} --json --html report.html")
    hard, easy = lines(out)
    assert (status, easy["gate_failures"], "skill_gap" in easy) == (1, [], False)
    assert hard["skill_gap"] == pytest.approx(hard["expert_win_rate"] - hard["random_win_rate"], abs=1e-4)
    assert hard["expert_games"] == 20  # The verdict was clear at once.
    assert "a.yaml: the skill gap is" in err
    assert "<dt>Skill gap</dt>" in Path("report.html").read_text(encoding="utf-8")

    PACK.write_text(f"version: 1\ngate: {{min_skill_gap: {hard['skill_gap']}, skill_games: 30}}")
    assert lines(run(f"playtest mine {GATE} --json")[1])[0]["expert_games"] == 30
    PACK.write_text("version: 1\ngate: {min_skill_gap: 0.01}")
    status, out, _ = run(f"playtest mine {GATE}")
    assert (status, "Skill" in out) == (0, True)


def test_the_mean_gap_is_judged_only_for_a_whole_pack(run):
    OTHER.write_text(STAGE)
    PACK.write_text("version: 1\ngate: {mean_skill_gap: 0.9, skill_games: 10}")
    status, out, err = run(f"playtest mine {GATE} --json")
    assert status == 1
    assert "on 2 stages that are not easy, under the pack's 90 points" in err
    assert all(line["pack_failures"] and not line["gate_failures"] for line in lines(out))
    assert run(f"playtest mine/a.yaml {GATE}")[0] == 0


def test_a_broken_pack_file_fails_only_the_gate(run):
    PACK.write_text("version: 1\ngate: {min_skill_gap: 30}")
    assert run("playtest mine --games 1")[0] == 0
    status, _, err = run(f"playtest mine {GATE}")
    assert status == 1
    assert "pack.yaml:2: 'gate.min_skill_gap' must be at most 1" in err

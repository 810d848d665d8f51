"""The stage keys `stars` and `lesson`."""

import json

import pytest

from game.cli.main import main
from game.content.faults import ContentError
from game.content.stage import LessonStep, dump_stage, parse_stage
from game.rules.campaign import parse_move

# What a test adds starts on line 13.
STAGE = """\
version: 1
name: Test
difficulty: easy
moves: 9
goals: {pho: 50}
grand_combos: true
legend: {P: pho, M: banh_mi, F: firecracker}
board: |
  P P M P o o
  o o o o o o
  o o o o o o
  o o o o o F
"""
LESSON = """\
lesson:
  - text: {en: Swap., vi: Đổi chỗ.}
    move: 0,3>0,2
  - {text: Tap., move: "3,5"}
  - text: Go on.
"""


def stage(more):
    return parse_stage(STAGE + more, "s.yaml")


def both(text):
    return {"en": text, "vi": text}


def check(capsys, tmp_path, text):
    (path := tmp_path / "s.yaml").write_text(text, encoding="utf-8")
    return main(["check", str(path), "--json"]), *capsys.readouterr()


def test_both_are_read_and_written_back():
    read = stage(f"stars: [2, 8]\n{LESSON}")
    assert read.stars == (2, 8)
    assert read.lesson == (
        LessonStep({"en": "Swap.", "vi": "Đổi chỗ."}, parse_move("0,3>0,2")),
        LessonStep(both("Tap."), parse_move("3,5")),
        LessonStep(both("Go on."), None),
    )
    assert "stars: [2, 8]\n" in dump_stage(read)
    assert parse_stage(dump_stage(read), "s.yaml") == read


@pytest.mark.parametrize("more", ["", "lesson:\nstars:\n", "lesson: []\n"])
def test_both_may_be_left_out(more):
    assert (stage(more).stars, stage(more).lesson) == (None, ())


@pytest.mark.parametrize("text", ["Go on.", "{vi: Go on.}", "|\n  Go\n  on.", "[{Text: Go on.}]"])
def test_a_lesson_may_be_a_bare_text(text):
    assert stage(f"lesson: {text}\n").lesson == (LessonStep(both("Go on.")),)


@pytest.mark.parametrize(
    ("more", "line", "cause"),
    [
        ("stars: [0, 3]", 13, "at least 1"),
        ("stars: [3, 3]", 13, "more moves left than two"),
        ("stars: [3, 9]", 13, "a win leaves at most 8"),
        ("stars: [1, 2, 3]", 13, "must have 2 items"),
        (f"lesson: {'a' * 141}", 13, "141 letters"),
        (f"lesson:\n  - text:\n      en: a\n      vi: {'a' * 141}", 16, "141 letters"),
        ("lesson:\n  - text: a\n  - text: b", 14, "step 1 of the lesson has no move"),
        ("lesson:\n  - move: 3,5", 14, "'text' is missing"),
        ("lesson:\n  - text: a\n    move: left", 15, "'left' is not a move"),
        ("lesson:\n  - text: a\n    move: firecracker@1,1", 15, "cannot use a booster"),
        ("lesson:\n  - text: a\n    move: 0,0>0,1", 15, "is not a legal swap"),
        ("lesson:\n  - text: a\n    move: 0,0>2,2", 15, "apart"),
        ("lesson:\n  - text: a\n    move: 4,5", 15, "off the board"),
        ("lesson:\n  - {text: a, move: '3,5'}\n  - {text: a, move: '0,0'}", 15, "taps no special"),
    ],
)
def test_a_fault_has_its_line_and_cause(more, line, cause):
    with pytest.raises(ContentError) as raised:
        stage(more)
    (fault,) = raised.value.faults
    assert fault.line == line
    assert cause in str(fault)


def test_check_refuses_a_move_that_is_legal_only_by_luck(capsys, tmp_path):
    swaps = [f"{row},{column}>{row},{column + 1}" for row in (1, 2) for column in range(5)]
    refusals = []
    for swap in swaps:
        status, _, err = check(capsys, tmp_path, f"{STAGE}lesson:\n  - text: a\n    move: {swap}\n")
        assert status == 1
        assert f"s.yaml:15: the lesson's move {swap} is not a legal swap on seed" in err
        refusals.append(err)
    assert any("on seed 0." not in err for err in refusals)


def test_check_refuses_a_move_after_the_end(capsys, tmp_path):
    status, _, err = check(capsys, tmp_path, STAGE.replace("pho: 50", "pho: 3") + LESSON)
    assert status == 1
    assert "s.yaml:16: the lesson's move 3,5 comes after the game has ended" in err


def test_check_describes_both_and_warns_of_letters_that_the_font_lacks(capsys, tmp_path):
    status, out, err = check(capsys, tmp_path, f"{STAGE}stars: [2, 8]\n{LESSON.replace('Go on.', '★')}")
    described = json.loads(out)
    assert (status, described["stars"]) == (0, [2, 8])
    assert described["lesson"][1:] == [
        {"text": both("Tap."), "move": "3,5"},
        {"text": both("★"), "move": None},
    ]
    assert "s.yaml:18: warning: the game's font has no '★'" in err

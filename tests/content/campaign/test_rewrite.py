import unicodedata
from dataclasses import replace

import pytest

from game.content.campaign.draft import rewritten
from game.content.faults import ContentError
from game.content.stage import parse_stage

STAGE = """\
# moves: 16, and pho: 18 at first
version: 1
name: Phở 16
difficulty: easy
Moves:   "<moves>"   # was 16
goals: {pho: 18}
weights:
  bánh mì: 18
  # 18 is plenty
  Phở:
    <pho>
  goi_cuon: '18'
board: |
  o o o o
  o o o o
"""
HEAD = "version: 1\nname: A\ndifficulty: easy\nmoves: 16\ngoals: {pho: 9}\n"
BOARD = "board: |\n  o o o o\n  o o o o\n"


def edited(data, **changes):
    return rewritten(data, "a.yaml", replace(parse_stage(data, "a.yaml").setup, **changes))


@pytest.mark.parametrize("line_end", ["\n", " \r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
def test_only_the_numbers_change(codec, mark, line_end):
    def saved(moves, pho):
        text = STAGE.replace("<moves>", moves).replace("<pho>", pho).replace("\n", line_end)
        return (mark + unicodedata.normalize("NFD", text)).encode(codec)

    assert edited(saved("16", "18"), moves=9, weights={1: 18, 4: 18, 5: 120}) == saved("9", "120")


def test_a_stage_on_one_line():
    text = '{version: 1, name: 16, difficulty: easy, goals: {pho: 16}, moves: 16, board: "oooo\\noooo"}'
    assert edited(text.encode(), moves=7).decode() == text.replace("moves: 16", "moves: 7")
    weights = ", weights: {banh_mi: 2, banh_xeo: 2, pho: 3}}"
    assert edited(text.encode(), weights={1: 2, 2: 2, 5: 3}).decode() == text[:-1] + weights


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "weights:\n  banh_mi: 2\n  banh_xeo: 2\n  pho: 3\n"),
        ("weights: ~\n", "weights: {banh_mi: 2, banh_xeo: 2, pho: 3}\n"),
        ("weights: # later\n", "weights: {banh_mi: 2, banh_xeo: 2, pho: 3} # later\n"),
        (
            "weights: {banh_mi: &w 2, banh_xeo: *w, pho: *w}\n",
            "weights: {banh_mi: &w 2, banh_xeo: *w, pho: 3}\n",
        ),
    ],
)
def test_weights_that_were_not_spelled_out(before, after):
    old, new = ((HEAD + part + BOARD).replace("\n", "\r\n").encode() for part in (before, after))
    assert edited(old, weights={1: 2, 2: 2, 5: 3}) == new


def test_a_value_that_others_share_is_refused():
    text = HEAD + "weights: {pho: &w 2, banh_mi: *w, banh_xeo: *w}\n" + BOARD
    with pytest.raises(ContentError, match=r"a\.yaml:6: .*shared"):
        edited(text.encode(), weights={1: 2, 2: 2, 5: 3})


ADDED = "weights:\n  banh_mi: 2\n  banh_xeo: 2\n  pho: 3\n"


@pytest.mark.parametrize(
    ("above", "below"),
    [
        (HEAD, "# A kite.\n# Mind its tail.\n" + BOARD),
        (HEAD, "\n# A kite.\n\n" + BOARD),
        (HEAD + "notes: |\n  # one\n", "# A kite.\n" + BOARD),
        (HEAD + "  # banh_mi: 4\n", BOARD.rstrip()),
        ("# Header\n---\n" + BOARD, "# The format.\n" + HEAD + "---\n"),
    ],
)
def test_new_weights_part_no_comment_from_its_key(above, below):
    assert edited((above + below).encode(), weights={1: 2, 2: 2, 5: 3}).decode() == above + ADDED + below


@pytest.mark.parametrize(
    "line",
    [
        "moves:\t@\t# 16",
        "\u200bmoves:\u00a0\u200b@\u200b",
        "'moves': !!int &m @",
        "moves: # 16\n\t@",
        "moves: |\n  @",
        "notes: 🍜 Pho\u031b\u0309\nmoves: '@'",
    ],
)
def test_moves_however_they_are_written(line):
    old, new = ((HEAD.replace("moves: 16", line.replace("@", n)) + BOARD).encode() for n in ("16", "7"))
    assert edited(old, moves=7) == new


def test_a_weight_of_zero_stays():
    text = HEAD + "weights: {dragon_fly: 0, pho: 2, banh_mi: 2, banh_xeo: 2}\n" + BOARD
    weights = {**parse_stage(text, "a.yaml").setup.weights, 5: 30}
    assert edited(text.encode(), weights=weights).decode() == text.replace("pho: 2", "pho: 30")


def test_goals_change_and_all_stays():
    text = (
        HEAD.replace("{pho: 9}", "\n  Phở: 9  # 9\n  steamer: all\n  banh_mi: '9'") + "legend: {A: steamer}\n"
    )
    text += BOARD + "  A o o o\n"
    goals = {**parse_stage(text, "a.yaml").setup.goals, 5: 12}
    assert edited(text.encode(), goals=goals).decode() == text.replace("Phở: 9", "Phở: 12")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Goals\n", "stars: [3, 10]\n# Goals\n"),
        ("stars: # later\n", "stars: [3, 10] # later\n"),
        ("stars: [ 1,2 ] # 1\n", "stars: [ 3,10 ] # 1\n"),
        ("Stars:\n  - 3 # two\n  - '4'\n", "Stars:\n  - 3 # two\n  - '10'\n"),
    ],
)
def test_stars_are_added_or_changed(before, after):
    old, new = ((HEAD.replace("goals", f"{part}goals") + BOARD).encode() for part in (before, after))
    assert rewritten(old, "a.yaml", parse_stage(old, "a.yaml").setup, (3, 10)) == new


@pytest.mark.parametrize(
    "text",
    [
        '{version: 1, name: A, difficulty: easy, goals: {pho: 16}, board: "oooo\\noooo", moves: 16}',
        HEAD.replace("moves: 16\n", "") + BOARD + "moves: 16",
        HEAD.replace("moves: 16\n", "") + "moves: 16\n" + BOARD,
    ],
)
def test_stars_and_weights_are_added_together(text):
    setup = replace(parse_stage(text, "a.yaml").setup, moves=12, weights={1: 2, 2: 2, 5: 3})
    stage = parse_stage(rewritten(text.encode(), "a.yaml", setup, (3, 10)), "a.yaml")
    assert (stage.setup, stage.stars) == (setup, (3, 10))

"""Files as people type and paste them are read rightly, or refused with the true cause."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli.wildcards import expand
from game.content.checking import check_file, files_in
from game.content.faults import ContentError
from game.content.games import STALLS
from game.content.paths import ASSETS, STAGES
from game.content.stage import dump_stage, parse_stage

ROWS = "  o o o o\n" * 3
KITE = f"version: 1\nname: Kite\ndifficulty: medium\nmoves: 12\ngoals: {{pho: 12}}\nboard: |\n{ROWS}"


def stage(old="", new=""):
    assert old in KITE
    return parse_stage(KITE.replace(old, new, 1), "kite.yaml")


def refusal(old, new):
    with pytest.raises(ContentError) as raised:
        stage(old, new)
    (fault,) = raised.value.faults
    return fault


def pasted(rows, indent="  "):
    return "".join(f"{indent}{row}\n" for row in rows.replace(",", "\t").split("/"))


@pytest.mark.parametrize("indent", ["  ", "\t"])
@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ("o,o,,o,o/o,o,,o,o/o,o,,o,o", 7),
        ("o,o,o,o/o,o, ,o/o,o,o,o", 8),
        (",o,o,o/o,o,o,o/o,o,o,o", 7),
        ("o,o,o/o,o,o/,o,o,o", 9),
        ("o,o,o,o/o,o,o,/o,o,o,o", 8),
        ("o,o,o,o/,,,/o,o,o,o", 8),
    ],
)
def test_an_empty_spreadsheet_cell_is_refused(rows, line, indent):
    fault = refusal(ROWS, pasted(rows, indent))
    assert (fault.line, "empty cell" in fault.cause) == (line, True)


@pytest.mark.parametrize(
    "rows",
    [
        pasted("o,o,o,o/o,o,o,o/o,o,o,o"),
        pasted("o,o,o,o,/o,o,o,o//o,o,o,o,,", "\t"),
        pasted("o,,o,,o,,o/o,,o,,o,,o/o,,o,,o,,o"),
        pasted("o o o o,/oooo/o o o o", "\t\t"),
        "  o\to\to\to\n\to\to\to\to\n  o\to\to\to\n",
    ],
)
def test_tabs_that_only_indent_or_separate_are_spacing(rows):
    assert stage(ROWS, rows) == stage()


def test_tabs_in_notes_are_no_cells():
    assert stage("board:", "notes: |\n  a\t\tb\tc\nboard:").notes == "a  b c"


def test_an_empty_cell_in_a_help_picture_is_refused(tmp_path):
    text = (ASSETS / "help/campaign.yaml").read_text(encoding="utf-8")
    path = tmp_path / "campaign.yaml"
    path.write_text(text.replace("x c p g", "x\tc\t\tp\tg"), encoding="utf-8")
    with pytest.raises(ContentError, match="empty cell"):
        check_file(path)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Kite", "&More Kite", 2, "'&More' may be part of the text"),
        ("Kite", "&More", 2, "'&More' may be part of the text"),
        ("Kite", "{en: &More Kite, vi: Diều}", 2, "'&More' may be part of the text"),
        ("Kite", "! Kite", 2, "'!' may be part of the text"),
        ("Kite", "#1 Kite", 2, "'#1' may be part of the text"),
        ("Kite", "“Kite #one”", 2, "curly quotes"),
        ("Kite", "“Kite: Red”", 2, "curly quotes"),
        ("Kite", "‘Kite: Red’", 2, "curly quotes"),
        ("Kite", "{en: “Kite: Red”, vi: Diều}", 2, "curly quotes"),
        ("Kite", "{en: “Kite, Red”, vi: Diều}", 2, "curly quotes"),
        ("Kite", "{}", 2, "there is no text"),
        ("Kite", "{en:Kite}", 2, "the colon has no space"),
        ("pho: 12", "pho:12", 5, "Write `pho: value`"),
        ("pho: 12", "bánh mì:12", 5, "the colon has no space"),
        (" {pho: 12}", "\n  pho:12", 5, "the colon has no space"),
        ("version", "// mine\nversion", 1, "Start a comment with #"),
        ("moves", "// few\nmoves", 4, "Start a comment with #"),
        ("moves", "// todo: more\nmoves", 4, "Start a comment with #"),
        ("12\n", "12 // few\n", 4, "Start a comment with #"),
        ("medium", "medium // or so", 3, "Start a comment with #"),
        ("12}", "12} // bowls", 5, "Start a comment with #"),
        ("|", "| // a kite", 6, "Start a comment with #"),
        ("board", "weights: {pho: 0, banh_mi: 1, banh_xeo: 1, goi_cuon: 1}\nboard", 5, "pho never spawns"),
        ("board", "weights: {pho: 1, banh_mi: 1, banh_xeo: 0}\nboard", 6, "at least 3 foods"),
    ],
)
def test_the_true_cause_is_named(old, new, line, words):
    fault = refusal(old, new)
    assert fault.line == line
    assert words in str(fault)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("medium", "“medium”"),
        ("medium", "‘medium’"),
        ("pho", "“pho”"),
        ("Kite", "“Kite”"),
        ("Kite", "{en: Kite}"),
        ("Kite", "{vi: “Kite”}"),
        ("Kite", "{en: &name Kite, vi: *name}"),
        ("moves: 12", "moves: &unused 12"),
    ],
)
def test_other_ways_to_type_the_same_stage(old, new):
    assert stage(old, new) == stage()


@pytest.mark.parametrize("name", ["“A” and “B”", "‘Tis Kite", "Kite & Co!", "A // B", "Cook’s “Kite”"])
def test_signs_within_a_text_stay(name):
    assert stage("Kite", name).name["en"] == name


@pytest.mark.parametrize("name", ["“Kite”", "‘Kite’", "&More Kite", "! Kite"])
def test_a_name_with_such_signs_is_written_so_that_it_reads_back(name):
    original = replace(stage(), name={"en": name, "vi": name})
    assert parse_stage(dump_stage(original), "kite.yaml") == original


def test_a_food_of_weight_0_is_left_out():
    three = "weights: {pho: 1, banh_mi: 2, goi_cuon: 3"
    assert stage("board", three + ", banh_xeo: 0}\nboard") == stage("board", three + "}\nboard")


@pytest.mark.parametrize("stall", STALLS)
def test_a_level_named_in_one_language(stall, tmp_path):
    lines = files_in(STAGES / stall)[0].read_text(encoding="utf-8").split("\n")
    path = tmp_path / "mine.yaml"
    path.write_text("\n".join("name: {vi: Diều}" if x.startswith("name:") else x for x in lines), "utf-8")
    assert check_file(path).name_in("en") == "Diều"


def test_folders_and_wildcards_are_in_natural_order(tmp_path):
    names = ["level.yaml", "level 2.yaml", "Level 3.yaml", "level 10.yaml"]
    for name in names:
        shutil.copy(Path(STAGES / "campaign/01.yaml"), tmp_path / name)
    assert [path.name for path in files_in(tmp_path)] == names
    assert [path.name for path in expand([f"{tmp_path}/*.yaml"])] == names

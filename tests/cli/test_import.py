"""`pho-logic import`."""

import json
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.stage import Difficulty, Stage, load_stage
from game.rules.campaign.setup import Setup

ORIGINAL = (Path(__file__).parents[1] / "fixtures/stages/original-1.json").read_text(encoding="utf-8")
KITE = Stage(
    name={"en": "Cánh Diều", "vi": "Cánh Diều"},
    difficulty=Difficulty.HARD,
    setup=Setup(
        board=((-1, 0, 0, 0, 5), (0, 0, 102, 0, 0), (0, 0, 0, 0, 0), (-2, 0, 0, -1, -1)),
        moves=13,
        weights={1: 7, 3: 5, 5: 4, 6: 2},
        goals={5: 9, 1: 6},
        allow_initial_matches=True,
    ),
    notes="A kite with a scooter for its tail.",
)
RESULT = Path("out/kite.yaml")


@pytest.fixture
def run_import(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(data=ORIGINAL, *more):
        Path("kite.json").write_bytes(data if isinstance(data, bytes) else data.encode())
        status = main(["import", "--out", "out", *more, "kite.json"])
        return status, capsys.readouterr().err.splitlines()[:-1]

    return run


def edited(old, new):
    assert ORIGINAL.count(old) == 1
    return ORIGINAL.replace(old, new)


SAVED = {
    "clean": ORIGINAL,
    "UTF-16 with CRLF": ORIGINAL.replace("\n", "\r\n").encode("utf-16"),
    "one line, escaped": json.dumps(json.loads(ORIGINAL), separators=(",", ":")),
    "tabs": json.dumps(json.loads(ORIGINAL), indent="\t"),
    "quoted number": edited('"moves": 13', '"moves": "13"'),
    "a smaller goal twice": edited(
        '"target": 6}', '"target": 6}, {"type": "collect", "tileId": 5, "target": 2}'
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_everything_that_affects_play_is_kept(run_import, form):
    assert run_import(SAVED[form]) == (0, [])
    assert load_stage(RESULT) == KITE


def test_a_stage_without_a_name_gets_one(run_import):
    run_import(edited('"Cánh Diều"', "null"))
    assert load_stage(RESULT).name["en"] == "Imported stage"


def test_an_escaped_emoji_survives(run_import):
    run_import(edited("Cánh Diều", r"\ud83c\udf5c \\ud83c"))
    assert load_stage(RESULT).name["en"] == "🍜 \\ud83c"


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("[0, 1, 1, 1, 1]", "[1, 1, 1, 1, 1]", "15: mask and tileMap disagree at row 1, column 1"),
        ("[1, 1, 1, 0, 0]", "[1, 1, 1, 0]", "18: mask and grid.columns disagree: row 4 has 4 cells"),
        ('"moves"', '"timer": 60, "moves"', "46: the key 'timer' is unknown, and is left out"),
        ("pho_bowl.png", "banh_xeo.png", "26: tile 5 is pho here"),
    ],
)
def test_an_oddity_is_named_and_the_file_still_converts(run_import, old, new, start):
    status, (message,) = run_import(edited(old, new))
    assert status == 0
    assert message.startswith(f"kite.json:{start}")
    assert load_stage(RESULT) == KITE


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("[-1, 0, 0, 0, 0]", "[0, 0, 0, 0, 0]", "33: bedMap and tileMap disagree at row 1, column 1"),
        ("[0, 0, 0, -1, -1]", "[-1, 0, 0, -1, -1]", "36: bedMap and tileMap disagree at row 4, column 1"),
        ('"rows": 4', '"rows": 5', "39: tileMap and grid.rows disagree: tileMap has 4 rows, not 5"),
        ('"columns": 5', '"columns": 6', "32: bedMap and grid.columns disagree: bedMap has 5 columns"),
        ("[0, 0, 102, 0, 0]", "[0, 0, 102, 0]", "41: tileMap and grid.columns disagree: row 2"),
        ("[0, 0, 102, 0, 0]", "[0, 0, 77, 0, 0]", "41: tileMap has the unknown tile 77"),
        ("[0, 0, 102, 0, 0]", "[0, 0, 2, 0, 0]", "41: the board has banh_xeo"),
        ('"id": 6', '"id": 7', "27: this game has no tile 7"),
        ('"id": 6', '"id": 5', "27: tile 5 is defined twice"),
        ('"tileId": 1', '"tileId": 2', "49: the goal banh_xeo never spawns"),
        ('"tileId": 1', '"tileId": 102', "49: the objective's tile 102 is not a food"),
        ('"collect", "tileId": 1', '"score", "tileId": 1', "49: 'objectives[2].type' cannot be 'score'"),
        ('"destructible": false', '"destructible": true', "33: the bed at row 1, column 2 is destructible"),
        ('"schemaVersion": 1', '"schemaVersion": 2', "2: 'schemaVersion' cannot be '2'"),
        ('"moves": 13,', '"moves": 13, "moves": 14,', "46: the key 'moves' is repeated"),
        ('"moves": 13,', '"moves": 13', "47: this is not JSON"),
        ('"moves": 13,', '"moves": null,', "46: 'moves' has no value"),
        ('"moves": 13,', '"moves": 13, // few', "46: JSON allows no comments"),
        ('"target": 6}', '"target": 6},', "49: "),
    ],
)
def test_what_cannot_be_carried_over_is_refused(run_import, old, new, start):
    status, messages = run_import(edited(old, new))
    assert status == 1
    assert any(message.startswith(f"kite.json:{start}") for message in messages), messages
    assert not RESULT.exists()


def test_a_food_of_weight_0_is_left_out(run_import):
    assert run_import(edited('"weight": 2', '"weight": 0'))[0] == 0
    assert "rau_muong" not in RESULT.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "bad", [b"", b"{", b"[]", b"null", b"\xff\xd8", b"[" * 9999], ids=lambda bad: ascii(bad[:5])
)
def test_a_bad_file_stops_no_other(run_import, bad):
    Path("bad.json").write_bytes(bad)
    status, (message,) = run_import(ORIGINAL, "bad.json")
    assert status == 1
    assert message.startswith("bad.json:1: ")
    assert list(Path("out").iterdir()) == [RESULT]


def test_a_file_is_replaced_only_when_asked(run_import):
    RESULT.parent.mkdir()
    RESULT.write_text("mine")
    status, (message,) = run_import()
    assert (status, RESULT.read_text()) == (1, "mine")
    assert "--force" in message
    assert run_import(ORIGINAL, "--force") == (0, [])
    assert load_stage(RESULT) == KITE


def test_two_files_of_one_stem_never_replace_each_other(run_import):
    Path("first").mkdir()
    Path("first/kite.json").write_text(ORIGINAL, encoding="utf-8")
    status, (message,) = run_import(edited('"moves": 13', '"moves": 14'), "--force", "first/kite.json")
    assert status == 1
    assert "Rename one" in message
    assert load_stage(RESULT) == KITE


def test_an_out_that_is_a_file_is_a_clear_error(run_import):
    Path("out").write_text("mine")
    status, (message,) = run_import()
    assert (status, Path("out").read_text()) == (1, "mine")
    assert "cannot be written" in message

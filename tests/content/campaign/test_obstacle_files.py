"""Obstacles in stage files, replays and saves."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.campaign.picture import draw
from game.content.faults import ContentError
from game.content.paths import DATA
from game.content.replay import Replay, dump_replay, load_replay
from game.content.stage import dump_stage, load_stage, parse_stage
from game.rules.campaign import Outcome, Tap
from game.rules.campaign.obstacles import OBSTACLES, PIECE_NAMES, PIECES
from tests.support.boards import drawn, played_out, random_obstacle_setup, tidy
from tests.support.records import record_of, restore

FIXTURES = Path(__file__).parents[2] / "fixtures"
REPLAY = FIXTURES / "replays/obstacles.yaml"
LEGEND = "{A: steamer, T: tree, Y: hyacinth, N: coconut, I: tiffin, F: firecracker}"
STEAMER = "Aooo/oooo/oooo/oooo"


def text(board="oooo/oooo/oooo/oooo", goals="pho: 5", legend=LEGEND, **pictures):
    """Goals are on line 5 and the legend on 6. The board's rows start on line 8, and a picture's on 13."""
    blocks = (f"{key}: |/{rows}".replace("/", "\n  ") for key, rows in {"board": board, **pictures}.items())
    head = f"version: 1\nname: Test\ndifficulty: easy\nmoves: 9\ngoals: {{{goals}}}\nlegend: {legend}\n"
    return head + "\n".join(blocks) + "\n"


def top(*rows):
    return "/".join([*rows, *["...."] * (4 - len(rows))])


REFUSALS = [
    (text(lamps="1.../...."), 12, "the board has 4 rows, and the picture of lamps has 2"),
    (text(lamps=top("1...") + "/...."), 17, "the picture of lamps has 5"),
    (text(wraps=top("w...", "...")), 14, "this row of wraps has 3 cells"),
    (text(wraps="w../.../.../..."), 13, "this row of wraps has 3 cells"),
    (text(lamps=top("....", ".3..")), 14, "'3' has no meaning in lamps"),
    (text(currents=top(">>.. # a river")), 13, "A comment cannot stand inside a picture"),
    (text() + "lamps:\n  1...\n  ....\n", 12, "Write `lamps: |`"),
    (text() + "lamps: [[1, 0]]\n", 12, "Write `lamps: |`"),
    (text(goals="lamp: all", lamp=top("1...")), 12, "Did you mean 'lamps'?"),
    (text(".ooo/oooo/oooo/oooo", lamps=top("1...")), 13, "lamp at row 1, column 1 is in a void"),
    (text("oooo/oToo/oooo/oooo", lamps=top("....", ".2..")), 14, "is under a tree"),
    (text("oFoo/oooo/oooo/oooo", wraps=top(".w..")), 13, "wrap at row 1, column 2 is on a firecracker"),
    (text(wraps="wwww/wwww/wwww/wwww"), 7, "no possible move"),
    (text(currents=top("....", "><..")), 14, "point at each other"),
    (text(currents=top(">v<.", ".v..")), 13, "two lanes of a current run into"),
    (text(currents=top("....", "....", "..>.")), 15, "has only one cell"),
    (text(STEAMER, currents=top(">>..")), 13, "runs through a steamer"),
    (text("oooo/o.oo/oooo/oooo", currents=top("....", ">>>.")), 14, "runs through a void"),
    (text(currents=top(">>.."), wraps=top("w...")), 13, "runs through a wrap"),
    (text("oooo/oo>o/oooo/oooo"), 9, "`currents: |`"),
    (text(STEAMER, "steamer: 2"), 5, "asks for 2, and the board starts with only 1"),
    (text("Yooo/oooo/oooo/oooo", "hyacinth: 2"), 5, "starts with only 1"),
    (text(goals="lamp: 2", lamps=top("2...")), 5, "starts with only 1"),
    (text(goals="envelope: 2"), 5, "the board has no tree"),
    (text(goals="coconut: all"), 5, "the board has no coconut"),
    (text("Tooo/oooo/oooo/oooo", "envelope: all"), 5, "cannot be 'all'"),
    (text(goals="pho: all"), 5, "cannot be 'all'"),
    (text(STEAMER, "steamer: every"), 5, "or all for an obstacle"),
    (text(STEAMER, "steamers: 1"), 5, "Did you mean 'steamer'?"),
    (text(STEAMER, "steamer_2: 1"), 5, "Use steamer."),
    (text(goals="peach_tree: 1"), 5, "Use envelope."),
    (text(STEAMER, legend="{A: envelope}"), 6, "Use tree."),
    (text(STEAMER, legend="{A: lamp_2}"), 6, "`lamps: |`"),
    (text(STEAMER, legend="{A: wraps}"), 6, "`wraps: |`"),
    (text("Iooo/oooo/o.oo/T.oo", "tiffin: 1"), 10, "row 3, column 1, above a tree"),
    (text("STooo/Toooo/ooooo"), 8, "no match can ever reach the scooter"),
    (text("ooo../ooo../...../....T", "envelope: 1"), 11, "can ever reach the tree"),
]


@pytest.mark.parametrize(("source", "line", "words"), REFUSALS, ids=[words for *_, words in REFUSALS])
def test_a_refusal_has_its_line_and_its_cause(source, line, words):
    with pytest.raises(ContentError) as raised:
        parse_stage(source, "s.yaml")
    (fault,) = raised.value.faults
    assert fault.line == line
    assert words in str(fault)


SOUND = {
    "a tiffin can be swapped off a tree": text("Iooo/oooo/oooo/Tooo", "tiffin: 1"),
    "no tiffin can get to the pit": text("Ioo.o/ooo.o/ooo.T", "tiffin: 1"),
    "no goal needs the tiffin": text("Iooo/oooo/o.oo/T.oo"),
    "steamers only delay a scooter": text("SAooo/Aoooo/ooooo"),
    "a lamp under a steamer": text(STEAMER, "lamp: ALL", lamps=top("2...")),
    "a Popper can reach the tree": text("ooo.T/ooo../ooo..", "envelope: 9"),
    "a coconut and a tiffin drift": text("NIoo/oooo/oooo/oooo", currents=top(">>>.")),
    "the names that players see": text("YToo/oooo/oooo", legend="{Y: Water Hyacinth, T: peach tree}"),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_stage_that_can_be_won_loads_and_is_written_back(name):
    stage = parse_stage(SOUND[name], "s.yaml")
    assert parse_stage(dump_stage(stage), "s.yaml") == stage


@pytest.mark.parametrize(
    ("picture", "lanes"),
    [
        (top(">>>>"), ["00 01 02 03"]),
        (top("^...", "^..."), ["10 00"]),
        (top("V...", ">>^."), ["00 10 11 12"]),
        (top(">>v.", "^<<."), ["00 01 02 12 11 10"]),
        (top("v<..", ">^.."), ["00 10 11 01"]),
        (top("^.<<", "^..^", "^<<^"), ["22 21 20 10 00", "23 13 03 02"]),
        (top("v^..", ">^.."), ["00 10 11 01"]),
        (top("^v..", "^<.."), ["01 11 10 00"]),
        (top(">>>v", "^..v", "^<<<"), ["00 01 02 03 13 23 22 21 20 10"]),
        (top(">>>v", ">>.v", "^<<<"), ["00 01 02 03 13 23 22 21 20 10 11"]),
        (top(">>>.", "<<<."), ["00 01 02", "12 11 10"]),
    ],
)
def test_lanes_of_every_shape_read_back_equal(picture, lanes):
    stage = parse_stage(text(currents=picture), "s.yaml")
    assert [" ".join(f"{row}{column}" for row, column in lane) for lane in stage.setup.currents] == lanes
    assert parse_stage(dump_stage(stage), "s.yaml") == stage


def test_a_stage_with_everything_and_the_manuals_read_back_equal():
    manual = (DATA / "docs/designers/obstacles.md").read_text(encoding="utf-8")
    example = parse_stage(manual.split("```yaml\n")[1].partition("```")[0], "obstacles.md")
    for stage in (example, load_stage(FIXTURES / "stages/obstacles.yaml")):
        assert parse_stage(dump_stage(stage), "s.yaml") == stage


def test_a_recorded_game_with_every_obstacle_plays_to_the_same_end():
    """Never edit these figures: if they change, so do players' saves and replays."""
    replay = load_replay(REPLAY)
    game = restore(replay.record)
    assert (game.outcome, game.moves_left) == (Outcome.WON, 8)
    assert drawn(game.rows) == tidy("14256455/54121226/65142161/46251461/245251T6/65162565/#1214641")
    assert game.collected == {1: 52, 2: 56, 4: 55, 5: 68, 6: 59}
    assert any(isinstance(move, Tap) for move in game.history)
    assert dump_replay(replay) == REPLAY.read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", range(20))
def test_any_game_comes_back_from_a_replay_and_from_a_save(tmp_path, seed):
    game = played_out(random_obstacle_setup(seed), seed)
    record, path = record_of(game), tmp_path / "game.yaml"
    path.write_text(dump_replay(Replay(record, {"en": "A", "vi": "B"})), encoding="utf-8")
    saved = replace(record, setup=json.loads(json.dumps(record.setup)))
    for again in map(restore, (load_replay(path).record, saved)):
        assert (again.setup, again.tiles, again.layers) == (game.setup, game.tiles, game.layers)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("  - 2,3\n", "  - 0,0\n", "taps no special"),
        ("  - 5,3>5,4\n", "  - 0,0>1,0\n", "not a legal swap"),
        ("    . w . . . . . .\n", "    . w . . w . . .\n", "runs through a wrap"),
        ("    . w . . . . . .\n", "", "the picture of wraps has 6"),
    ],
)
def test_an_edited_replay_is_refused_with_its_cause(tmp_path, old, new, words):
    path = tmp_path / "game.yaml"
    path.write_text(REPLAY.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(ContentError, match=words):
        load_replay(path)


def test_no_two_obstacles_share_a_code_or_a_letter():
    pieces = dict.fromkeys(PIECES.values())
    assert sum(len(piece.codes) for piece in pieces) == len(PIECES)
    assert len({obstacle.goal for obstacle in OBSTACLES}) == len(OBSTACLES)
    assert len(draw((tuple(PIECE_NAMES),))[1]) == len(PIECE_NAMES) - 1  # A scooter needs no legend.

"""The stage format, and what loading refuses."""

import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.campaign.checks import check_setup
from game.content.faults import ContentError
from game.content.stage import (
    Difficulty,
    Stage,
    campaign_paths,
    dump_stage,
    find_stage,
    load_stage,
    parse_stage,
)
from game.errors import UserError
from game.rules.campaign.game import CampaignGame
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.campaign.pieces import SCOOTER, Food, Special
from game.rules.campaign.setup import Setup

VERSION_1 = Path(__file__).parents[2] / "fixtures/stages/version-1.yaml"
HEAD = "version: 1\nname: Test\ndifficulty: easy\nmoves: 9\n"
QUICK = settings(derandomize=True, deadline=None, max_examples=200, database=None)


def text(board="oooo/oooo/oooo", more="", goals="{pho: 5}"):
    """The goals are on line 5, and the board's rows start on line 7."""
    rows = "".join(f"  {row}\n" for row in board.split("/"))
    return f"{HEAD}goals: {goals}\nboard: |\n{rows}{more}"


def stage(*arguments, **named):
    return parse_stage(text(*arguments, **named), "s.yaml")


def faults(source):
    with pytest.raises(ContentError) as raised:
        parse_stage(source, "s.yaml")
    return raised.value.faults


def test_version_1_opens():
    assert load_stage(VERSION_1) == Stage(
        name={"en": "Every Key", "vi": "Đủ Mọi Khóa"},
        difficulty=Difficulty.VERY_HARD,
        setup=Setup(
            board=((-1, 0, 0, 0, -1), (0, 0, -2, 0, 5), (0, 104, 0, 0, 0), (0, 0, 0, 0, 0)),
            moves=21,
            weights={1: 18, 4: 9, 5: 12, 6: 3},
            goals={5: 14, 1: 7},
            allow_initial_matches=True,
            specials_clear_scooters=True,
            festival_combos=True,
            refill=(5, 5, 4),
        ),
        seed=7,
        arena=True,
        notes="A note for designers.",
    )


def test_what_is_left_out_has_its_default():
    setup = Setup(board=((0,) * 4,) * 3, moves=9, weights=dict.fromkeys(Food, 1), goals={Food.PHO: 5})
    assert stage() == Stage({"en": "Test", "vi": "Test"}, Difficulty.EASY, setup)


@pytest.mark.parametrize("change", [str.upper, str.lower, str.title])
def test_letter_case_changes_nothing_but_the_texts(change):
    changed = parse_stage(change(VERSION_1.read_text(encoding="utf-8")), "s.yaml")
    clean = load_stage(VERSION_1)
    assert replace(changed, name=clean.name, notes=clean.notes) == clean


@pytest.mark.parametrize("board", ["o o o S/o o o o/. . . o", "ooos/oooo//...o", "o\to\to\tS/oo oo/…o"])
def test_a_board_may_be_spaced_in_any_way(board):
    assert stage(board).setup.board == ((0, 0, 0, -2), (0, 0, 0, 0), (-1, -1, -1, 0))


@pytest.mark.parametrize(
    ("name", "piece"),
    [
        *((name, piece) for piece, name in PIECE_NAMES.items()),
        ("Phở", Food.PHO),
        (unicodedata.normalize("NFD", "Cà phê trứng"), Food.CA_PHE_TRUNG),
        ("pho bowl", Food.PHO),
        ("BÁNH-XÈO", Food.BANH_XEO),
        ("horizontal party popper", Special.ROW_POPPER),
        ("Vertical Party Popper", Special.COLUMN_POPPER),
        ("Sticky Rice Bomb", Special.STICKY_RICE),
        ("dragonfly", Special.DRAGON_FLY),
        ("xe máy", SCOOTER),
    ],
)
def test_tiles_go_by_their_natural_names(name, piece):
    assert stage("Aooo/oooo/oooo", f"legend: {{A: {name}}}").setup.board[0][0] == piece


def test_the_order_of_weights_does_not_change_the_deal():
    one = stage(more="weights: {pho: 1, banh_mi: 2, goi_cuon: 3}").setup
    other = stage(more="weights: {goi_cuon: 3, pho: 1, banh_mi: 2}").setup
    assert CampaignGame(one, 1).rows == CampaignGame(other, 1).rows


THREE = "weights: {pho: 1, banh_mi: 1, goi_cuon: 1"


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (text("oooo/ooo/oooo"), 8, "ragged: this row has 3 cells, and others have 4"),
        (text("ooo/oooo/oooo"), 7, "ragged"),
        (text("oooo//oooo/ooo"), 10, "ragged"),
        (text("oooo/oooo # wide/oooo"), 8, "A comment cannot stand inside the board"),
        (text("/".join(["oooo"] * 13)), 19, "13 rows, and the limit is 12"),
        (text("/".join(["o" * 13] * 3)), 7, "13 columns, and the limit is 12"),
        (text("- oooo/- oooo").replace("|", ""), 6, "with no dash or bracket"),
        (text(""), 6, "the board is empty"),
        (text().replace("|", ""), 6, "Write `board: |`"),
        (text().replace("|", ">"), 6, "Write `board: |`"),
        (text("oooo/oQoo/oooQ"), 8, "'Q' on the board has no meaning"),
        (text("oooo/oooo/o0oo"), 9, "Use the letter o"),
        (text(more="legend: {S: sticky_rice}"), 10, "already has a meaning"),
        (text(more="legend: {PP: pho}"), 10, "not a single letter"),
        (text(more="legend: {P: pho, p: banh_mi}"), 10, "repeated"),
        (text("Pooo/oooo/oooo", "legend: {P: phoo}"), 10, "Did you mean 'pho'?"),
        (text(more="legend: {P: party popper}"), 10, "Use row_popper or column_popper"),
        (text(goals="{firecracker: 1}"), 5, "'firecracker' is not a food"),
        (text(goals="{scooter: 1}"), 5, "Draw scooters on the board"),
        (text(goals="{pho: 0}"), 5, "must be at least 1"),
        (text(goals="{pho: 1, Phở: 2}"), 5, "repeated"),
        (text(goals=""), 5, "nothing to do"),
        (text(goals="{rau_muong: 3}", more=THREE + "}"), 5, "the goal rau_muong never spawns"),
        (text(more="weights:\n  pho: 1\n  banh_mi: 1"), 10, "at least 3 foods, and 'weights' has 2"),
        (text(more=THREE + ",\n  dragonfly: 2}"), 11, "specials are never drawn"),
        (text(more=THREE + "}\nrefill:\n- pho\n- rau_muong"), 13, "the refill has rau_muong"),
        (text("oooo/oRoo/oooo", THREE + "}\nlegend: {R: rau_muong}"), 8, "the board has rau_muong"),
        (text("oooo/PPPP/oooo", "legend: {P: pho}"), 8, "from row 2, column 1 already match"),
        (text("oooo/oPPo/oPPo", "legend: {P: pho}"), 8, "from row 2, column 2 already match"),
        (text("ooo"), 6, "no possible move"),
        (text("o.o./.o.o/o.o."), 6, "no possible move"),
        (text("..../...."), 6, "no possible move"),
        (text("PMPM/....", "legend: {P: pho, M: banh_mi}"), 6, "no possible move"),
        (text("oooo.S/oooo../oooo.."), 7, "reach the scooter at row 1, column 6"),
        (text("oooo.S/oooo.o/oooo.o"), 7, "reach the scooter at row 1, column 6"),
        (text("oooo./oooo./....S"), 9, "reach the scooter at row 3, column 5"),
        (text("oooo../oooo../.....S", "specials_clear_scooters: true"), 9, "reach the scooter"),
        (text().replace("Test", "{en: Test, vi: }"), 2, "'name.vi' has no value"),
        (text().replace("Test", '" "'), 2, "the name is empty"),
        (text("o/oo").replace("version: 1", "version: 2"), 1, "newer than this game"),
    ],
)
def test_a_fault_is_told_once_with_its_line_and_cause(source, line, words):
    (fault,) = faults(source)
    assert fault.line == line
    assert words in str(fault)


@pytest.mark.parametrize(
    ("board", "more"),
    [
        ("ooooSSS/oooo.../oooo...", ""),  # Each scooter opens the way to the next.
        ("oooo.S/oooo../oooo..", "specials_clear_scooters: true"),
        ("oooo/PPPo/oooo", "legend: {P: pho}\nallow_initial_matches: true"),
        ("Fo", "legend: {F: firecracker}"),
        ("oooo", ""),
        ("/".join(["o" * 12] * 12), THREE + ", firecracker: 0}"),
    ],
)
def test_an_unusual_stage_that_can_be_played_loads(board, more):
    assert CampaignGame(stage(board, more).setup, 1).legal_swaps()


def test_a_setup_is_checked_with_no_file_and_its_problems_name_their_cells():
    pho = Food.PHO
    board = ((0, 0, 0, 0, -1, SCOOTER), (0, pho, pho, pho, -1, -1), (0, 0, 0, 0, -1, -1))
    setup = Setup(board, moves=9, weights=dict.fromkeys(Food, 1), goals={pho: 5})
    stranded, matched = check_setup(setup)
    assert stranded.cells == ((0, 5),)
    assert "scooter at row 1, column 6" in stranded.cause
    assert matched.cells == ((1, 1), (1, 2), (1, 3))
    assert check_setup(replace(setup, board=((0,) * 4,) * 3)) == []


def test_scooters_alone_are_an_aim():
    assert stage("oooo/oooS/oooo", goals="").setup.goals == {}


def test_faults_of_keys_do_not_hide_faults_of_play():
    source = text("oooo.S/oooo../oooo..", THREE + "}\ncolour: red", "{rau_muong: 1}").replace("9", "many")
    assert [fault.line for fault in faults(source)] == [4, 5, 7, 11]


def test_a_bad_weight_does_not_hide_a_goal_that_never_spawns():
    source = text(goals="{rau_muong: 1}", more=THREE + ", banh_xeo: lots}")
    assert [fault.line for fault in faults(source)] == [5, 10]


def test_a_bad_legend_does_not_hide_an_unknown_letter():
    assert [fault.line for fault in faults(text("Pooo/oQoo/oooo", "legend: {P: soup}"))] == [8, 10]


def test_a_misspelt_option_brings_no_faults_that_it_would_have_cured():
    (fault,) = faults(text("oooo/PPPo/oooo", "legend: {P: pho}\nalow_initial_matches: true"))
    assert "Did you mean 'allow_initial_matches'?" in str(fault)


def test_a_dump_is_readable_and_leaves_defaults_out():
    assert dump_stage(stage("Aooo/oSoo/.ooo", "legend: {A: Phở}")) == (
        f"{HEAD}goals:\n  pho: 5\nboard: |\n  P o o o\n  o S o o\n  . o o o\nlegend:\n  P: pho\n"
    )


WRITING = st.text(st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from(" #:'\"\n"), max_size=30)


@QUICK
@given(WRITING | st.sampled_from(["No", "2048", "null", "~", "A #1"]), WRITING | st.just("null"))
def test_a_dump_reads_back_equal(name, notes):
    name = " ".join(unicodedata.normalize("NFC", name).split()) or "Name"
    notes = unicodedata.normalize("NFC", notes).strip()
    original = replace(load_stage(VERSION_1), name={"en": name, "vi": "Tên"}, notes=notes)
    assert parse_stage(dump_stage(original), "s.yaml") == original


@st.composite
def damaged_stages(draw):
    data = bytearray(VERSION_1.read_bytes())
    scraps = st.binary(max_size=3) | st.text(":-[]{},#&*!|>'\"\n\t .oS0", max_size=3).map(str.encode)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data[start : start + draw(st.integers(0, 6))] = draw(scraps)
    return bytes(data)


BOARDS = st.lists(st.text("oooo.SPF", min_size=4, max_size=4), min_size=1, max_size=4).map(
    lambda rows: text("/".join(rows), "legend: {P: pho, F: firecracker}").encode()
)


@settings(QUICK, max_examples=400)
@given(st.binary(max_size=60) | st.text(max_size=60).map(str.encode) | damaged_stages() | BOARDS)
def test_any_bytes_give_a_playable_stage_or_a_clear_error(data):
    try:
        outcome = parse_stage(data, "s.yaml")
    except ContentError as error:
        outcome = error.faults
    if isinstance(outcome, Stage):
        assert CampaignGame(outcome.setup, 1).legal_swaps()
    else:
        assert outcome
        assert all(fault.line >= 1 and fault.suggestion and str(fault).isprintable() for fault in outcome)


def test_a_stage_is_found_by_number_or_by_path():
    assert find_stage("7") == find_stage("07") == campaign_paths()[6]
    assert find_stage(str(VERSION_1)) == VERSION_1


@pytest.mark.parametrize(
    "wanted",
    ["0", str(len(campaign_paths()) + 1), "-1", "", "nowhere.yaml", "9" * 5000],
    ids=lambda word: word[:12],
)
def test_a_stage_that_is_not_there_is_a_clear_error(wanted):
    with pytest.raises(UserError, match=f"1 to {len(campaign_paths())}"):
        find_stage(wanted)

import pytest

from game.content.campaign.draft import Draft, dump_draft
from game.content.campaign.picture import draw
from game.content.faults import ContentError
from game.content.stage import parse_stage
from game.rules.campaign import KIND_NAMES
from game.rules.grid import Cell
from game.session.workshop.brushes import BRUSHES, Stroke, Tools, resized
from tests.support.campaign_moves import stage_text

BRUSH = {brush.name: brush for brush in BRUSHES}


def draft_of(board="ooooo " * 5):
    return Draft.of(parse_stage(stage_text(board, goals="{pho: 5}"), "a.yaml"))


def stroked(draft, brush, *cells, **tools):
    stroke = Stroke(draft, Tools(BRUSH[brush], **tools), Cell(*cells[0]))
    for cell in cells[1:]:
        stroke.move_to(Cell(*cell))
    return stroke.draft


def picture(draft):
    return " ".join(row.replace(" ", "") for row in draw(draft.setup.board)[0])


def test_a_quick_drag_leaves_no_gap_and_is_mirrored():
    draft = stroked(draft_of(), "void", (0, 0), (2, 0), mirrors_across=True)
    assert picture(draft) == ".ooo. .ooo. .ooo. ooooo ooooo"
    draft = stroked(draft_of(), "void", (0, 0), mirrors_across=True, mirrors_down=True)
    assert picture(draft) == ".ooo. ooooo ooooo ooooo .ooo."


def test_a_stroke_that_starts_on_its_own_paint_rubs_out_only_that():
    draft = stroked(draft_of("PMPoo ooooo ooooo"), "pho", (0, 0), (0, 4))
    assert picture(draft) == "oMooo ooooo ooooo"


def test_fill_stops_at_anything_else():
    draft = stroked(draft_of("oo.oo oo.oo ..ooo ooooo ooooo"), "lamp", (0, 0), fills=True)
    assert draft.setup.layers["lamp"][:3] == ((1, 1, 0, 0, 0), (1, 1, 0, 0, 0), (0,) * 5)


def test_an_obstacle_brings_its_goal_and_takes_it_away():
    draft = stroked(stroked(draft_of(), "steamer_2", (4, 0)), "tree", (4, 4))
    assert {KIND_NAMES[kind]: count for kind, count in draft.setup.goals.items()} == {
        "pho": 5,
        "steamer": "all",
        "envelope": 10,
    }
    assert stroked(draft, "eraser", (4, 0), (4, 4)) == draft_of()


def test_a_drag_draws_a_lane_and_can_close_a_ring():
    assert stroked(draft_of(), "current", (1, 3), (1, 1), (2, 1)).setup.currents == (
        ((1, 3), (1, 2), (1, 1), (2, 1)),
    )
    ring = stroked(draft_of(), "current", (1, 1), (1, 2), (2, 2), (2, 1), (1, 1))
    assert (ring.arrows[1, 1], ring.arrows[2, 1], ring.problems()) == (">", "^", [])


def test_resizing_cuts_and_grows_every_layer():
    draft = stroked(stroked(draft_of(), "lamp_2", (0, 0), (0, 4)), "current", (1, 0), (1, 4))
    after = resized(draft, 6, 4)
    assert after.setup.layers["lamp"] == ((2,) * 4, *[(0,) * 4] * 5)
    assert (len(after.setup.currents[0]), after.problems()) == (4, [])


@pytest.mark.parametrize(
    ("strokes", "cell"),
    [
        ([("pho", (1, 1), (1, 3))], (1, 1)),
        ([("current", (2, 2))], (2, 2)),
        ([("tree", (2, 2)), ("current", (2, 0), (2, 4))], (2, 2)),
        ([("coconut", (3, 3)), ("wrap", (3, 3))], (3, 3)),
    ],
)
def test_a_fault_has_its_cells_and_the_words_of_check(strokes, cell):
    draft = draft_of()
    for stroke in strokes:
        draft = stroked(draft, *stroke)
    (problem,) = draft.problems()
    with pytest.raises(ContentError) as refusal:
        parse_stage(dump_draft(draft), "a.yaml")
    assert [(fault.cause, fault.suggestion) for fault in refusal.value.faults] == [
        (problem.cause, problem.suggestion)
    ]
    assert cell in problem.cells

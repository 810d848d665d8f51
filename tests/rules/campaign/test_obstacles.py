"""What each obstacle does in a swap, a pass, a fall and at the end of a turn."""

import pytest

from game.rules.campaign import Delivered, Ended, Grown, Moved, Outcome, parse_move
from game.rules.events import Shuffled
from game.rules.grid import Cell
from tests.support.boards import after_pass, drawn, first_pass, passes, play, position, tidy

QUIET = (2, 3, 4, 5, 6, 2, 4, 3, 5, 2, 6, 3)
"""A refill that matches nothing in these positions."""


def after_turn(picture, move, refill=QUIET, **settings):
    game = position(picture, refill=refill, **settings)
    return game, play(game, move)


def hits(picture, move, **settings):
    damaged = first_pass(picture, move, **settings).damaged
    return [(hit.obstacle, *hit.cell, hit.layers) for hit in damaged]


def kinds_of(events):
    return [type(event).__name__ for event in events]


@pytest.mark.parametrize("sign", "abcYTNI")
def test_a_piece_breaks_a_line_and_only_loose_ones_swap(sign):
    assert not position(f"11{sign}1. / ....1").is_legal(parse_move("1,4>0,4"))
    for picture in (f"11{sign}1", f"..{sign}H"):
        assert position(picture).is_legal(parse_move("0,2>0,3")) == (sign in "NI")


@pytest.mark.parametrize("pair", ["NN", "NI", "II", "N1"])
def test_a_loose_piece_swaps_only_for_a_match_or_a_special(pair):
    assert position(pair).legal_moves() == []


PASSES = {
    "a steamer loses a layer beside a match": ("abc. / 1121", "1,3>1,2", "_ab. / ___2"),
    "nothing is hit diagonally": ("...a / 1121 / ...Y", "1,3>1,2", "...a / ___2 / ...Y"),
    "a match and a blast are one hit": ("..c. / 11V1", "1,3>1,2", "..b_ / ____"),
    "a cell that becomes a special hits nothing": ("aaaa / 1121 / ..1.", "2,2>1,2", "__a_ / __H_ / ..2."),
    "hyacinth leaves with one hit": ("Y.Y. / 1121", "1,3>1,2", "_._. / ___2"),
    "a tree, a coconut and a tiffin outlast a match": ("TNI. / 1121", "1,3>1,2", "TNI. / ___2"),
    "a blast passes over everything": ("H1cYTNISa.", "0,0>0,1", "__b_T_IS__"),
    "Sticky Rice with a coconut takes the commonest food": ("RN1212 2", "0,0>0,1", "N_1_1__"),
    "a Dragon Fly cracks the coconut that it swaps with": ("DN122", "0,0>0,1", "__1_2"),
    "and leaves a tiffin whole": ("DI122", "0,0>0,1", "I_1_2"),
    "it passes over what is of no use to hit": ("1TISb / D1...", "1,0>1,1", "1TISa / __..."),
    "it goes for hyacinth": ("1.Y / D1.", "1,0>1,1", "1._ / __."),
    "it goes for a coconut": ("1.N / D1.", "1,0>1,1", "1._ / __."),
    "but not for what its match hits anyway": ("c...c / 11D1.", "1,2>1,3", "b...b / ____."),
}


@pytest.mark.parametrize("name", PASSES)
def test_a_pass(name):
    picture, move, expected = PASSES[name]
    assert after_pass(picture, move) == tidy(expected)


def test_a_steamer_with_two_matched_neighbours_loses_one_layer():
    assert hits("1c. / 11. / 12. / .1.", "3,1>2,1", goals={}) == [("steamer", 0, 1, 2)]


def test_a_tree_gives_one_envelope_a_pass():
    game, _ = after_turn("T.T. / 1121", "1,3>1,2", goals={"envelope": 5})
    assert list(game.needed.values()) == [3]
    assert game.obstacles["tree"] == (Cell(0, 0), Cell(0, 2))


@pytest.mark.parametrize(
    ("picture", "move", "lamps", "left"),
    [
        ("1121", "0,3>0,2", "12.1", [(0, 0, 0), (0, 1, 1)]),
        ("1121 / ..1.", "1,2>0,2", "..2. / ..1.", [(0, 2, 1)]),
        ("H1NIaYS", "0,0>0,1", "2111111", [(0, 0, 1), (0, 1, 0), (0, 2, 0)]),
    ],
    ids=["a match", "a new special", "a blast, but not on a tiffin or a fixed piece"],
)
def test_a_lamp_loses_a_layer_when_its_cell_clears(picture, move, lamps, left):
    assert [hit[1:] for hit in hits(picture, move, lamps=lamps) if hit[0] == "lamp"] == left


@pytest.mark.parametrize(("layer", "sign"), [("lamps", "1"), ("wraps", "w")])
def test_a_dragon_fly_goes_for_a_dark_lamp_or_a_wrap(layer, sign):
    cleared = first_pass("1.2 / D1.", "1,0>1,1", **{layer: f"..{sign} / ..."})
    assert Cell(0, 2) in cleared.blasts[0].area


def test_a_wrapped_food_neither_swaps_nor_takes_a_booster():
    game = position("1121 / ..H.", wraps="..w. / ....")
    assert not any(game.is_legal(parse_move(move)) for move in ("0,3>0,2", "1,2>0,2", "firecracker@0,2"))
    assert game.is_legal(parse_move("firecracker@0,1"))


def test_a_match_opens_a_wrap_and_spares_its_food_its_lamp_and_its_neighbour():
    settings = {"wraps": ".... / w...", "lamps": ".... / 1..."}
    assert after_pass("a... / 1121", "1,3>1,2", **settings) == tidy("a... / 1__2")
    game, _ = after_turn("a... / 1121", "1,3>1,2", **settings)
    assert (game.collected, game.obstacles["wrap"], game.layers["lamp"][1][0]) == ({1: 2}, (), 1)


def test_a_blast_opens_a_wrap_and_a_match_beside_it_does_not():
    assert after_pass("H123", "0,0>0,1", wraps="..w.") == tidy("__2_")
    assert hits("3... / 1121", "1,3>1,2", wraps="w... / ....") == []


@pytest.mark.parametrize(("wraps", "columns"), [("w...", [2]), ("..w.", [0]), ("w.w.", [1]), ("wwww", [])])
def test_a_special_appears_on_the_first_unwrapped_cell_if_its_own_is_wrapped(wraps, columns):
    _, events = after_turn("2232 / 1111", "0,3>0,2", wraps=f".... / {wraps}")
    assert [made.special.cell.column for made in passes(events)[0].made] == columns


@pytest.mark.parametrize(("sign", "wraps"), [("c", "...."), ("T", "...."), ("3", "w...")])
def test_a_fixed_cell_holds_up_its_column_and_the_hole_under_it_refills(sign, wraps):
    game, _ = after_turn(f"5654 / {sign}465 / 6546 / 1121", "3,3>3,2", wraps=f".... / {wraps} / .... / ....")
    assert [row[0] for row in game.rows] == [5, game.setup.board[1][0], 4, 6]


def test_a_coconut_falls_through_a_void():
    game, _ = after_turn("N... / #... / 1121", "2,3>2,2")
    assert game.obstacles["coconut"] == (Cell(2, 0),)


@pytest.mark.parametrize(
    ("picture", "move", "delivered"),
    [
        ("I... / 1121", "1,3>1,2", 1),
        ("I... / I... / 1121", "2,3>2,2", 2),
        ("I... / 1121 / #...", "1,3>1,2", 1),
        ("I... / 1121 / #... / ....", "1,3>1,2", 0),
        ("I... / 1121 / b...", "1,3>1,2", 0),
        ("I... / 1121 / a...", "1,3>1,2", 1),
        ("..1. / 11I.", "0,2>1,2", 1),
    ],
    ids=[
        "at the foot",
        "stacked",
        "over a void",
        "a cell under the void",
        "held",
        "freed",
        "swapped upwards",
    ],
)
def test_a_tiffin_is_delivered_in_the_lowest_cell_of_its_column(picture, move, delivered):
    game, events = after_turn(picture, move, goals={"tiffin": 9})
    assert sum(len(event.tiles) for event in events if isinstance(event, Delivered)) == delivered
    assert list(game.needed.values()) == [9 - delivered]
    assert 0 not in sum(game.rows, ())


@pytest.mark.parametrize(
    ("currents", "expected"),
    [
        (">>>. / ....", "H5N6 / 6456"),
        ("<<.. / ....", "N5H6 / 6456"),
        (">v.. / ^<..", "65H6 / 4N56"),
        ("..>v / ...>", "5N6H / 6456"),
    ],
    ids=["right", "left", "a ring", "a bend"],
)
def test_a_lane_carries_everything_one_cell_and_the_last_to_the_first(currents, expected):
    game = position(
        "1121 / 5NH6 / 6456", currents=f".... / {currents}", refill=(2, 3, 3), lamps="..../1.../...."
    )
    play(game, "0,3>0,2")
    assert drawn(game.rows[1:]) == tidy(expected)
    assert game.obstacles["lamp"] == (Cell(1, 0),)


def test_what_a_current_lines_up_cascades_and_what_it_brings_to_a_foot_is_delivered():
    currents = "..... / ..>>. / ....."
    _, events = after_turn("1121. / 33.3. / .....", "0,3>0,2", (2, 4, 5, 6, 4, 6), currents=currents)
    assert kinds_of(events)[:6] == ["Swapped", "Cleared", "Fell", "Moved", "Cleared", "Fell"]
    game, events = after_turn(
        "1121 / I... / .#..", "0,3>0,2", currents=".... / >>.. / ....", goals={"tiffin": 1}
    )
    assert kinds_of(events)[3:5] == ["Moved", "Delivered"]
    assert game.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("rest", "settings", "grows_at"),
    [
        (".... / .Y.. / ....", {}, Cell(3, 1)),
        (".... / Y.Y. / ....", {}, Cell(2, 1)),
        (".... / .YN. / .H..", {}, Cell(2, 0)),
        (".... / .Y.. / ....", {"wraps": "..../..../..../.w.."}, Cell(2, 2)),
        (".... / .Y.. / ....", {"currents": "..../..../..../>>.."}, Cell(2, 2)),
        (".... / N... / YS..", {}, None),
    ],
    ids=["the last", "the most plants beside", "only a food", "no wrap", "no lane", "hemmed in"],
)
def test_hyacinth_grows_where_its_bud_shows(rest, settings, grows_at):
    game = position(f"1121 / {rest}", refill=(2, 3, 3), **settings)
    assert game.next_growth.get("hyacinth") == grows_at
    grown = [event.tile.cell for event in play(game, "0,3>0,2") if isinstance(event, Grown)]
    assert grown == ([grows_at] if grows_at else [])
    assert game.collected == {1: 3}


def test_no_hyacinth_grows_in_a_turn_that_removes_one():
    game, _ = after_turn("1121 / Y... / ...Y", "0,3>0,2")
    assert game.obstacles["hyacinth"] == (Cell(2, 3),)


def test_a_booster_is_no_turn():
    game = position("1121 / .... / Y...", currents=".... / >>>. / ....")
    assert not any(isinstance(event, Moved | Grown) for event in play(game, "firecracker@0,0"))


def test_an_overgrown_board_is_lost_with_moves_to_spare():
    game, events = after_turn("1121Y", "0,3>0,2")
    assert events[-1] == Ended(Outcome.LOST, 19)
    assert game.is_overrun
    assert game.overtime(1, 5).outcome is Outcome.LOST
    assert not after_turn("1121Y", "0,3>0,2", moves=1)[0].is_overrun


def test_a_shuffle_moves_only_unwrapped_foods():
    game, events = after_turn("1121a / N345I / 3456c", "0,3>0,2", (4, 5, 6), wraps="..... / .ww.. / .....")
    (shuffled,) = (event for event in events if isinstance(event, Shuffled))
    before = position("1121a / N345I / 3456c").tiles
    assert {tile for tile in before if tile.kind < 0 or tile.cell in ((1, 1), (1, 2))} <= set(shuffled.tiles)
    assert game.legal_moves()


@pytest.mark.parametrize(
    ("goals", "outcome"),
    [
        ({"steamer": 1}, Outcome.WON),
        ({"steamer": 2}, Outcome.LOST),
        ({"steamer": "all"}, Outcome.LOST),
        ({"lamp": 1, "wrap": "all", "hyacinth": "all", 1: 2}, Outcome.WON),
        ({"lamp": "all"}, Outcome.LOST),
        ({"coconut": 1}, Outcome.LOST),
    ],
)
def test_a_goal_counts_whole_obstacles_and_the_others_may_stay(goals, outcome):
    layers = {"lamps": ".... / .12. / ....", "wraps": ".... / w... / ...."}
    game, _ = after_turn(".ab. / 1121 / NY..", "1,3>1,2", moves=1, goals=goals, **layers)
    assert game.outcome is outcome


def test_every_scooter_must_still_go():
    game, _ = after_turn("a..S / 1121", "1,3>1,2", moves=1, goals={"steamer": "all"})
    assert (game.outcome, game.scooters_left, list(game.needed.values())) == (Outcome.LOST, 1, [0])


@pytest.mark.parametrize(("goal", "left"), [("all", 3), (2, 2)])
def test_growth_raises_only_a_goal_of_all(goal, left):
    game, _ = after_turn("1121 / .... / YY..", "0,3>0,2", goals={"hyacinth": goal})
    assert list(game.needed.values()) == [left]

"""The 25 released stages. Others may join the pack. `pho-logic playtest --gate` checks win rates."""

from pathlib import Path

import pytest

from game.content.paths import STAGES
from game.content.replay import load_replay
from game.content.stage import campaign_paths, load_stage
from game.rules.campaign import SCOOTER, CampaignGame, Food, Outcome, Special, parse_move
from game.rules.grid import VOID, cells_of

WINS = Path(__file__).parents[1] / "fixtures" / "wins"
BANH_MI, BANH_XEO, CA_PHE, GOI_CUON, PHO, RAU_MUONG = Food
# Label, moves, voids, scooters and goals. Only shapes, names and weights are free to change.
PLAN = {
    1: ("easy", 16, 0, 0, {PHO: 14}),
    2: ("easy", 18, 16, 0, {PHO: 12}),
    3: ("easy", 17, 16, 0, {PHO: 12, CA_PHE: 6}),
    4: ("medium", 18, 17, 0, {PHO: 13, CA_PHE: 6}),
    5: ("medium", 17, 10, 0, {PHO: 12, BANH_XEO: 7}),
    6: ("medium", 18, 8, 0, {PHO: 14, CA_PHE: 10}),
    7: ("medium", 19, 20, 0, {BANH_MI: 14, RAU_MUONG: 14}),
    8: ("medium", 18, 18, 0, {GOI_CUON: 12, CA_PHE: 8}),
    9: ("medium", 20, 4, 0, {PHO: 14, BANH_XEO: 10}),
    10: ("medium", 20, 11, 0, {BANH_MI: 14, PHO: 10}),
    11: ("hard", 22, 9, 0, {RAU_MUONG: 16, BANH_XEO: 11}),
    12: ("hard", 21, 14, 0, {PHO: 14, CA_PHE: 10}),
    13: ("hard", 24, 16, 0, {RAU_MUONG: 18, BANH_XEO: 12}),
    14: ("medium", 22, 12, 0, {GOI_CUON: 14, BANH_MI: 12}),
    15: ("hard", 19, 14, 0, {BANH_XEO: 16, PHO: 12}),
    16: ("medium", 20, 8, 0, {PHO: 14, CA_PHE: 10}),
    17: ("hard", 18, 12, 0, {BANH_XEO: 18, PHO: 12}),
    18: ("hard", 17, 16, 0, {GOI_CUON: 20, CA_PHE: 12}),
    19: ("hard", 16, 4, 0, {BANH_XEO: 22, PHO: 14}),
    20: ("very_hard", 15, 28, 0, {BANH_MI: 24, CA_PHE: 14}),
    21: ("easy", 50, 0, 0, {BANH_MI: 18, PHO: 8}),
    22: ("medium", 25, 16, 10, {BANH_XEO: 20, GOI_CUON: 16}),
    23: ("hard", 26, 0, 12, {CA_PHE: 22, PHO: 18}),
    24: ("hard", 28, 24, 10, {BANH_MI: 20, RAU_MUONG: 16}),
    25: ("very_hard", 30, 24, 14, {GOI_CUON: 24, BANH_XEO: 20, RAU_MUONG: 14}),
}
ARENA = 21
MATCHES = (((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 0), (2, 0)), ((0, 0), (0, 1), (1, 0), (1, 1)))
each_stage = pytest.mark.parametrize("number", PLAN)


@pytest.fixture(scope="module")
def stages():
    return {number: load_stage(STAGES / "campaign" / f"{number:02}.yaml") for number in PLAN}


def cells_with(stage, pieces):
    return {cell for cell, piece in cells_of(stage.setup.board) if piece in pieces}


def test_they_are_played_in_order():
    released = [f"{number:02}.yaml" for number in PLAN]
    assert [path.name for path in campaign_paths() if path.name in released] == released


def test_they_have_short_names_of_their_own(stages):
    names = [name for stage in stages.values() for name in stage.name.values()]
    assert len(set(names)) == 50
    assert max(map(len, names)) <= 20


@each_stage
def test_a_stage_keeps_to_the_plan(stages, number):
    stage, setup = stages[number], stages[number].setup
    voids, scooters = len(cells_with(stage, [VOID])), len(cells_with(stage, [SCOOTER]))
    assert (stage.difficulty, setup.moves, voids, scooters, setup.goals) == PLAN[number]
    assert [len(row) for row in setup.board] == [7] * 8
    assert set(setup.weights) == set(Food)
    assert stage.arena == (number == ARENA)
    options = setup.allow_initial_matches, setup.specials_clear_scooters, setup.festival_combos, setup.refill
    assert not any(options)
    assert stage.seed is None


@each_stage
def test_every_cell_can_be_part_of_a_match(stages, number):
    floor = {cell for cell, piece in cells_of(stages[number].setup.board) if piece != VOID}
    matches = [{cell.step(*step) for step in steps} for cell in floor for steps in MATCHES]
    assert set().union(*(match for match in matches if match <= floor)) == floor


def test_the_arena_has_every_special_and_pairs_to_combine(stages):
    arena = stages[ARENA]
    assert all(cells_with(arena, [special]) for special in Special)
    specials = cells_with(arena, list(Special))
    assert sum(one.is_beside(other) for one in specials for other in specials if one < other) >= 5


@each_stage
def test_a_recorded_game_wins_it_without_boosters(stages, number):
    record = load_replay(WINS / f"{number:02}-win.yaml").record
    game = CampaignGame(stages[number].setup, record.seed)
    for move in record.moves:
        game.play(parse_move(move))
    assert (game.outcome, game.tally.boosters) == (Outcome.WON, 0)

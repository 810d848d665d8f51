"""The Journey's 100 stages. Others may join the pack. `pho-logic playtest --gate` checks win rates."""

from functools import cache

import pytest

from game.content.paths import STAGES
from game.content.stage import load_stage
from game.rules.campaign import CampaignGame, Cleared, Combination, Outcome, Special
from game.rules.grid import FIRST_SPECIAL, VOID
from tests.support.wins import journey_wins

NUMBERS = range(1, 101)
# The first letter of each stage's label, chapter by chapter.
LABELS = (
    "eeeeeeeeem emmemmhemh emmhemmemh eemmhemheh emmhemhmmh "
    "eemmhmhemv emmhmmhemv emhmmhmhmv ehmhmvmhmv mhmvmhmvmv"
)
ARRIVALS = {
    "lamp": 11,
    "steamer": 18,
    "wrap": 25,
    "coconut": 32,
    "tiffin": 39,
    "tree": 45,
    "hyacinth": 52,
    "current": 58,
}
ROW, COLUMN, RICE = Special.ROW_POPPER, Special.COLUMN_POPPER, Special.STICKY_RICE
CRACKER, FLY = Special.FIRECRACKER, Special.DRAGON_FLY
# What the text of each scripted move says will happen.
LESSONS = {
    1: [("matches", 3), ("matches", 3)],
    2: [("makes", ROW), ("fires", ROW), ("makes", COLUMN), ("fires", COLUMN)],
    3: [("makes", FLY), ("fires", FLY), ("fires", FLY)],
    4: [("makes", CRACKER), ("fires", CRACKER), ("makes", CRACKER), ("fires", CRACKER)],
    5: [("makes", RICE), ("fires", RICE), ("fires", RICE)],
    6: [("makes", ROW), ("combines", Combination.CROSS), ("fires", ROW, COLUMN)],
    7: [("combines", Combination.BIG_BANG), ("combines", Combination.BARRAGE)],
    8: [("combines", Combination.SWARM), ("combines", Combination.AIRLIFT)],
    9: [("combines", Combination.CONVERSION), ("combines", Combination.FULL_BOARD)],
}
each_stage = pytest.mark.parametrize("number", NUMBERS)


@cache
def stage(number):
    return load_stage(STAGES / "journey" / f"{number:03}.yaml")


@cache
def obstacles(number):
    return set(CampaignGame(stage(number).setup, 0, events=False).obstacles)


def result_of(events):
    first = next(event for event in events if isinstance(event, Cleared))
    if first.combination:
        return "combines", first.combination
    if first.blasts:
        return "fires", *(blast.effect for blast in first.blasts)
    if first.made:
        return "makes", *(made.special.kind for made in first.made)
    return "matches", len(first.matched)


@each_stage
def test_a_stage_keeps_to_the_plan(number):
    setup = stage(number).setup
    assert stage(number).difficulty[0] == LABELS.replace(" ", "")[number - 1]
    assert 15 <= setup.moves <= 35
    assert len(setup.weights) >= 5
    assert max(setup.weights.values()) <= 1.5 * min(setup.weights.values())
    assert len(setup.board) <= 10
    assert len(setup.board[0]) <= 9
    assert 1 <= len(setup.goals) <= 4
    assert setup.grand_combos
    assert stage(number).stars
    assert stage(number).notes
    assert stage(number).seed is None
    assert obstacles(number) <= ARRIVALS.keys()


@pytest.mark.parametrize(("name", "first"), ARRIVALS.items())
def test_an_obstacle_arrives_alone_and_easy_and_then_returns(name, first):
    with_it = [number for number in NUMBERS if name in obstacles(number)]
    assert with_it[:3] == [first, first + 1, first + 2]
    assert (obstacles(first), stage(first).difficulty) == ({name}, "easy")
    assert len(obstacles(first + 2)) > 1 or first == min(ARRIVALS.values())
    assert len(with_it) >= 10


def test_the_last_four_chapters_set_obstacles_against_each_other():
    assert [number for number in NUMBERS[60:] if len(obstacles(number)) < 2] == []


def test_no_two_have_the_same_name_or_layout():
    def layout(setup):
        pieces = [
            [piece if piece <= VOID or piece >= FIRST_SPECIAL else 0 for piece in row] for row in setup.board
        ]
        return repr((pieces, setup.layers, setup.currents))

    assert len({layout(stage(number).setup) for number in NUMBERS}) == len(NUMBERS)
    for language in ("en", "vi"):
        assert len({stage(number).name[language] for number in NUMBERS}) == len(NUMBERS)


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_does_what_it_says_on_every_seed(number):
    lesson = stage(number).lesson
    assert all(step.text["en"] != step.text["vi"] for step in lesson)
    for seed in range(12):
        game = CampaignGame(stage(number).setup, seed)
        assert [result_of(game.play(step.move)) for step in lesson if step.move] == LESSONS[number]
        assert not game.is_over  # Its last words are still to be shown.


@pytest.fixture(scope="module")
def wins():
    return journey_wins()


@each_stage
def test_a_recorded_game_wins_it_without_boosters(wins, number):
    """After a change to a stage, `python -m tests.support.wins` records them again."""
    seed, moves = wins[f"{number:03}"]
    game = CampaignGame(stage(number).setup, seed, events=False)
    for move in moves:
        game.play(move)
    assert (game.outcome, game.tally.boosters) == (Outcome.WON, 0)

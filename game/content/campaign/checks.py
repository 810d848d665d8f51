"""What must hold of a Setup for it to be a playable stage. It knows nothing of files."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.campaign.names import FOODS
from game.content.campaign.obstacle_checks import layout_problems, obstacle_problems
from game.content.campaign.problem import Problem, cell_in_words
from game.content.campaign.reachability import cells_with, matches_within
from game.content.campaign.setup_file import EQUAL_WEIGHTS, MAX_GOAL, MAX_MOVES, MAX_WEIGHT
from game.content.faults import Keys
from game.rules.campaign.dealing import can_deal
from game.rules.campaign.obstacles import GOALS, KIND_NAMES, PIECE_NAMES
from game.rules.campaign.pieces import SCOOTER
from game.rules.campaign.setup import ALL, MIN_KINDS, Setup
from game.rules.grid import Cell

_GIVE_A_WEIGHT = "Give it 1 or more in 'weights', or choose another"


def check_setup(setup: Setup) -> list[Problem]:
    """Its board must be a rectangle of known pieces."""
    of_weights = list(_weight_problems(setup))
    of_tiles = [*_fixed_food_problems(setup), *_fixed_match_problems(setup)]
    of_layout = layout_problems(setup)
    problems = [
        *_goal_problems(setup),
        *_refill_problems(setup),
        *of_weights,
        *(of_layout or obstacle_problems(setup)),
        *of_tiles,
    ]
    # A board that cannot be dealt with six foods cannot be dealt with any.
    if not (of_tiles or of_layout) and not can_deal(
        replace(setup, weights=EQUAL_WEIGHTS) if of_weights else setup
    ):
        suggestion = "Leave room for a line of three with a fourth cell beside it, or fix fewer tiles."
        problems.append(
            Problem(("board",), "the board has no possible move, however it is dealt", suggestion)
        )
    return [*_out_of_range(("moves",), "moves", setup.moves, MAX_MOVES), *problems]


def _out_of_range(keys: Keys, label: str, number: int, most: int) -> Iterator[Problem]:
    if number > most:
        yield Problem(keys, f"'{label}' must be at most {most}, not '{number}'", "Lower it.")
    elif number < 1:
        yield Problem(keys, f"'{label}' must be at least 1, not '{number}'", "Raise it.")


def _weight_problems(setup: Setup) -> Iterator[Problem]:
    for piece, weight in setup.weights.items():
        name = PIECE_NAMES[piece]
        if piece in FOODS:
            yield from _out_of_range(("weights", piece), f"weights.{name}", weight, MAX_WEIGHT)
        else:
            cause = f"the special {name} has weight {weight}, but specials are never drawn"
            yield Problem(("weights", piece), cause, "Give it 0, or leave it out.")
    if (kinds := sum(food in setup.weights for food in FOODS)) < MIN_KINDS:
        cause = f"a stage needs at least {MIN_KINDS} foods, and 'weights' has {kinds} above 0"
        yield Problem(("weights",), cause, "Give more foods a weight.")


def _goal_problems(setup: Setup) -> Iterator[Problem]:
    for kind, count in setup.goals.items():
        keys, name = ("goals", kind), KIND_NAMES[kind]
        if count != ALL:
            yield from _out_of_range(keys, f"goals.{name}", count, MAX_GOAL)
        elif kind in FOODS or GOALS[kind].is_endless:
            yield Problem(keys, f"the goal {name} cannot be 'all', since more keep coming", "Give a number.")
        if kind in FOODS and kind not in setup.weights:
            yield Problem(
                keys, f"the goal {name} never spawns, since it has no weight", f"{_GIVE_A_WEIGHT} goal."
            )
    if not setup.goals and not any(SCOOTER in row for row in setup.board):
        cause = "the stage has no goal and no scooter, so there is nothing to do"
        yield Problem(("goals",), cause, "Add a food or an obstacle under 'goals'.")


def _refill_problems(setup: Setup) -> Iterator[Problem]:
    for food in dict.fromkeys(setup.refill):
        if food not in setup.weights:
            cause = f"the refill has {PIECE_NAMES[food]}, which is not among this stage's foods"
            yield Problem(("refill", setup.refill.index(food)), cause, f"{_GIVE_A_WEIGHT} food.")


def _fixed_food_problems(setup: Setup) -> Iterator[Problem]:
    for food in FOODS:
        if food not in setup.weights and (cells := cells_with(setup.board, food)):
            cause = f"the board has {PIECE_NAMES[food]}, which is not among this stage's foods"
            yield Problem(("board",), cause, f"{_GIVE_A_WEIGHT} food.", tuple(sorted(cells)))


def _fixed_match_problems(setup: Setup) -> Iterator[Problem]:
    for food in () if setup.allow_initial_matches else FOODS:
        reported: set[Cell] = set()
        for match in matches_within(cells_with(setup.board, food)):
            if reported.isdisjoint(match):
                cause = f"the fixed {PIECE_NAMES[food]} tiles from {cell_in_words(match[0])} already match"
                suggestion = "Change one of them, or set 'allow_initial_matches' to true."
                yield Problem(("board",), cause, suggestion, tuple(match))
            reported.update(match)

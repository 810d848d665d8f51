"""A layout with its foods and goals, and the steps that make it shorter or longer to play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from game.content.campaign.generator.fields import SPECIAL
from game.content.campaign.generator.motifs import HOLE
from game.content.campaign.generator.tuning import GeneratorTuning, Label, Level
from game.content.campaign.lanes import read_lanes
from game.content.campaign.names import FOODS
from game.playtest.generator.chance import Chance
from game.playtest.generator.layout import Layout
from game.rules.campaign import ALL, Setup, Special
from game.rules.campaign.obstacles import GOALS, LAYERS, OBSTACLES, PIECES
from game.rules.grid import EMPTY, VOID, Cell, Rows

_BY_NAME = {obstacle.name: obstacle for obstacle in OBSTACLES}
_CODES = {piece.name: piece.codes for piece in PIECES.values()}
_FALLING = ("coconut", "tiffin")
_IDLE_WITHOUT_GOAL = ("lamp", "tree", "tiffin")
_GIFTS = (Special.ROW_POPPER, Special.COLUMN_POPPER, Special.FIRECRACKER, Special.DRAGON_FLY)
_PLAIN_GOALS = (2, 2, 3)


@dataclass(frozen=True)
class Draft:
    layout: Layout
    foods: tuple[int, ...]
    """The first are those that goals ask for."""
    special: Special
    level: int
    """An index of the tuning's levels."""
    clears: tuple[str, ...]
    """The obstacles that a goal asks to remove."""
    counts: Mapping[int, int]
    """The goals that never run out: foods and envelopes."""
    pace: int
    """The moves that those should take, unless the obstacles take longer."""
    spare_food_goals: int = 0
    """How many may be added, if it is too short."""

    @property
    def goal_count(self) -> int:
        return len(self.clears) + len(self.counts) + ("scooter" in self.layout.marks)

    def with_counts(self, counts: Mapping[int, float], tuning: GeneratorTuning) -> "Draft":
        """They are rounded as a designer would, and kept low enough that the obstacles stay the point."""
        rules, counts = tuning.composition, {**self.counts, **counts}
        is_plain = self.goal_count == len(self.counts) and all(kind in FOODS for kind in counts)
        most = rules.most_on_plain_boards if is_plain else rules.most_beside_obstacles
        return replace(self, counts={kind: min(most, _rounded(count)) for kind, count in counts.items()})

    def with_food_goal(self, tuning: GeneratorTuning) -> "Draft":
        """All foods have one count."""
        food = next((food for food in self.foods if food not in self.counts), self.foods[0])
        count = self.counts.get(self.foods[0], self.pace * tuning.composition.foods_a_move)
        return replace(self.with_counts({food: count}, tuning), spare_food_goals=self.spare_food_goals - 1)

    def without_a_goal(self) -> "Draft":
        """One obstacle then only stands in the way, if any can."""
        blockers = [name for name in self.clears if name not in _IDLE_WITHOUT_GOAL]
        return replace(self, clears=tuple(name for name in self.clears if name not in blockers[-1:]))

    def setup(self, tuning: GeneratorTuning, moves: int) -> Setup:
        layout, level = self.layout, tuning.levels[self.level]
        pieces = dict.fromkeys(layout.outline.cells, EMPTY)
        pieces |= dict.fromkeys(layout.cells(HOLE), VOID)
        pieces |= dict.fromkeys(layout.cells(SPECIAL), self.special.value)
        for name, codes in _CODES.items():
            pieces |= {cell: codes[depth - 1] for cell, depth in self._depths(name, level).items()}
        layers = {name: self._rows(self._depths(name, level), 0) for name in LAYERS if name in layout.marks}
        goals = {_BY_NAME[name].goal: self._to_clear(name, level) for name in self.clears} | dict(self.counts)
        lanes, _ = read_lanes(layout.cells("current"))
        weights = dict.fromkeys(sorted(self.foods), 1)
        board = self._rows(pieces, VOID)
        return Setup(board, moves, weights, goals, grand_combos=True, layers=layers, currents=lanes)

    def _depths(self, name: str, level: Level) -> dict[Cell, int]:
        layers = {"steamer": level.steamer, "lamp": level.lamp}.get(name, (1, 1))
        return {cell: layers[sign.isupper()] for cell, sign in self.layout.cells(name).items()}

    def _to_clear(self, name: str, level: Level) -> int | Literal["all"]:
        there = len(self.layout.cells(name))
        wanted = max(2, round(there * level.falling)) if name in _FALLING else there
        return wanted if wanted < there else ALL

    def _rows(self, values: Mapping[Cell, int], otherwise: int) -> Rows:
        rows, columns = range(self.layout.outline.height), range(self.layout.outline.width)
        return tuple(tuple(values.get(Cell(row, column), otherwise) for column in columns) for row in rows)


def first_draft(
    layout: Layout, cast: tuple[str, ...], label: Label, tuning: GeneratorTuning, chance: Chance
) -> Draft:
    """Each obstacle gets a goal while there is room, and foods fill up a stage that has few."""
    rules, (fewest, most) = tuning.composition, label.moves
    named = [name for name in cast if _BY_NAME[name].goal in GOALS]
    guards = "steamer" in named[1:] and any(name in _IDLE_WITHOUT_GOAL for name in named)
    if guards and chance.happens(rules.no_goal_chance):
        named.remove("steamer")
    named.sort(key=lambda name: name not in _IDLE_WITHOUT_GOAL)
    named = named[: rules.most_goals - ("scooter" in cast)]
    pace = chance.between(fewest, (fewest + most) // 2) + 2
    draft = Draft(
        layout,
        foods=tuple(chance.shuffled(FOODS)[: rules.foods]),
        special=chance.pick(_GIFTS),
        level=min(max(label.level - 1 + chance.pick((-1, 0, 0, 1)), 0), len(tuning.levels) - 1),
        clears=tuple(name for name in named if name != "tree"),
        counts={},
        pace=pace,
    )
    if "tree" in named:
        envelopes = pace * rules.envelopes_a_move * len(layout.cells("tree"))
        draft = draft.with_counts({_BY_NAME["tree"].goal: envelopes}, tuning)
    room = max(0, label.goals - draft.goal_count)
    if not draft.goal_count:
        at_once, in_all = chance.pick(_PLAIN_GOALS), max(_PLAIN_GOALS)
    else:
        at_once = int(draft.goal_count == 1 and chance.happens(rules.food_goal_chance))
        in_all = int(at_once or chance.happens(rules.spare_food_chance))
    draft = replace(draft, spare_food_goals=min(room, in_all))
    for _ in range(min(room, at_once)):
        draft = draft.with_food_goal(tuning)
    return draft


def _rounded(count: float) -> int:
    """To an even number, or from 30 up a multiple of five."""
    step = 5 if count >= 30 else 2
    return max(step, step * round(count / step))

"""Answers a line of `pho-logic resolve`, by following the events of a real game."""

from collections import Counter
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from game.content.campaign.setup_file import EQUAL_WEIGHTS, SETUP_JSON
from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.rules.campaign import ALL, CampaignGame, Cleared, Delivered, Event, Food, Grown, Moved, Swap, Tap
from game.rules.campaign.obstacles import GOALS, KIND_NAMES, LAYERS, PIECE_NAMES
from game.rules.campaign.setup import MAX_SIDE
from game.rules.events import Fell, Shuffled, Swapped
from game.rules.grid import EMPTY, VOID, Cell, Rows, Tile

_BOARD = board_of(MAX_SIDE, lambda value: value in (EMPTY, VOID, *PIECE_NAMES), "no campaign piece")
_GRIDS = TypeAdapter(dict[str, Numbers])
_GOAL_KINDS = {KIND_NAMES[kind]: kind for kind in GOALS}


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: Annotated[tuple[Coordinates, ...], Field(min_length=1, max_length=2)]
    goals: dict[str, Any] | None = None
    currents: tuple[tuple[Coordinates, ...], ...] | None = None


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    given = {key: value for key, value in data.items() if value is not None}
    given["goals"] = _goals_in(question.goals or {})
    given["layers"] = _layers_in(given, question.board)
    setup = SETUP_JSON.validate_python({**given, "moves": 1, "weights": EQUAL_WEIGHTS})
    game = CampaignGame(setup, seed=0, as_it_stands=True)
    cells = [Cell(*cell) for cell in question.move]
    move = Swap(*cells) if len(cells) == 2 else Tap(cells[0])
    if not game.is_legal(move):
        return {"legal": False}

    follower = _Follower(game)
    for event in game.play(move):
        if isinstance(event, Shuffled):
            break
        follower.follow(event)
        if isinstance(event, Cleared) and "refill" not in given:
            break
        if follower.drawn > len(setup.refill):
            needs = f"the turn needs at least {follower.drawn}"
            raise ValueError(f"refill: it has {len(setup.refill)} kinds, and {needs}")
    return follower.answer()


def _goals_in(goals: dict[str, Any]) -> dict[int | str, Any]:
    for key, count in goals.items():
        if key[:1].isalpha() and key not in _GOAL_KINDS:
            raise ValueError(f"goals: a key is a food's number, or one of {', '.join(_GOAL_KINDS)}")
        if key in _GOAL_KINDS and count != ALL and type(count) is not int:
            raise ValueError(f'goals.{key}: a count is a whole number or "all"')
    return {_GOAL_KINDS.get(key, key): count for key, count in goals.items()}


def _layers_in(given: dict[str, Any], board: Rows) -> dict[str, Rows]:
    for layer in LAYERS.values():
        if layer.yaml_key in given and layer.json_key not in given:
            raise ValueError(f"{layer.yaml_key}: in JSON this grid is called {layer.json_key}")
    keys = {layer.json_key: name for name, layer in LAYERS.items() if layer.json_key in given}
    grids = _GRIDS.validate_python({key: given[key] for key in keys})
    for key, rows in grids.items():
        if list(map(len, rows)) != list(map(len, board)):
            raise ValueError(f"{key}: it must have the board's {len(board)} rows of {len(board[0])}")
    return {keys[key]: rows for key, rows in grids.items()}


class _Follower:
    def __init__(self, game: CampaignGame) -> None:
        self.drawn = 0
        self._shape = game.rows
        self._has_obstacles = bool(game.obstacles.keys() - {"scooter"})
        self._tiles = {tile.id: tile for tile in game.tiles}
        self._layers = {name: list(map(list, rows)) for name, rows in game.layers.items()}
        self._counted: Counter[int | None] = Counter()

    def follow(self, event: Event) -> None:
        match event:
            case Swapped():
                self._put(event.first, event.second)
            case Fell():
                self._put(*(fall.tile for fall in event.falls))
                self.drawn += sum(fall.entry_row is not None for fall in event.falls)
            case Moved():
                self._put(*(step.tile for step in event.steps))
            case Grown():
                self._take(event.replaced)
                self._put(event.tile)
            case Delivered():
                self._take(*event.tiles)
                self._counted[event.counted] += len(event.tiles)
            case Cleared():
                self._clear(event)

    def answer(self) -> dict[str, Any]:
        board = [[VOID if value == VOID else EMPTY for value in row] for row in self._shape]
        for tile in self._tiles.values():
            board[tile.cell.row][tile.cell.column] = tile.kind
        counted = self._counted
        done = {KIND_NAMES[kind]: counted[kind] for kind in GOALS if counted[kind]}
        return {
            "legal": True,
            "board": board,
            "collected": {food.value: counted[food] for food in Food if counted[food]},
            **({"done": done} if self._has_obstacles else {}),
            **{LAYERS[name].json_key: rows for name, rows in self._layers.items()},
        }

    def _clear(self, event: Cleared) -> None:
        self._counted.update(tile.kind for tile in event.removed if tile.kind > EMPTY)
        self._take(*event.removed, *(made.replaced for made in event.made))
        self._put(*(made.special for made in event.made))
        for hit in event.damaged:
            self._counted[hit.counted] += 1
            if hit.after:
                self._put(hit.after)
            if hit.obstacle in self._layers:
                self._layers[hit.obstacle][hit.cell.row][hit.cell.column] = hit.layers

    def _put(self, *tiles: Tile) -> None:
        self._tiles |= {tile.id: tile for tile in tiles}

    def _take(self, *tiles: Tile) -> None:
        for tile in tiles:
            del self._tiles[tile.id]

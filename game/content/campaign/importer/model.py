"""A JSON stage file of the original Pho Logic, key by key."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from game.content.campaign.setup_file import MAX_GOAL, MAX_MOVES, MAX_WEIGHT
from game.content.campaign.stage_file import Difficulty
from game.content.reader.fields import Text, Title, Version1
from game.rules.campaign.setup import MAX_SIDE

Matrix = tuple[tuple[int, ...], ...]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]


class Part(BaseModel):
    """Unknown keys are kept so that they can be named. A field of type `object` has no bearing on play."""

    model_config = ConfigDict(frozen=True, extra="allow", alias_generator=to_camel, defer_build=True)


class Shape(Part):
    mask: Matrix | None = None
    type: object = None
    notes: object = None


class Grid(Part):
    rows: Side
    columns: Side
    layout_style: Literal["orthogonal"] = "orthogonal"
    shape: Shape | None = None
    placement: object = None


class SpawnRules(Part):
    allow_initial_matches: bool = False


class TileType(Part):
    id: int
    weight: int = Field(ge=0, le=MAX_WEIGHT)
    file: str | None = None


class BedType(Part):
    id: int
    destructible: bool = False
    hp: object = None
    name: object = None
    file: object = None


class BlockerType(Part):
    id: Literal[-2]
    cleared_by: Literal["adjacent_regular_match_only"] = "adjacent_regular_match_only"
    name: object = None
    file: object = None


class TileMap(Part):
    cells: Matrix
    notes: object = None


class Objective(Part):
    type: Literal["collect"]
    tile_id: int
    target: int = Field(ge=1, le=MAX_GOAL)


class Metadata(Part):
    notes: Text | None = None


class OriginalStage(Part):
    schema_version: Version1
    name: Title | None = None
    difficulty: Difficulty
    grid: Grid
    spawn_rules: SpawnRules | None = None
    tiles: tuple[TileType, ...]
    bed_types: tuple[BedType, ...] | None = None
    blocker_types: tuple[BlockerType, ...] | None = None
    bed_map: Matrix
    tile_map: TileMap
    moves: int = Field(ge=1, le=MAX_MOVES)
    objectives: tuple[Objective, ...]
    metadata: Metadata | None = None
    stage_id: object = None
    stage_key: object = None

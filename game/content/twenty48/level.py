"""A board to play 2048 on: stages/2048/NAME.yaml."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.content.common.levels import NamedLevel
from game.content.common.medals import MedalScores
from game.content.faults import Flaw
from game.content.reader.fields import Model
from game.rules.grid import EMPTY, Rows, cells_of
from game.rules.twenty48 import Setup
from game.rules.twenty48.setup import SIDES, empty_board, is_tile

_MAX_WEIGHT = 10_000
_LARGEST_TILE = 2**40


def _tile(value: int) -> int:
    if not is_tile(value):
        raise ValueError(f"{value} is no tile. Use 2, 4, 8, 16 and so on.")
    return value


TileValue = Annotated[int, Field(le=_LARGEST_TILE), AfterValidator(_tile)]
CellValue = Annotated[int, Field(le=_LARGEST_TILE), AfterValidator(lambda value: value and _tile(value))]


class SetupFile(Model):
    """What the rules need, as a level and a replay both write it."""

    size: int = Field(ge=SIDES[0], le=SIDES[-1], description="How many cells a side has.")
    goal: TileValue = Field(default=2048, description="The tile that wins.")
    starting_tiles: int = Field(default=2, ge=0, description="How many tiles come before the first slide.")
    spawns: dict[TileValue, Annotated[int, Field(ge=0, le=_MAX_WEIGHT)]] = Field(
        default={2: 90, 4: 10}, description="How often a new tile has each value."
    )
    board: tuple[tuple[CellValue, ...], ...] | None = Field(
        default=None, description="Tiles that stand there from the start, row by row. 0 is an empty cell."
    )

    @property
    def rows(self) -> Rows:
        return empty_board(self.size) if self.board is None else self.board

    def setup(self) -> Setup:
        """Only once it has no flaws."""
        return Setup(self.rows, self.goal, self.starting_tiles, self.spawns)

    def flaws(self) -> list[Flaw]:
        flaws = []
        size, free = self.size, sum(value == EMPTY for _, value in cells_of(self.rows))
        if len(self.rows) != size or any(len(row) != size for row in self.rows):
            flaws.append(Flaw(("board",), f"it is not {size}×{size}", "Make it match `size`."))
        elif self.starting_tiles > free:
            cause = f"{self.starting_tiles} tiles do not fit in {free} empty cells"
            flaws.append(Flaw(("starting_tiles",), cause, "Start with fewer."))
        elif not self.starting_tiles and free == size * size:
            flaws.append(Flaw(("starting_tiles",), "the game would start with no tile", "Use 1 or more."))
        if not any(self.spawns.values()):
            flaws.append(Flaw(("spawns",), "no new tile could ever come", "Give one a weight above 0."))
        return flaws


class LevelFile(SetupFile, NamedLevel):
    """A level of 2048 in Pho Logic."""

    order: int = Field(default=100, description="Its place among the levels. The first is the default.")
    medals: MedalScores[TileValue] | None = Field(
        default=None,
        description="The tile that earns each. Without it: a quarter of the goal, half, and all.",
    )

    @property
    def medal_tiles(self) -> MedalScores[int]:
        return self.medals or MedalScores[int](
            bronze=max(self.goal // 4, 4), silver=max(self.goal // 2, 4), gold=self.goal
        )

    def flaws(self) -> list[Flaw]:
        if flaws := super().flaws():
            return flaws
        first = max(*(value for value, weight in self.spawns.items() if weight), *map(max, self.rows))
        # Each doubling needs one more cell to build its other half in.
        most = first << self.size**2 - 1
        targets: dict[tuple[str, ...], int] = {("goal",): self.goal}
        targets |= {("medals", medal): tile for medal, tile in self.medals or ()}
        for keys, tile in targets.items():
            what = "the goal" if keys == ("goal",) else "it"
            if tile <= first:
                flaws.append(Flaw(keys, f"a tile of {first} is there without any merge", f"Raise {what}."))
            elif tile > most:
                cause = f"no tile can pass {most} on a {self.size}×{self.size} board"
                flaws.append(Flaw(keys, cause, f"Lower {what}."))
        return flaws

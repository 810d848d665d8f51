"""The tray's levels: stages/tray/NAME.yaml."""

from typing import Annotated

from pydantic import Field

from game.content.common.levels import NamedLevel
from game.content.faults import Flaw, printable, quoted
from game.content.reader.fields import Model
from game.errors import UserError
from game.rules.board import MAX_KINDS
from game.rules.tray import Deal, Level, NoDealError, deal
from game.rules.tray.setup import MAX_SIDE, MAX_WAYS, MIN_KINDS, SHORTEST_LINE


class Shape(Model):
    """What decides the deals."""

    rows: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    columns: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    kinds: Annotated[int, Field(ge=MIN_KINDS, le=MAX_KINDS)]
    ways: Annotated[int, Field(ge=1, le=MAX_WAYS)] = 1
    """At least this many orders of swaps clear each deal, so more is easier."""

    @property
    def level(self) -> Level:
        return Level(self.rows, self.columns, self.kinds, self.ways)


class LevelFile(Shape, NamedLevel):
    """A level of Clear the Tray."""

    def deal(self, seed: int) -> Deal:
        try:
            return deal(self.level, seed)
        except NoDealError as error:
            cause = f"level {quoted(self.name_in('en'))}, deal {seed}: {error}."
            raise UserError(printable(f"{cause} Try another deal, or give the level more kinds.")) from error

    def flaws(self) -> list[Flaw]:
        cells = self.rows * self.columns
        if cells < SHORTEST_LINE * self.kinds:
            cause = f"{cells} cells cannot hold a line of each of {self.kinds} kinds"
            return [Flaw(("kinds",), cause, "Use fewer kinds, or a larger tray.")]
        try:
            deal(self.level, 0)
        except NoDealError as error:
            key = "ways" if self.ways > 1 else "kinds"
            return [Flaw((key,), str(error), f"Change {key}, or the size.")]
        return []

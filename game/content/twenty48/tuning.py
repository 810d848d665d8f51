"""How 2048 looks, moves and thinks: assets/tuning/2048.yaml."""

from collections.abc import Iterator, Mapping
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Colour, Fraction, Model, Name, Seconds
from game.content.reader.library import Library
from game.content.reader.references import unknown_name
from game.content.twenty48.level import CellValue, TileValue
from game.content.ui.strings import Strings
from game.rules.twenty48 import Outlook

T = TypeVar("T")
_Weight = Annotated[float, Field(ge=0, le=1000)]


def _from_two(table: dict[int, T]) -> dict[int, T]:
    if 2 not in table:
        raise ValueError("the smallest tile has no entry. Add one for 2.")
    return table


def _for_tile(table: Mapping[int, T], value: int) -> T:
    """An entry holds from its own value up to the next entry's."""
    return table[max(start for start in table if start <= value)]


class Timing(Model):
    slide: Seconds
    spawn: Seconds
    merge: Seconds
    points: Seconds
    ending_delay: Seconds
    ending_fade: Seconds
    replay_pause: Seconds


class Paper(Model):
    colour: Colour
    ink: Colour
    glow: Fraction = 0


class Hint(Model):
    effort: Annotated[int, Field(ge=1, le=5000)]
    empty: _Weight
    pair: _Weight
    disorder: _Weight
    bulk: _Weight

    @property
    def outlook(self) -> Outlook:
        return Outlook(**dict(self))


class Twenty48Tuning(FileModel):
    PATH = ASSETS / "tuning" / "2048.yaml"

    timing: Timing
    merge_peak: Annotated[float, Field(ge=1, le=2)]
    swipe_pixels: Annotated[float, Field(ge=1, le=200)]
    papers: Annotated[dict[TileValue, Paper], AfterValidator(_from_two)]
    number_sizes: Annotated[dict[TileValue, Annotated[float, Field(ge=8, le=90)]], AfterValidator(_from_two)]
    cap: Colour
    trim: Colour
    light: Colour
    hint: Hint
    examples: dict[Name, Annotated[tuple[CellValue, ...], Field(min_length=2, max_length=6)]]
    """Rows that the help slides left."""

    def paper(self, value: int) -> Paper:
        return _for_tile(self.papers, value)

    def number_size(self, value: int) -> float:
        return _for_tile(self.number_sizes, value)

    def flaws(self) -> Iterator[Flaw]:
        strings = Strings(Library()).keys("2048_help")
        for name in self.examples:
            for key in (name, f"{name}_text"):
                yield from unknown_name(("examples", name), "string", f"2048_help.{key}", strings)

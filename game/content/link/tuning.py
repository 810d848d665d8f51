"""Lantern Link's scoring, tiles and timings: assets/tuning/link.yaml."""

import math
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from game.content.faults import Flaw, quoted
from game.content.link.level import LevelFile, MedalTimes
from game.content.paths import ASSETS, PICTURES
from game.content.reader.document import FileModel
from game.content.reader.fields import Colour, Model, Name, Seconds
from game.content.reader.library import Library
from game.content.reader.references import missing_file, unknown_name
from game.content.ui.looks import Looks
from game.content.ui.motion import Phases
from game.content.ui.strings import Strings
from game.rules.link import Clock, Scoring, Setup
from game.rules.link.setup import MAX_KINDS, SECOND

_Points = Annotated[int, Field(ge=0, le=10_000)]
_Effort = Annotated[int, Field(ge=1, le=1_000_000)]


class Points(Model):
    pair: _Points = Field(description="For a pair, times the combo.")
    combo_seconds: Seconds = Field(description="A pair this soon after the last raises the combo.")
    max_combo: int = Field(ge=1, le=10)
    second_left: _Points = Field(description="For each whole second on the clock at a win.")


class HintEffort(Model):
    """How many positions a hint looks at."""

    at_once: _Effort
    in_background: _Effort


class TileStyle(Model):
    piece: Name
    name: str = Field(description="Its string, for captions.")
    face: Colour
    silk: Colour | None = Field(default=None, description="Dyes what is grey in the piece: a lantern's silk.")
    badge: Name | None = Field(
        default=None, description="In place of the piece's own, which may not be unique here."
    )


class Timings(Model):
    link: Phases
    fade: Seconds
    refusal: Seconds
    rearrange: Seconds
    banner: Seconds
    before_result: Seconds


class LinkTuning(FileModel):
    PATH = ASSETS / "tuning" / "link.yaml"

    hints: int = Field(ge=0, le=99)
    scoring: Points
    medal_pair_seconds: MedalTimes = Field(description="For each pair, in a level that has no `medals`.")
    low_seconds: int = Field(ge=0, description="The clock warns from here down.")
    hint_effort: HintEffort
    tiles: tuple[TileStyle, ...] = Field(min_length=MAX_KINDS, max_length=MAX_KINDS)
    picture_shade: Colour = Field(description="Dims the backdrop behind a drawn board.")
    timings: Timings

    def setup(self, name: str, level: LevelFile, *, fall: bool, clock: Clock = Clock.STANDARD) -> Setup:
        points = self.scoring
        window = round(points.combo_seconds * SECOND)
        return Setup(
            level=name,
            **level.shape._asdict(),
            kinds=level.kinds,
            time_limit=round(level.seconds * SECOND),
            pair_time=round(level.pair_seconds * SECOND),
            hints=self.hints,
            scoring=Scoring(points.pair, window, points.max_combo, points.second_left),
            fall=fall,
            clock=clock,
        )

    def medal_seconds(self, level: LevelFile) -> tuple[int, int]:
        """The most that earn silver and gold."""
        times, count = (
            (level.medals, 1) if level.medals else (self.medal_pair_seconds, len(level.shape.cells) // 2)
        )
        return math.ceil(times.silver * count), math.ceil(times.gold * count)

    def flaws(self) -> Iterator[Flaw]:
        library = Library()
        pieces, strings = Looks(library).pieces.pieces, Strings(library)
        for index, tile in enumerate(self.tiles):
            keys = ("tiles", index)
            yield from unknown_name(keys, "piece", tile.piece, pieces)
            yield from unknown_name(keys, "string", tile.name, strings.keys(tile.name.partition(".")[0]))
            if tile.badge:
                yield from missing_file((*keys, "badge"), PICTURES / "badges" / f"{tile.badge}.png")
            if any(tile.piece == other.piece for other in self.tiles[:index]):
                yield Flaw(keys, f"two kinds look like {quoted(tile.piece)}", "Change one.")

"""The shapes of generated boards: assets/tuning/generator_outlines.yaml."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.campaign.generator.fields import Span, Weight, picture_of, rows_of
from game.content.campaign.generator.motifs import SIGNS, Drawing
from game.content.faults import Flaw, quoted
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Fraction, Model, Name, Titles
from game.rules.campaign.setup import MAX_SIDE


class Edge(Model):
    picture: Annotated[str, picture_of("o.")] = Field(
        description="After a |, its rows: o is a cell, . is none."
    )
    only: Literal["top", "bottom"] | None = Field(default=None, description="Without it, either.")
    weight: Weight = 2

    @property
    def rows(self) -> list[str]:
        return rows_of(self.picture)


class Figure(Drawing):
    picture: Annotated[str, picture_of(("o", ".", *SIGNS))] = Field(
        description="After a |, its rows: o is a cell, . is none, and a motif's signs draw its design."
    )
    name: Titles = Field(description="What it looks like. A stage may be named after it.")


class Outlines(FileModel):
    """The outlines of Pho Logic's generated stages."""

    PATH = ASSETS / "tuning" / "generator_outlines.yaml"

    figure_chance: Fraction = Field(description="That a board is a figure, and not two edges.")
    same_edges_chance: Fraction = Field(description="That the bottom edge is the top one, upside down.")
    heights: Span = Field(description="The rows of a board of two edges.")
    edges: dict[Name, Edge] = Field(min_length=1, description="Each is drawn as the top of a board.")
    figures: dict[Name, Figure] = Field(min_length=1, description="Whole boards.")

    def bottoms_for(self, top: Edge) -> dict[str, Edge]:
        width = len(top.rows[0])
        return {name: e for name, e in self.edges.items() if e.only != "top" and len(e.rows[0]) == width}

    def flaws(self) -> Iterator[Flaw]:
        if self.heights[1] > MAX_SIDE:
            yield Flaw(("heights",), f"a board has at most {MAX_SIDE} rows", "Lower it.")
        if all(edge.only == "bottom" for edge in self.edges.values()):
            yield Flaw(("edges",), "no edge can be a board's top", "Take `only: bottom` off one.")
        for name, figure in self.figures.items():
            yield from figure.picture_flaws("figures", name)
        for name, edge in self.edges.items():
            if not self.bottoms_for(edge):
                cause = f"no bottom edge is as wide as {quoted(name)}"
                yield Flaw(("edges", name), cause, "Draw one, or take `only: top` off.")
            if 2 * len(edge.rows) > self.heights[0]:
                cause = f"the edge {quoted(name)} is over half as high as the lowest board"
                yield Flaw(("edges", name), cause, "Draw it as a figure, or raise 'heights'.")

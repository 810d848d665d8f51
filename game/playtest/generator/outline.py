"""Picks the shape of a board."""

from dataclasses import dataclass

from game.content.campaign.generator.fields import rows_of
from game.content.campaign.generator.outlines import Outlines
from game.content.reader.fields import Titles
from game.playtest.generator.chance import Chance
from game.rules.grid import Cell


@dataclass(frozen=True)
class Outline:
    key: str
    """Where it comes from in the file."""
    rows: tuple[str, ...]
    name: Titles | None = None

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def cells(self) -> list[Cell]:
        return [
            Cell(row, at) for row, signs in enumerate(self.rows) for at, o in enumerate(signs) if o != "."
        ]


def pick_outline(outlines: Outlines, chance: Chance) -> Outline:
    if chance.happens(outlines.figure_chance):
        key = chance.pick_weighted({key: figure.weight for key, figure in outlines.figures.items()})
        figure, step = outlines.figures[key], chance.pick((1, -1))
        return Outline(key, tuple(row[::step] for row in rows_of(figure.picture)), figure.name)

    edges = outlines.edges
    top = chance.pick_weighted({key: edge.weight for key, edge in edges.items() if edge.only != "bottom"})
    bottoms = {key: edge.weight for key, edge in outlines.bottoms_for(edges[top]).items()}
    is_same = top in bottoms and chance.happens(outlines.same_edges_chance)
    bottom = top if is_same else chance.pick_weighted(bottoms)
    above, below = edges[top].rows, edges[bottom].rows[::-1]
    # The mean of two draws, so that the lowest and the highest boards are rare.
    height = (chance.between(*outlines.heights) + chance.between(*outlines.heights) + 1) // 2
    body = ["o" * len(above[0])] * (height - len(above) - len(below))
    return Outline(f"{top} over {bottom}", (*above, *body, *below))

"""Picks the shape of a board."""

import re
from dataclasses import dataclass

from game.content.campaign.generator.fields import NOTHING, rows_of
from game.content.campaign.generator.motifs import Height, Motif
from game.content.campaign.generator.outlines import Figure, Outlines
from game.content.campaign.lanes import ARROWS
from game.content.reader.fields import Titles
from game.playtest.generator.chance import Chance
from game.rules.grid import Cell

MIRRORED = str.maketrans("<>", "><")
_WITHOUT_ARROWS = str.maketrans(dict.fromkeys(ARROWS, "."))


@dataclass(frozen=True)
class Outline:
    key: str
    """Where it comes from in the file."""
    rows: tuple[str, ...]
    name: Titles | None = None
    designs: tuple[Motif, ...] = ()
    """A figure's own motifs, each as large as the board."""

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def is_symmetric(self) -> bool:
        return all(row == row[::-1] for row in self.rows)

    @property
    def cells(self) -> list[Cell]:
        return [
            Cell(row, at) for row, signs in enumerate(self.rows) for at, o in enumerate(signs) if o != "."
        ]


def figure_outline(key: str, figure: Figure, *, is_mirrored: bool) -> Outline:
    rows = [row[::-1].translate(MIRRORED) if is_mirrored else row for row in rows_of(figure.picture)]
    drawn = "\n".join(rows).replace("o", ".")
    slots = {slot: kinds if slot == "a" else (*kinds, NOTHING) for slot, kinds in figure.slots.items()}
    # Not validated again, since a figure need not have a design.
    blank = Motif.model_construct(picture="", at=(Height.MIDDLE,))
    pictures = dict.fromkeys((drawn, drawn.translate(_WITHOUT_ARROWS)))
    designs = tuple(blank.model_copy(update={"picture": picture, **slots}) for picture in pictures)
    return Outline(key, tuple(re.sub(r"[^.]", "o", row) for row in rows), figure.name, designs)


def pick_outline(outlines: Outlines, chance: Chance) -> Outline:
    if chance.happens(outlines.figure_chance):
        key = chance.pick_weighted({key: figure.weight for key, figure in outlines.figures.items()})
        return figure_outline(key, outlines.figures[key], is_mirrored=chance.happens(0.5))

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

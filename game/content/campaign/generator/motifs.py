"""The patterns that the generator sets obstacles in: assets/tuning/generator_motifs.yaml."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from game.content.campaign.generator.fields import (
    NOTHING,
    OBSTACLE_NAMES,
    Filling,
    Weight,
    picture_of,
    rows_of,
)
from game.content.campaign.generator.names import Names
from game.content.campaign.lanes import ARROWS, read_lanes
from game.content.faults import Flaw, quoted
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Name
from game.content.reader.references import unknown_name
from game.rules.grid import Cell

SLOTS = "abc"
HOLE = "x"
SIGNS = (*SLOTS, *SLOTS.upper(), *ARROWS)


class Copies(StrEnum):
    ONE = "one"
    """In the middle of its rows."""
    PAIR = "pair"
    """Left and right, as in a mirror."""
    FOUR = "four"
    """A pair, mirrored from top to bottom too."""
    TURNED = "turned"
    """One on the left, and one that is turned half round the board's centre."""


class Height(StrEnum):
    CEILING = "ceiling"
    """Each column hangs from the board's top cell."""
    TOP = "top"
    HIGH = "high"
    MIDDLE = "middle"
    LOW = "low"
    BOTTOM = "bottom"
    FLOOR = "floor"
    """Each column stands on the board's lowest cell."""


_Slot = Annotated[tuple[Filling, ...], Field(default=(), description="What this letter may stand for.")]


class Drawing(Model):
    """A picture with slots for obstacles, and arrows for a current."""

    picture: str
    a: _Slot
    b: _Slot
    c: _Slot
    weight: Weight = 2

    @property
    def slots(self) -> dict[str, tuple[str, ...]]:
        return {slot: fillings for slot in SLOTS if (fillings := getattr(self, slot))}

    @property
    def has_current(self) -> bool:
        return any(arrow in self.picture for arrow in ARROWS)

    def picture_flaws(self, section: str, name: str) -> Iterator[Flaw]:
        keys = (section, name)
        for slot in SLOTS:
            if slot in self.picture.lower() and slot not in self.slots:
                cause = f"{quoted(name)} does not say what {slot} stands for"
                yield Flaw(keys, cause, f"Add a line such as `{slot}: [steamer, wrap]`.")
            elif slot in self.slots and slot not in self.picture.lower():
                cause = f"the picture of {quoted(name)} has no {slot}"
                yield Flaw((*keys, slot), cause, "Draw it, or remove this line.")
        rows = enumerate(rows_of(self.picture))
        signs = {Cell(row, at): sign for row, signs in rows for at, sign in enumerate(signs)}
        _, problems = read_lanes({cell: sign for cell, sign in signs.items() if sign in ARROWS})
        yield from (Flaw((*keys, "picture"), problem.cause, problem.suggestion) for problem in problems)


class Motif(Drawing):
    picture: Annotated[str, picture_of((".", *SIGNS, HOLE))] = Field(
        description="After a |, its rows: a, b and c are slots, a capital has more layers, x cuts a hole, "
        "and arrows are a current."
    )
    at: tuple[Height, ...] = Field(min_length=1, description="The heights that it may stand at.")
    copies: Copies = Copies.ONE
    clip: bool = Field(default=False, description="The outline may cut some of it off.")
    form: Name | None = Field(default=None, description="Among the names' forms: what slot a looks like.")

    def can_stand_alone(self, obstacle: str) -> bool:
        """Whether it can show this obstacle, and no other."""
        slots = self.slots.values()
        if self.has_current != (obstacle == "current"):
            return False
        shows = self.has_current or any(obstacle in slot for slot in slots)
        return shows and all(obstacle in slot or NOTHING in slot for slot in slots)


class Motifs(FileModel):
    """The motifs of Pho Logic's generated stages."""

    PATH = ASSETS / "tuning" / "generator_motifs.yaml"

    motifs: dict[Name, Motif]

    def flaws(self) -> Iterator[Flaw]:
        forms = Names.load().forms
        for name, motif in self.motifs.items():
            yield from motif.picture_flaws("motifs", name)
            if motif.form:
                yield from unknown_name(("motifs", name, "form"), "form", motif.form, forms)
        for obstacle in OBSTACLE_NAMES:
            if not any(motif.can_stand_alone(obstacle) for motif in self.motifs.values()):
                yield Flaw(("motifs",), f"no motif can show a {obstacle} alone", "Add one.")

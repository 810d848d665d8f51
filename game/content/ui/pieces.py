"""How each piece looks and bursts: assets/tuning/pieces.yaml. A piece's name is also its model's."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field, PositiveFloat

from game.content.faults import Flaw, Keys
from game.content.paths import ASSETS, MODELS, PICTURES
from game.content.reader.document import FileModel
from game.content.reader.fields import Colour, Model, Name
from game.content.reader.references import missing_entries, missing_file
from game.rules.campaign import SCOOTER, Food, Special
from game.rules.campaign.obstacles import PIECE_NAMES

MAX_PARTICLES = 64


class Spray(Model):
    """One kind of particle in a burst. Lengths are in cells."""

    picture: Name
    count: Annotated[int, Field(ge=1, le=MAX_PARTICLES)]
    size: PositiveFloat = 0.3
    speed: float = 1.5
    weight: float = 2.5
    seconds: PositiveFloat = 0.7
    tint: Colour = (1, 1, 1, 1)
    festive: bool = False
    """Each particle takes a colour of its own."""
    glows: bool = False


class Look(Model):
    colour: Colour
    badge: Name | None = None
    shines: bool = False
    sprays: tuple[Spray, ...]


class Pieces(FileModel):
    PATH = ASSETS / "tuning" / "pieces.yaml"

    particle_budget: Annotated[int, Field(ge=0)]
    """The most particles that one clear throws. Larger clears are thinned to it."""
    pieces: dict[Name, Look]
    sprays: dict[Name, tuple[Spray, ...]]

    def flaws(self) -> Iterator[Flaw]:
        yield from missing_entries("pieces", self.pieces, _PIECES)
        yield from missing_entries("sprays", self.sprays, _SPRAYS)
        yield from missing_art(self.pieces, self.sprays)


_PIECES = [PIECE_NAMES[piece] for piece in (*Food, *Special, SCOOTER)]
"""The other obstacles are in looks/campaign.yaml."""
_SPRAYS = ("sparkle", "confetti", "explosion", "rice", "exhaust", "firework", "petals", "celebration")


def missing_art(pieces: Mapping[str, Look], sprays: Mapping[str, tuple[Spray, ...]]) -> Iterator[Flaw]:
    bursts: dict[Keys, tuple[Spray, ...]] = {("sprays", name): burst for name, burst in sprays.items()}
    for name, look in pieces.items():
        yield from missing_file(("pieces", name), MODELS / f"{name}.glb")
        if look.badge:
            yield from missing_file(("pieces", name, "badge"), PICTURES / "badges" / f"{look.badge}.png")
        bursts["pieces", name, "sprays"] = look.sprays
    for keys, burst in bursts.items():
        for index, spray in enumerate(burst):
            yield from missing_file((*keys, index), PICTURES / "particles" / f"{spray.picture}.png")

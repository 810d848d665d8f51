"""How each piece looks and bursts: assets/tuning/pieces.yaml. A piece's name is also its model's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from pydantic import Field, PositiveFloat

from game.content.faults import ContentError, Fault
from game.content.paths import ASSETS, MODELS
from game.content.reader.document import Document, read
from game.content.reader.fields import Colour, Model, Name, Version1
from game.content.reader.references import missing_entries, missing_file
from game.rules.campaign.pieces import PIECE_NAMES

PIECES = ASSETS / "tuning" / "pieces.yaml"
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
    badge: Name
    shines: bool = False
    sprays: tuple[Spray, ...]


class Pieces(Model):
    version: Version1
    particle_budget: Annotated[int, Field(ge=0)]
    """The most particles that one clear throws. Larger clears are thinned to it."""
    pieces: dict[Name, Look]
    sprays: dict[Name, tuple[Spray, ...]]


_SPRAYS = ("sparkle", "confetti", "explosion", "rice", "exhaust", "firework", "petals", "celebration")


def load_pieces(path: Path = PIECES) -> Pieces:
    document = read(path)
    pieces = document.validate(Pieces)
    faults = missing_entries(document, "pieces", pieces.pieces, PIECE_NAMES.values())
    faults += missing_entries(document, "sprays", pieces.sprays, _SPRAYS)
    if faults := faults + missing_art(document, pieces.pieces, pieces.sprays):
        raise ContentError(faults)
    return pieces


def missing_art(
    document: Document, pieces: Mapping[str, Look], sprays: Mapping[str, tuple[Spray, ...]]
) -> list[Fault]:
    faults = []
    pictures = ASSETS / "pictures"
    bursts: dict[tuple[str, ...], tuple[Spray, ...]] = {
        ("sprays", name): burst for name, burst in sprays.items()
    }
    for name, look in pieces.items():
        faults += missing_file(document, ["pieces", name], MODELS / f"{name}.glb")
        faults += missing_file(document, ["pieces", name, "badge"], pictures / "badges" / f"{look.badge}.png")
        bursts["pieces", name, "sprays"] = look.sprays
    for keys, burst in bursts.items():
        for place, spray in enumerate(burst):
            faults += missing_file(document, [*keys, place], pictures / "particles" / f"{spray.picture}.png")
    return faults

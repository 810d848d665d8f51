"""Colours are sRGB, written as hex strings or held as 3×N arrays."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .space import Array, column

Colour = str | Array
Paint = str | Callable[[Array], Array]


@dataclass(frozen=True)
class Finish:
    gloss: float
    metal: float = 0
    """How strongly a reflection of the sky and the street is painted in."""
    veil: float = 0
    """How milky the surface turns where it curves away, as a translucent skin does."""


MATT = Finish(0.25)
SATIN = Finish(0.55)
WET = Finish(0.85)
GLAZE = Finish(1.0)
LACQUER = Finish(0.95, metal=0.3)
METAL = Finish(0.95, metal=1)

GOLD = "ffca30"


def rgb(colour: Colour) -> Array:
    return column(list(bytes.fromhex(colour))) / 255 if isinstance(colour, str) else colour


def coat(base: Colour, *layers: tuple[Colour, Array]) -> Array:
    """Brush layers over a base. Each is a colour and how much of it covers each point."""
    result = rgb(base)
    for colour, cover in layers:
        result = result + (rgb(colour) - result) * np.clip(cover, 0, 1)
    return result


def gradient(value: Array, stops: dict[float, str]) -> Array:
    positions = sorted(stops)
    channels = np.hstack([rgb(stops[position]) for position in positions])
    return np.stack([np.interp(value, positions, channel) for channel in channels])


def to_linear(colour: Array) -> Array:
    colour = np.clip(colour, 0, 1)
    return np.where(colour <= 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)


def to_srgb(colour: Array) -> Array:
    colour = np.clip(colour, 0, 1)
    return np.where(colour <= 0.0031308, colour * 12.92, 1.055 * colour ** (1 / 2.4) - 0.055)

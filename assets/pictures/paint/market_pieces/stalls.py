"""Stalls on rafts, the puppets' pavilion and the lights of the bridge. The waterline is at the origin."""

import numpy as np

from ..layer import Pen
from ..motifs import houses, lights, street
from ..motifs.lights import SILKS
from ..motifs.street import SKIN, WOOD
from ..shapes import arc, box, curve, oval, ribbon, rounded_box, sag
from .piece import Piece


def _raft(pen: Pen, half: float) -> Pen:
    """Returns a pen on its deck."""
    for x in np.linspace(14 - half, half - 14, 4):
        pen.fill("#3878b0", rounded_box(x - 10, -6, x + 10, 2, 3), to="#182848")
    pen.fill("#e0b068", rounded_box(-half, -9, half, -4.5, 2), to="#8a5828")
    pen.shade(*(box(x, -9, x + 0.8, -4.5) for x in np.arange(8 - half, half, 11)), top=0.5, bottom=0.5)
    pen.lamp(0, -10, 1.4 * half, power=0.7)
    return pen.at(0, -9)


def pho_stall(pen: Pen) -> None:
    deck = _raft(pen, 68)
    sign = deck.at(0, -67)
    steam = [
        ribbon(curve([(x, -19), (x - 2, -23), (x + 2, -27), (x, -32)]), [1, 2.4, 0.4]) for x in (-7, 0, 7)
    ]
    sign.shine("#fff4e0", *steam, power=0.9)
    sign.shine("#ffd060", oval(0, -14, 15, 0.26))
    sign.shine(
        "#ffe8b0", ribbon(curve("6,-15 22,-27"), [1.2, 1.2]), ribbon(curve("8,-14 24,-23"), [1.2, 1.2])
    )
    sign.shine("#58a8ff", arc(0, -14, 17, 0, 180, 0.8), box(-6, -2, 6, 1), to="#2050d0")
    sign.shine("#ffffff", *(oval(x, -8.5, 1.7) for x in (-8, 0, 8)), power=0.9)
    sign.halo("#70a0ff", oval(0, -12, 18), power=0.3)
    street.stall(deck, "#d8342c")
    for x in (-54, 47, 59):
        street.person(deck.at(x, 0, 0.9))
        deck.lamp(x, -26, 30, power=0.6)


def lantern_stall(pen: Pen) -> None:
    deck = _raft(pen, 64)
    deck.fill("#582030", box(-42, -66, 42, 0), to="#301420")
    deck.fill("#b06830", box(-45, -68, -42, 0), box(42, -68, 45, 0))
    for row, y in enumerate((-62, -43, -24)):
        deck.line("#b06830", 1, [(-42, y), (42, y)])
        for index, x in enumerate(np.linspace(-33, 33, 6)):
            lights.lantern(deck.at(x, y + 1, 0.58), SILKS[(1, 3, 6, 4, 2, 7)[(index + 2 * row) % 6]], 0.12)
    houses.roof(deck.at(0, -66), 104, 15, "#c85838")
    lights.bulbs(deck, (-46, -66), (46, -66), 0, 0.9)
    deck.lamp(0, -76, 64, power=0.7)
    for x in (-54, 54):
        street.person(deck.at(x, 0, 0.9))


def tea_stall(pen: Pen) -> None:
    deck = _raft(pen, 56)
    for x in (-36, -26, 32):
        street.person(deck.at(x, 0, 0.9))
    street.parasol(deck.at(0, 0, 1.2), "#e83878")
    deck.fill(
        "#f0f4ff", oval(0, -21, 4.4, 0.9), oval(0, -25.6, 1.2), box(-11, -20, -8, -17), box(8, -20, 11, -17)
    )
    deck.line("#f0f4ff", 1.2, curve("3,-20 6,-21 7.5,-25"), arc(-4.5, -21.5, 2.4, 80, 280))
    for x, silk in ((-39, "#ffb028"), (39, "#22c8a4")):
        lights.lantern(deck.at(x, -54, 0.55), silk, 0.5)
    deck.lamp(0, -64, 56, "#ffe0c0", 0.9)


def water_puppets(pen: Pen) -> None:
    pen.fill("#c84030", box(-26, -84, 26, -56))
    pen.shine("#ffd070", *(oval(x, -76, 3.4) for x in (-14, 0, 14)), to="#ff8830")
    houses.roof(pen.at(0, -82), 78, 17, "#d86038", hip=0.55, flick=10)
    pen.orb("#ffe090", "#d05820", box(-42, -52, 42, 0), 0.9)
    pen.shade(*(box(-42, y, 42, y + 0.7) for y in range(-50, 0, 3)), top=0.25, bottom=0.25)
    pen.fill("#e03020", *(box(x - 2.5, -54, x + 2.5, 1) for x in (-44, -24, 24, 44)))
    houses.roof(pen.at(0, -50), 124, 19, "#d86038", hip=0.6, flick=12)
    for y, half in ((-50, 54), (-82, 32)):
        lights.bulbs(pen, (-half, y), (half, y), 0, 1)
        pen.lamp(0, y - 10, 76, power=0.9)
    for x, cloth in ((-34, "#1c9088"), (-11, "#c02c68"), (11, "#3868c0"), (34, "#1c9088")):
        puppet = pen.at(x, 1)
        puppet.line(SKIN, 1.8, "-8,-20 -4,-12", "4,-12 8,-17")
        puppet.fill(cloth, "-6,0 -3.5,-15 3.5,-15 6,0")
        puppet.fill("#ffd8b8", oval(0, -18.5, 4))
        puppet.fill("#20141c", arc(0, -19.5, 4.2, 180, 360), oval(0, -24.5, 1.8))
    for x in (-57, 57):
        lights.lantern(pen.at(x, -50, 0.62), "#ff3a24")
    pen.lamp(0, -14, 70, "#ffe0b0", 0.6)


def bridge_lights(pen: Pen) -> None:
    """They follow the stones of `street.footbridge`, as the menu paints it."""
    half, rise = 260, 56
    for x, radius, height, colour in (
        (-0.56, 0.19, 0.68, "#50ffd0"),
        (0, 0.27, 1.04, "#ff70b0"),
        (0.56, 0.19, 0.68, "#50ffd0"),
    ):
        arch = arc(x * half, 0, radius * half, 0, -180, rise * height / (radius * half))
        pen.shine(colour, ribbon(arch, [3, 3]), power=1.1)
        pen.halo(colour, ribbon(arch, [12, 12]), power=0.7)
    deck = sag((-half, -14), (half, -14), -rise, 41)
    pen.line(WOOD, 1, deck)
    globes = [oval(x, y, 2.8) for x, y in deck]
    pen.shine("#ffe090", *globes, power=1.4)
    pen.halo("#ff9030", *globes, power=3)


PIECES = (
    Piece(pho_stall, 160, 120, 56, 1.8),
    Piece(lantern_stall, 152, 104, 56, 1.8),
    Piece(tea_stall, 136, 96, 46, 1.5),
    Piece(water_puppets, 160, 124, 56, 1.4),
    Piece(bridge_lights, 580, 100, 80, 1),
)

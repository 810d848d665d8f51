"""What hangs or flies over the market."""

from itertools import pairwise

import numpy as np

from ..kit import mix, rgb
from ..layer import Pen
from ..motifs import lights
from ..motifs.lights import FLAME
from ..shapes import arc, blade, box, curve, join, loop, oval, ribbon, sag, star
from .piece import Piece

_CORD = "#a87848"
_FLAGS = ("#ff3a24", "#ffd028", "#22c8a4", "#ff4a90", "#5890ff")


def _tassel(pen: Pen, x: float, y: float, colour: str, length: float = 26) -> None:
    strands = [ribbon(curve([(x, y), (x + end, y + length)], 6), [1, 1.8]) for end in (-3, 0, 3)]
    pen.shine(colour, *strands, oval(x, y + 2, 2.6), power=0.85)


def star_lantern(pen: Pen) -> None:
    pen.line(_CORD, 1.3, "0,-300 0,-50")
    pen.halo("#ff5030", oval(0, 0, 50), power=0.45)
    for x, y in arc(0, 0, 42, 0, 360)[:-1:2]:
        pen.shine(pen.pick(("#ffd860", "#ffb028", "#fff0b0")), oval(x, y, 2.5))
    pen.line("#ffd890", 0.8, oval(0, 0, 42), opacity=0.7)
    corners = star(0, 0, 57, 23)
    for tip in range(0, 10, 2):
        for side, power in ((-1, 1.05), (1, 0.78)):
            facet = join("0,0", corners[[tip, (tip + side) % 10]])
            pen.orb("#ff6030", "#e81820", facet, power)
        pen.shine("#ffe090", ribbon(curve(join("0,0", corners[[tip]])), [1, 1]), power=0.9)
    pen.orb("#fffbe0", "#ffb020", join(corners[1::2]), 1.05)
    pen.shine("#f03020", star(0, 0, 11, 4.6))
    for tip, colour in ((2, "#22c8a4"), (4, "#ffd028"), (6, "#ffd028"), (8, "#22c8a4")):
        _tassel(pen, corners[tip, 0], corners[tip, 1], colour)


def carp_lantern(pen: Pen) -> None:
    pen.line(_CORD, 1.3, "0,-300 0,-52", "-18,-22 0,-52", "0,-52 22,-14")
    pen.halo("#ff7020", oval(4, 0, 54, 0.7), power=0.45)
    fins = [((36, -4), angle, 40, 14) for angle in (-68, -42, 8, 34)]
    fins += [((x, -18), -52, 24 - x // 3, 11) for x in (-14, -5, 4, 13)]
    fins += [((x, 18), angle, 24, 10) for x in (-14, 12) for angle in (40, 68)]
    for fin in fins:
        pen.orb("#ffd860", "#f03828", blade(*fin, 0.12), 0.95)
    pen.orb("#ffd070", "#f03818", loop("-52,2 -36,-19 -6,-25 24,-15 42,-4 26,12 -4,25 -36,20"), 1.05)
    for column, x in enumerate(range(-18, 26, 8)):
        reach = 19 - max(x, 0) * 0.55
        for y in np.arange(4.5 * (column % 2) - 18, 19, 9):
            if abs(y) < reach:
                pen.shine("#fff0b0", ribbon(arc(x, y, 5, -70, 70), [0.5, 1.3, 0.5]), power=0.95)
    pen.shine("#c01818", ribbon(arc(-48, 0, 26, -52, 52), [1, 2.4, 1]), oval(-51, 3, 3, 1.3))
    pen.shine("#ffffff", oval(-36, -6, 6))
    pen.fill("#181018", oval(-36.6, -6, 3.3))
    _tassel(pen, 0, 25, "#ff3a24", 30)


def sky_lanterns(pen: Pen) -> None:
    for step in range(20):
        height = step / 19
        x = (step * 0.618034 % 1 - 0.5) * (150 + 150 * height)
        lights.sky_lantern(pen.at(x, 105 - 190 * height, 0.45 + height * pen.between(0.4, 1.1)))


def butterfly_kite(pen: Pen) -> None:
    pen.line("#e0c8e0", 0.8, curve("0,10 -6,70 -30,150"), opacity=0.7)
    for facing in (-1, 1):
        side = pen.at(0, 0, facing=facing)
        tail = curve([(22, 34), (30 + 8 * facing, 58), (22 + 12 * facing, 82), (30 + 22 * facing, 112)])
        side.shine("#ff70b0", ribbon(tail, [6, 5, 4, 0.5]), to="#ffd060", power=0.9)
        for wing, core, edge in (
            (loop("2,2 26,0 44,16 34,38 14,32"), "#ffc0e0", "#f03890"),
            (loop("2,-2 18,-32 52,-48 64,-32 46,-2 22,4"), "#c0fff0", "#10a8d0"),
        ):
            side.shine("#ffe090", ribbon(wing, [3, 3]))
            side.orb(core, edge, wing)
            side.halo(edge, wing, power=0.4)
        side.shine("#5838c0", oval(43, -28, 7.5), oval(28, 20, 5.5))
        side.shine("#fff0a0", oval(43, -28, 3.6), oval(28, 20, 2.5), oval(14, -37, 2.2))
        side.shine("#ffe090", ribbon(curve("1,-18 5,-31 14,-37"), [1, 1]))
    pen.orb("#fff0b0", "#ff8020", oval(0, 4, 4.6, 4.6))
    pen.orb("#fff0b0", "#ff8020", oval(0, -17, 5))


def festival_flags(pen: Pen) -> None:
    for facing in (-1, 1):
        rope = sag((0, -30), (facing * 330, -44), 44, 17)
        pen.line("#e0b880", 1.2, rope)
        for index, ((left, top), (right, low)) in enumerate(pairwise(rope)):
            middle, cloth = (left + right) / 2, _FLAGS[index % len(_FLAGS)]
            if index % 4 == 2:
                lights.lantern(pen.at(middle, top + 2, 0.95), "#ff7a1c" if index % 8 == 2 else "#ff3a24")
            else:
                pen.shine(
                    cloth, [(left, top), (right, low), (middle, top + 24)], to=rgb(cloth) * 0.6, power=0.9
                )
    pen.shine("#ffd860", star(0, -30, 13, 6), box(-1, -31, 1, -29), power=1.2)


def _burst(pen: Pen, colour: str, rays: int) -> None:
    """A hundred units from its middle to its sparks."""
    pen.halo(colour, oval(0, 0, 60), power=0.24)
    for reach, count, tint in ((100, rays, 0), (70, rays * 2 // 3, 0.3), (38, rays // 2, 0.8)):
        for angle in (np.arange(count) + pen.between(0, 1)) * 2 * np.pi / count:
            along = np.linspace(0.5, 1, 8) * reach * pen.between(0.88, 1.04)
            path = np.column_stack([along * np.cos(angle), along * np.sin(angle) + along**2 / 800])
            pen.shine(mix(colour, FLAME, tint), ribbon(path, [0.4, 2, 3.8]), power=1.05)
            pen.shine(mix(colour, "#ffffff", 0.5), oval(path[-1, 0], path[-1, 1], 2.4), power=1.2)


def fireworks(pen: Pen) -> None:
    _burst(pen.at(-35, -20, 1.1), "#ffa828", 27)
    _burst(pen.at(95, 55, 0.62), "#ff4a90", 18)


def grand_fireworks(pen: Pen) -> None:
    _burst(pen.at(-125, 45, 0.7), "#30e8c0", 18)
    _burst(pen.at(135, 55, 0.62), "#ffc030", 18)
    _burst(pen.at(5, -15, 1.2), "#ff4070", 30)


PIECES = (
    Piece(star_lantern, 156, 240, 240, 1.4, floats=False),
    Piece(carp_lantern, 190, 240, 240, 1.3, floats=False),
    Piece(sky_lanterns, 380, 150, 140, 1, floats=False),
    Piece(butterfly_kite, 180, 76, 150, 1.2, floats=False),
    Piece(festival_flags, 680, 76, 66, 1.3, floats=False),
    Piece(fireworks, 360, 150, 150, 1, floats=False),
    Piece(grand_fireworks, 440, 160, 150, 1, floats=False),
)

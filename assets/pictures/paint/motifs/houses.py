"""Shop-houses and their parts. A storey is 62 units high."""

import numpy as np

from ..kit import Colour, Pixels, mix, rgb
from ..layer import Pen
from ..shapes import Shape, arc, archway, box, curve, join, mirror, oval, ribbon, sag, spiral, symmetric
from . import plants
from .lights import SILKS, WARM_SILKS, lantern
from .street import CLOTHS, awning, person

STOREY = 62
OCHRES = ("#f4b030", "#f0a42c", "#f6c04a", "#e8923a", "#f4b030", "#e8b868")
SHUTTERS = ("#1e7c78", "#2a6a48", "#6a3420", "#28608c")
TILES = ("#9a4a3c", "#84464a", "#a8583c", "#6e4a58")
TIMBER = "#48221a"


def roof(pen: Pen, width: float, height: float, tile: Colour, hip: float = 0.84, flick: float = 7) -> None:
    """A tiled roof whose eave is at the origin. Its ridge is `hip` times as long, and its corners lift."""
    half = width / 2

    def course(across: float | Pixels, down: float | Pixels) -> Shape:
        x = across * half * (hip + (1 - hip) * down**1.9)
        y = -height * (1 - down) - np.abs(across) ** 4 * flick * (0.45 + 0.55 * down)
        return np.column_stack([x, y])

    span, fall = np.linspace(-1, 1, 41), np.linspace(0, 1, 12)
    ridge, eave = course(span, 0), course(span, 1)
    pen.fill(TIMBER, join(eave, eave[::-1] * (0.93, 0.3) + (0, 4)))
    outline = join(ridge, course(1, fall), eave[::-1], course(-1, fall)[::-1])
    pen.fill(mix(tile, "#9c94e0", 0.36), outline, to=rgb(tile) * 0.8)
    columns = np.linspace(-1, 1, int(width / 5.2))
    ribs = [ribbon(course(across, fall), [1.7, 2.3]) for across in columns]
    pen.fill(mix(tile, "#d0c8ff", 0.56), *ribs, to=mix(tile, "#ffc090", 0.2))
    rows = [ribbon(course(span, down), [0.6, 0.6]) for down in np.linspace(0, 1, int(height / 4.4) + 1)]
    pen.shade(*rows, top=0.3, bottom=0.34)
    pen.fill(mix(tile, "#ffd0a0", 0.36), *(oval(x, y, 1.6) for x, y in course(columns, 1)))
    mortar = mix(tile, "#e8d8e8", 0.5)
    curl = ribbon(spiral(ridge[-1, 0] - 1, ridge[-1, 1] - 4.4, 4.6, 1.4, 95, -200), [3.2, 1.2])
    pen.line(mortar, 2.4, course(1, fall), course(-1, fall))
    pen.fill(mortar, ribbon(ridge, [3.6, 3.6]), curl, mirror(curl))


def window(pen: Pen, width: float, height: float, shutter: str, arched: bool = False) -> None:
    """A shuttered window whose sill is at the origin. Most are lit."""
    half = width / 2
    pane = archway(0, -height, 0, half) if arched else box(-half, -height, half, 0)
    pen.line("#f8e0b0", 2.6, join(pane, pane[:1]))
    if pen.between(0, 1) < 0.82:
        pen.orb("#ffdc88", "#e8741e", pane, pen.between(0.72, 1.05))
        pen.lamp(0, -height / 2, height * 1.9, power=0.42)
    else:
        pen.fill("#384a90", pane, to="#181830")
    bars = [[(-half, -height * part), (half, -height * part)] for part in (0.32, 0.68)]
    pen.line(TIMBER, 0.9, [(0, 0), (0, -height)], *bars)
    top = -height + (half * 0.7 if arched else 0)
    for facing in (-1, 1):
        side = pen.at(0, 0, facing=facing)
        side.fill(shutter, [(half, top), (half * 1.8, top - 1.2), (half * 1.8, 1.2), (half, 0)])
        slats = [box(half * 1.15, y, half * 1.66, y + 0.9) for y in np.arange(top + 2, -1.5, 2.6)]
        side.shade(*slats, top=0.5, bottom=0.5)
    pen.fill("#f8e0b0", box(-half - 3, 0, half + 3, 2))
    pen.shade(box(-half - 2, 2, half + 2, 9), top=0.35)


def railing(pen: Pen, width: float, colour: Colour = TIMBER, height: float = 15) -> None:
    half = width / 2
    posts = [box(x - 0.7, -height, x + 0.7, 0) for x in np.linspace(-half + 1, half - 1, int(width / 4.4))]
    pen.fill(
        colour, *posts, box(-half - 1, -height - 1.8, half + 1, -height), box(-half - 2, -1.5, half + 2, 2)
    )


def shop(pen: Pen, width: float) -> None:
    """An open shop front, with lanterns for sale or shelves of jars."""
    half = width / 2
    pen.orb("#ffc868", "#a83c14", box(-half, -46, half, -2), 0.95)
    if pen.between(0, 1) < 0.45:
        pen.shade(box(-half, -46, half, -2), top=0.6, bottom=0.25)
        for y in (-44, -33, -22):
            for x in np.arange(-half + 6, half - 4, 9.5):
                lantern(pen.at(x + pen.between(-1, 1), y + pen.between(-1.5, 1.5), 0.42), pen.pick(SILKS), 0)
    else:
        for y in (-31, -20):
            pen.fill(TIMBER, box(-half, y, half, y + 1.3))
            for x in np.arange(-half + 4, half - 3, 6):
                jar = archway(x, y - pen.between(3.5, 7.5), y, pen.between(1.4, 2.3))
                pen.fill(pen.pick(CLOTHS), jar, opacity=0.8)
        person(pen.at(pen.between(-0.6, 0.6) * half, -2, 0.85))
        pen.fill("#8a4824", box(-half, -13, half, -2), to=TIMBER)
    posts = np.linspace(-half, half, 4 if width > 84 else 2)
    pen.fill(TIMBER, *(box(x - 1.5, -47, x + 1.5, 0) for x in posts), box(-half, -49, half, -45))
    pen.lamp(0, -12, width * 0.95, power=0.6)


def wall(pen: Pen, width: float, height: float, colour: Colour) -> None:
    """Limewash with pilasters, streaked by rain."""
    half = width / 2
    pen.fill(colour, box(-half, -height, half, 0), to=mix(colour, "#b05828", 0.3))
    for _ in range(int(width / 9)):
        x, reach = pen.between(-half, half - 7), pen.between(12, height * 0.6)
        pen.shade(box(x, -height, x + pen.between(2, 7), reach - height), top=0.16)
    pen.fill(
        mix(colour, "#fff0c8", 0.3), box(-half, -height, 4.5 - half, 0), box(half - 4.5, -height, half, 0)
    )
    pen.shade(box(4.5 - half, -height, 6 - half, 0), box(half - 1.2, -height, half, 0), top=0.4, bottom=0.4)
    pen.fill("#7a6068", box(-half, -5, half, 0))


def _upper_floor(pen: Pen, width: float, arched: bool) -> None:
    shutter = pen.pick(SHUTTERS)
    count = max(int(width / 38), 1)
    for x in (np.arange(count) - (count - 1) / 2) * (width - 10) / count:
        window(pen.at(x, -14), 16, 30, shutter, arched)
    if pen.between(0, 1) < 0.65:
        railing(pen.at(0, -7), width - 14, height=13)
        for x in pen.rng.uniform(-0.4, 0.4, 2) * width:
            plants.clump(pen.at(x, -22), 7, plants.GREEN, 3.4)


def _shelter(pen: Pen, width: float, tile: str) -> None:
    """Shade a shop front with cloth or tiles, and hang lanterns from the edge."""
    pen.shade(box(-width / 2, -52, width / 2, -34), top=0.5)
    if pen.between(0, 1) < 0.5:
        awning(pen.at(0, -49), width - 2, 14, pen.pick(CLOTHS))
    else:
        roof(pen.at(0, -52), width + 8, 12, tile, hip=0.92, flick=3)
    _eave_lanterns(pen.at(0, -46), width)


def _eave_lanterns(pen: Pen, width: float) -> None:
    silk = pen.pick(WARM_SILKS)
    for x in (8 - width / 2, width / 2 - 8):
        lantern(pen.at(x, 0, 0.6), silk, 0.75)


def house(pen: Pen, width: float, storeys: int) -> None:
    """An ochre Hội An house."""
    height = STOREY * storeys
    tile = pen.pick(TILES)
    wall(pen, width, height, pen.pick(OCHRES))
    for storey in range(1, storeys):
        _upper_floor(pen.at(0, -STOREY * storey), width, pen.between(0, 1) < 0.3)
    shop(pen, width - 26)
    pen.shade(box(-width / 2, -height, width / 2, 26 - height), top=0.75)
    if storeys > 1:
        _shelter(pen, width, tile)
    roof(pen.at(0, 2 - height), width + 24, pen.between(30, 40), tile)
    _eave_lanterns(pen.at(0, 8 - height), width + 8)
    if pen.between(0, 1) < 0.45:
        plants.vine(pen.at(pen.between(-0.4, 0.4) * width, -height), 54, 44)


def tube_house(pen: Pen, width: float, storeys: int, colour: str) -> None:
    """A tall, narrow Hà Nội house, under tiles or behind a French gable."""
    height = STOREY * storeys
    half = width / 2
    wall(pen, width, height, colour)
    arched = pen.between(0, 1) < 0.55
    trim = mix(colour, "#fff4dc", 0.55)
    for storey in range(1, storeys):
        floor = pen.at(0, -STOREY * storey)
        _upper_floor(floor, width, arched)
        floor.fill(trim, box(-half - 2, -STOREY - 1, half + 2, 3 - STOREY))
        floor.shade(box(-half, 3 - STOREY, half, 18 - STOREY), top=0.5)
    shop(pen, width - 18)
    _shelter(pen, width, pen.pick(TILES))
    top = pen.at(0, -height)
    if arched:
        gable = symmetric(
            join([(half, 0), (half, -11)], sag((half - 6, -11), (14, -19), 3), arc(0, -19, 14, 0, -90))
        )
        top.fill(colour, gable)
        top.line(trim, 2.6, gable, oval(0, -17, 5))
    else:
        roof(top, width + 14, 24, pen.pick(TILES), flick=4)
        lantern(top.at(half - 5, 6, 0.6), pen.pick(WARM_SILKS))


def terrace(pen: Pen, length: float) -> None:
    """A row of houses that runs to the right of the origin, with trees behind it."""
    for x in np.arange(60, length, 230):
        behind = pen.at(x + pen.between(-50, 50), -10)
        if pen.between(0, 1) < 0.55:
            plants.tree(behind, leaf=max(5, 4.5 / pen.scale))
            behind.lamp(-40, -90, 110, power=0.5)
        else:
            plants.palm(behind, pen.between(170, 220), pen.between(-30, 30))
    plots = []
    left = 0.0
    while left < length:
        width = pen.between(92, 136)
        plots.append((1 + int(pen.between(0, 1) < 0.62), left + width / 2, width))
        left += width + 2
    for storeys, x, width in sorted(plots):
        house(pen.at(x, 0, pen.between(0.97, 1.08)), width, storeys)


def pagoda(pen: Pen, tiers: int = 5) -> None:
    for tier in range(tiers):
        floor = pen.at(0, -tier * 40 * (1 - tier * 0.025), 1 - tier * 0.11)
        floor.fill("#c86040", box(-28, -44, 28, 0))
        floor.shine("#ffb858", *(archway(x, -26, -9, 4.5) for x in (-15, 0, 15)), to="#ff8830")
        floor.lamp(0, -18, 50, power=0.5)
        roof(floor.at(0, -31), 92, 15, TILES[0], hip=0.5, flick=11)
    pen.fill("#e8b860", ribbon(curve([(0, -tiers * 34), (0, -tiers * 34 - 34)]), [7, 2, 0]))

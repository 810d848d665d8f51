"""People, stalls, quays and boats. A person is 40 units high."""

import numpy as np

from ..kit import mix, rgb
from ..layer import Pen
from ..shapes import arc, box, curve, join, oval, ribbon, rounded_box, sag, symmetric
from .lights import WARM_SILKS, bulbs, lantern

CLOTHS = ("#d8342c", "#1c9088", "#e87820", "#c02c68", "#3868c0")
PRODUCE = ("#ff9a20", "#78c038", "#f04040", "#ffd848", "#f05898")
STRAW = "#f4d898"
SKIN = "#c88858"
WOOD = "#6a361e"


def conical_hat(pen: Pen) -> None:
    pen.fill(STRAW, join("0,-6", sag((8.5, 0), (-8.5, 0), 1.2, 9)), to="#c89858")


def person(pen: Pen) -> None:
    """Someone strolling in an áo dài, seen from the side."""
    figure = pen.at(0, 0, facing=1 if pen.between(0, 1) < 0.5 else -1)
    cloth = rgb(pen.pick((*CLOTHS, "#f0e8e0")))
    stride = pen.between(1.5, 4.5)
    legs = [
        ribbon(curve([(0, -20), (side * stride * 0.7, -9), (side * stride, 0)], 6), [4, 3.2])
        for side in (-1, 1)
    ]
    figure.fill("#302038", *legs)
    hem = -pen.between(6, 15)
    back = curve([(-1, -31.5), (-3, -28.5), (-2.1, -22.5), (-3.4, -17), (-3 - stride * 0.7, hem)], 14)
    front = curve([(3.6, hem + 1), (3, -17), (2.3, -22.5), (3.3, -27.5), (1.2, -31.5)], 14)
    figure.fill(cloth * 0.8, join(back, front), to=cloth * 0.42)
    hand = (pen.between(2, 7), pen.between(-24, -19))
    figure.fill(SKIN, oval(0.6, -34, 2.8, 1.1), oval(*hand, 1))
    figure.fill(cloth * 0.5, ribbon(curve([(0, -29.5), (0.4, -23.5), hand], 8), [2.6, 1.6]))
    figure.fill("#20141c", arc(0, -34.4, 3.2, 100, 340), oval(-3, -33, 1.6))
    if pen.between(0, 1) < 0.55:
        conical_hat(figure.at(0.2, -35.4, 0.85))


def awning(pen: Pen, width: float, height: float, cloth: str) -> None:
    """Striped cloth whose scalloped edge is at the origin."""
    stripes = int(width / 16) * 2 + 1
    edges = np.linspace(-width / 2, width / 2, stripes + 1)
    radius = width / stripes / 2
    for index in range(stripes):
        left, right = edges[index : index + 2]
        colour = "#f8e8cc" if index % 2 else cloth
        slope = [(left * 0.86, -height), (right * 0.86, -height), (right, 0), (left, 0)]
        pen.fill(rgb(colour) * 0.62, slope, to=colour)
        pen.fill(rgb(colour) * 0.8, arc(left + radius, -0.2, radius, 0, 180))


def stall(pen: Pen, cloth: str) -> None:
    """A food stall 76 wide, with its keeper."""
    pen.orb("#ffc060", "#8a3414", box(-32, -52, 32, -16), 0.85)
    for x in (-24, -18, 19, 25):
        pen.fill(pen.pick(PRODUCE), oval(x, -41, 1.9, 2.6), box(x - 0.2, -52, x + 0.2, -44))
    person(pen.at(pen.between(-8, 8), -3))
    pen.fill(WOOD, box(-34, -54, -31.5, 0), box(31.5, -54, 34, 0))
    pen.fill("#a85c2c", box(-33, -18, 33, -1), to="#4a2418")
    pen.shade(*(box(x, -18, x + 0.7, -1) for x in range(-27, 33, 6)), top=0.4, bottom=0.4)
    pen.fill("#d89850", box(-36, -20, 36, -17.5))
    for x in (-22, -7, 8):
        fruit = pen.pick(PRODUCE)
        for across, up in ((0, 28), (-2, 26.4), (2, 26.4), (-4, 24.4), (0, 24.4), (4, 24.4)):
            pen.fill(fruit, oval(x + across, -up, 2.1), to=rgb(fruit) * 0.55)
        pen.fill(STRAW, arc(x, -24, 7, 0, 180, 0.6), to="#8a5828")
    pen.fill("#d8d8e0", rounded_box(18, -30, 30, -20, 1.5), oval(24, -30, 6.6, 0.25), to="#686078")
    awning(pen.at(0, -53), 80, 14, cloth)
    bulbs(pen, (-32, -48), (32, -48), 3, 0.85)
    for x in (-38, 38):
        lantern(pen.at(x, -50, 0.5), pen.pick(WARM_SILKS), 0.4)
    pen.lamp(0, -34, 75, power=0.95)


def parasol(pen: Pen, cloth: str) -> None:
    """A table and stools under a big umbrella."""
    pen.fill(
        WOOD, box(-0.7, -58, 0.7, 0), box(-12, -14, 12, -12), box(-10, -12, -8.5, 0), box(8.5, -12, 10, 0)
    )
    pen.fill(
        "#e03830", *(join([(x - 4, 0), (x - 3, -8), (x + 3, -8), (x + 4, 0), (x, -5)]) for x in (-19, 19))
    )
    for reach, tint in ((34, 0), (21, 0.3), (7.5, 0)):
        dome = symmetric(curve([(0, -60), (reach * 0.6, -56), (reach, -46)], 12))
        pen.fill(rgb(cloth) * 0.7, dome, to=mix(cloth, "#ffe8b0", tint))
    bulbs(pen, (-32, -46), (32, -46), 0, 0.85)
    pen.lamp(0, -40, 62, power=0.9)


def quay(pen: Pen, left: float, right: float, depth: float = 16) -> None:
    """A stone embankment whose top is at the origin."""
    pen.fill("#3a2c3c", box(left, 0, right, depth))
    for row, y in enumerate(np.arange(3, depth - 1, 4.4)):
        for x in np.arange(left, right - 6, 12):
            start = x + row % 2 * 5
            stone = box(start, y, min(start + 11.2, right), min(y + 3.8, depth))
            pen.fill(rgb("#8a7078") * pen.between(0.62, 1), stone)
    pen.shade(box(left, 3, right, depth), top=0.1, bottom=0.7)
    pen.fill("#d0a888", box(left - 2, -0.5, right + 2, 2.8))


def crowd(pen: Pen, left: float, right: float, count: int) -> None:
    for slot in range(count):
        x = left + (right - left) * (slot + pen.between(0.1, 0.9)) / count
        person(pen.at(x, 0, pen.between(0.78, 0.95)))


def sampan(pen: Pen) -> None:
    """A boat 150 long with a woven shelter, a rower, a lantern, and an eye painted on its bow."""
    pen.orb("#ffd078", "#b04818", rounded_box(-24, -34, 30, -4, 12))
    person(pen.at(17, 3, 0.85))
    pen.fill(
        "#b88848", join(curve("-32,-6 -30,-27 -18,-37 16,-37"), curve("16,-37 5,-28 3,-6")), to="#5a3420"
    )
    hoops = [curve([(x + 11, -37), (x + 1.5, -27), (x, -6)]) for x in (-27, -19, -11, -3)]
    pen.line("#48281a", 0.7, *hoops)
    pen.line("#d8a860", 1.8, curve("3,-6 5,-28 17,-37 28,-28 30,-6"))
    person(pen.at(-50, -10))
    pen.line("#c89858", 1.3, "-42,-40 -76,4")
    gunwale = curve("-74,-21 -44,-11 0,-8 46,-12 78,-27")
    pen.fill(
        "#8a4624", join(gunwale, curve("78,-27 66,-9 48,1"), curve("-50,1 -64,-7 -74,-21")), to="#2a1418"
    )
    pen.line("#d88c44", 1.8, gunwale)
    pen.line("#2a1418", 0.6, gunwale * (0.88, 0.8) + (0, 3.4))
    pen.fill("#f8f0e0", oval(61, -12.5, 4, 0.45))
    pen.fill("#181018", oval(61.6, -12.5, 1.5))
    pen.line(WOOD, 1.2, curve("50,-13 51,-42 58,-55 66,-55"))
    lantern(pen.at(65, -53, 0.66), pen.pick(WARM_SILKS), 1.1)
    lantern(pen.at(-34, -36, 0.45), pen.pick(WARM_SILKS), 0.9)
    pen.lamp(12, -20, 60, power=0.6)


def footbridge(pen: Pen, span: float, rise: float) -> None:
    """A humped stone bridge on three arches, with lanterns along its rail."""
    half = span / 2
    deck = sag((-half, -14), (half, -14), -rise, 61)
    arches = [
        arc(x * half, 0, radius * half, 0, -180, (rise * height) / (radius * half))
        for x, radius, height in ((0.56, 0.19, 0.68), (0, 0.27, 1.04), (-0.56, 0.19, 0.68))
    ]
    for x, y in deck[pen.rng.integers(6, 55, 9)]:
        person(pen.at(x, y, 0.8))
    pen.fill("#c89878", join(deck, [(half, 0)], *arches, [(-half, 0)]), to="#6a4858")
    for x, y in deck[1:-1:2]:
        for course in range(0, 24, 6):
            joint = x + course % 12 * span / 360
            pen.shade(box(joint, y + course, joint + 0.8, y + course + 6), top=0.3, bottom=0.3)
    pen.shade(
        *(ribbon(deck + np.array([0, course]), [0.8, 0.8]) for course in range(6, 60, 6)), top=0.3, bottom=0.3
    )
    pen.line("#f0c898", 3, deck, *arches)
    pen.line("#a83424", 1.8, deck - (0, 13), deck - (0, 7), *([(x, y), (x, y - 14)] for x, y in deck[::2]))
    for x, y in deck[2::8]:
        pen.line(WOOD, 1.4, [(x, y), (x, y - 36)])
        lantern(pen.at(x, y - 46, 0.62), pen.pick(WARM_SILKS), 0.9)
        pen.lamp(x, y + 10, 80, power=0.8)

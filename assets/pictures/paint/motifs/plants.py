"""Trees, palms and flowering vines."""

import numpy as np

from ..kit import mix
from ..layer import Pen
from ..shapes import Shape, blade, curve, oval, ribbon

Shades = tuple[str, str]
GREEN: Shades = ("#163c40", "#78c878")
BOUGAINVILLEA: Shades = ("#7a1458", "#ff6ab8")
FLAME: Shades = ("#8a1c20", "#ff7a40")


def clump(pen: Pen, radius: float, shades: Shades = GREEN, leaf: float = 7) -> None:
    """A ball of leaves in four tones, each smaller and higher than the last."""
    pen.fill(shades[0], oval(0, 0, radius * 0.8, 0.7))
    for tone in (0.05, 0.35, 0.65, 1):
        spread = radius * (1 - 0.42 * tone)
        leaves = []
        for _ in range(int((spread / leaf) ** 2 * (8 - 4 * tone)) + 3):
            angle, reach = pen.between(0, 2 * np.pi), spread * pen.between(0, 1) ** 0.5
            root = (reach * np.cos(angle), reach * np.sin(angle) * 0.66 - radius * 0.36 * tone)
            leaves.append(blade(root, np.degrees(angle) + pen.between(-50, 50), leaf, leaf * 0.55, 0.3))
        pen.fill(mix(*shades, tone), *leaves)


def tree(pen: Pen, shades: Shades = GREEN, leaf: float = 7) -> None:
    """A broad tree, about 190 high."""
    crowns = [(0, -160), (-42, -142), (44, -140), (-72, -108), (74, -106), (-18, -118), (28, -104)]
    pen.fill("#3a2424", ribbon(curve("0,2 -3,-30 3,-62 0,-130"), [20, 11, 10, 5]))
    pen.fill("#3a2424", *(ribbon(curve([(1, -50), (x * 0.5, -82), (x, y)]), [8, 2]) for x, y in crowns))
    for x, y in crowns:
        clump(pen.at(x + pen.between(-7, 7), y + pen.between(-7, 7)), pen.between(32, 42), shades, leaf)


def palm(pen: Pen, height: float = 200, lean: float = 30) -> None:
    trunk = curve([(0, 0), (lean * 0.25, -height * 0.5), (lean, -height)])
    pen.fill("#5a4038", ribbon(trunk, [10, 6, 5]))
    for angle in (-72, -112, -44, -140, -14, -168, 20, 158):
        heading = np.radians(angle + pen.between(-8, 8))
        along = np.linspace(0, 1, 26)[:, None]
        reach = np.array([np.cos(heading), np.sin(heading)]) * pen.between(66, 84)
        spine = trunk[-1] + along * reach + along**2 * (np.sign(reach[0]) * 14, 30)
        steps = np.gradient(spine, axis=0)
        bearings = np.degrees(np.arctan2(steps[:, 1], steps[:, 0]))
        lengths = 4 + 13 * np.sin(along[:, 0] * 2.7 + 0.2)
        leaflets = [
            blade((x, y), bearing + side, length, 1.9, 0.4)
            for (x, y), bearing, length in zip(spine[2:], bearings[2:], lengths[2:], strict=True)
            for side in (-56, 56)
        ]
        pen.fill(mix(*GREEN, pen.between(0.15, 0.6)), ribbon(spine, [2, 1]), *leaflets)


def pine(pen: Pen) -> None:
    """A mountain fir, about 120 high."""
    pen.fill("#3a2424", ribbon(curve("0,2 0,-110"), [6, 1]))
    for rise in np.linspace(0, 1, 11):
        root, reach = (0, -26 - rise * 88), 32 - rise * 24
        boughs = [blade(root, angle + pen.between(-8, 8), reach, 8, 0.1) for angle in (22, 52, 90, 128, 158)]
        pen.fill(mix(*GREEN, 0.35 + 0.3 * rise), *boughs, to=GREEN[0])


def vine(pen: Pen, width: float, drop: float, shades: Shades = BOUGAINVILLEA) -> None:
    """Blossom that tumbles over an eave, longest at its middle."""
    for colours, count in ((GREEN, 12), (shades, 30)):
        for _ in range(count):
            across = pen.between(-1, 1)
            down = pen.between(0, 1) ** 1.6 * (1 - abs(across))
            clump(
                pen.at(across * width / 2, down * drop), pen.between(4.5, 9) * (1 - down * 0.5), colours, 2.6
            )


def willow(pen: Pen, width: float, drop: float, strands: int = 40) -> None:
    """Hanging shoots that reach in from a corner, shorter the further they are from it."""
    for strand in range(strands):
        x = pen.between(0, width)
        length = drop * (1.1 - x / width) * pen.between(0.45, 1)
        shoot = curve(
            [(x - 30, -10), (x, length * 0.4), (x + pen.between(0, 22), length)], int(length / 9) + 3
        )
        leaves = [
            blade((x, y), 90 + (-1) ** index * pen.between(14, 46), pen.between(18, 30), 6, 0.2)
            for index, (x, y) in enumerate(shoot)
        ]
        pen.fill(mix(*GREEN, 0.9 * strand / strands), ribbon(shoot, [2, 1]), *leaves)


def crown(pen: Pen, radius: float, shades: Shades, light: float = 1) -> None:
    """A treetop too far off to show its leaves."""
    light *= pen.between(0.6, 1)
    for tone, size in ((0.25, 0.5), (0.9, 0.27)):
        tufts = pen.rng.uniform(-1, 1, (7, 2)) * (0.62, 0.3) - (0, tone * 0.3)
        lobes = [oval(x * radius, (y + x * x * 0.5) * radius, radius * size, 0.8)[::4] for x, y in tufts]
        pen.fill(mix(*shades, tone * light), *lobes, to=mix(*shades, tone * light * 0.25))


def hedge(pen: Pen, left: float, right: float, radius: float, shades: Shades = GREEN) -> None:
    for x in pen.rng.permutation(np.arange(left, right, radius * 0.9)):
        size = radius * pen.between(0.7, 1.25)
        clump(pen.at(x, pen.between(-0.5, 0.1) * radius), size, shades, max(radius / 4, 5 / pen.scale))


def grass(pen: Pen, roots: Shape, height: float, shades: Shades) -> None:
    """A blade at each root, in three tones."""
    for index, tone in enumerate((0.3, 0.65, 1)):
        blades = [
            blade((x, y), pen.between(-115, -65), height * pen.between(0.6, 1.1), height * 0.09, 0.15)
            for x, y in roots[index::3]
        ]
        pen.fill(mix(*shades, tone), *blades)


def lotus(pen: Pen) -> None:
    """A flower about 90 high over its leaves."""
    for x, y, radius in ((-34, -8, 34), (30, 0, 40)):
        pen.fill("#58a868", oval(x, y, radius, 0.3), to="#1c5040")
        veins = [[(x, y), (end_x, end_y)] for end_x, end_y in oval(x, y, radius * 0.9, 0.3)[::4]]
        pen.line("#90d088", 0.6, *veins, opacity=0.6)
    pen.line("#3c7848", 2, curve("0,0 3,-30 0,-60"))
    for angle in (-170, -10, -145, -35, -118, -62, -90):
        pen.shine(
            "#f0508c", blade((0, -58), angle, 29, 13, -0.1), to="#ffd8d8", power=0.7 + 0.2 * pen.between(0, 1)
        )
    pen.lamp(0, -40, 90, "#ffb0a0", 0.5)

"""The logo and the window icon, which share a bowl of phở."""

from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from .kit import Pixels, ease, mix, ramp
from .shapes import arc, blade, curve, join, loop, oval, ribbon, rounded_box, spiral, symmetric, turn
from .sprite import Sprite, union

FONT = str(files("fontpkg_baloo_2") / "files" / "Baloo2[wght].ttf")
EXTRA_BOLD = 800
INK = "#340a1c"
NOODLE = ("#fff6dc", "#c88c48")
GOLD = {0: "#fffdf0", 0.42: "#fff0b0", 0.56: "#ffd24a", 1: "#ff9c1c"}

# A letter, the x and y of the left end of its baseline, its size and its tilt.
Letter = tuple[str, float, float, float, float]
PHO: tuple[Letter, ...] = (("P", 84, 338, 390, 6), ("h", 300, 320, 350, 2), ("ở", 500, 318, 350, -2))
LOGIC: tuple[Letter, ...] = (
    ("L", 352, 532, 290, 3),
    ("o", 500, 520, 290, 1),
    ("g", 668, 510, 290, 0),
    ("i", 834, 518, 290, -2),
    ("c", 914, 522, 290, -4),
)


def _letter(sheet: Sprite, letter: Letter) -> Pixels:
    character, x, y, size, tilt = letter
    font = ImageFont.truetype(FONT, size * sheet.scale, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([EXTRA_BOLD])
    origin = (x * sheet.scale, y * sheet.scale)
    image = Image.new("L", sheet.size)
    ImageDraw.Draw(image).text(origin, character, fill=255, font=font, anchor="ls")
    mask = np.asarray(image.rotate(tilt, Image.Resampling.BICUBIC, center=origin), np.float32) / 255
    # A hook or a dot is lifted, or its thickness would join it to the letter below.
    parts, count = ndimage.label(mask > 0.5)
    mark = mask * ndimage.binary_dilation(parts == 1, iterations=3) * (count > 1)
    return union(mask - mark, sheet.shift(mark, 0, -9))


def _extruded(sheet: Sprite, mask: Pixels, depth: int) -> Pixels:
    return union(*(sheet.shift(mask, 0, down) for down in range(depth + 1)))


def _word(sheet: Sprite, letters: tuple[Letter, ...], top: float, bottom: float) -> None:
    face = union(*(_letter(sheet, letter) for letter in letters))
    body = _extruded(sheet, face, 11)
    # Growing too far and shrinking back closes the small gaps between letters.
    lacquer = sheet.shrink(sheet.grow(body, 31), 11)
    down = (sheet.y - top) / (bottom - top)
    sheet.paint(sheet.grow(lacquer, 7), INK)
    sheet.emboss(lacquer, mix("#f03428", "#b81020", np.clip(down, 0, 1)), "#700a1c", bevel=12, gloss=0.55)
    sheet.paint(sheet.soften(sheet.shift(sheet.grow(body, 3), 0, 3), 3) * 0.85, "#580818")
    sheet.paint(body, mix("#d87414", "#a8440c", sheet.soften(1 - face, 5)))
    sheet.emboss(face, ramp(down + 0.05 * np.sin(sheet.x / 70), GOLD), "#e07c14", bevel=13, gloss=1)


def _outlined(sheet: Sprite, mask: Pixels, colours: tuple[str, str], edge: float, ink: str = INK) -> None:
    sheet.paint(sheet.grow(mask, edge), ink)
    sheet.emboss(mask, *colours)


def _leaf(sheet: Sprite, x: float, y: float, angle: float, length: float) -> None:
    leaf = sheet.area(curve(blade((x, y), angle, length, length * 0.52), 120))
    rib = sheet.line(length / 26, turn([(x, y), (x + length * 0.78, y)], angle, (x, y)))
    sheet.paint(sheet.grow(leaf, length / 22), "#0c3818")
    sheet.emboss(leaf, mix("#5cd040", "#c8f890", rib), "#187828", gloss=0.4)


def _flower(sheet: Sprite, x: float, y: float) -> Pixels:
    return sheet.area(*(turn(oval(x + 3.2, y, 2.2, 0.75), angle - 90, (x, y)) for angle in range(0, 360, 72)))


def _toppings(sheet: Sprite) -> None:
    for radius in (22, 17, 12, 7):
        _outlined(sheet, sheet.line(3.6, arc(40, 53, radius, 168, 375, 0.72)), NOODLE, 0.4, "#a86424")
    for x, y in ((62, 45), (72, 49), (62, 54)):
        slice_of_beef = sheet.area(loop("-10,2 -7,-4 -1,-4 5,-7 10,-3 8,3 1,4 -5,6") + np.array([x, y]))
        marbling = ease(np.sin(sheet.x * 1.5 + sheet.y + 2 * np.sin(sheet.y * 0.6)), 0.7, 1)
        flesh = mix("#f06868", "#ffc0b0", marbling * 0.6)
        sheet.paint(sheet.grow(slice_of_beef, 0.6), "#682414")
        sheet.emboss(
            slice_of_beef, mix("#a85434", flesh, ease(sheet.depth(slice_of_beef), 0.6, 2.4)), "#782818", 1.6
        )
    for angle in (-160, -60, -112):
        _leaf(sheet, 27, 46, angle, 18)
    for x, y in ((48, 57), (51, 46)):
        _outlined(sheet, sheet.line(2.4, oval(x, y, 3.2, 0.75)), ("#ff3420", "#980c10"), 0.3, "#680808")
    for x, y in ((31, 55), (39, 51), (77, 55)):
        sheet.emboss(sheet.line(1.6, oval(x, y, 1.8, 0.8)), "#68d840", "#208028")


def _bowl(side: int) -> Pixels:
    """A blue bowl of phở with chopsticks and steam, on a square sheet."""
    sheet = Sprite(side, side, samples=2)
    for wisp in ("30,31 25,23 31,15 28,7", "46,29 41,20 48,12 45,3.5", "60,28 57,22 61,16 60,10"):
        _outlined(
            sheet,
            sheet.grow(sheet.area(ribbon(curve(wisp), [0.5, 4.4, 3.4, 0])), 0.7),
            ("#ffffff", "#d0b8e0"),
            1.3,
        )
    body = sheet.area(symmetric(curve("94,51 89,70 74,84 50,89"), 50))
    foot = sheet.area(rounded_box(33, 80, 67, 94, 5))
    mouth = sheet.area(oval(50, 50, 44, 0.38))
    sheet.paint(sheet.grow(union(body, foot, mouth), 2.4), INK)
    sheet.emboss(foot, "#2858c8", "#142470", 4)
    flowers = union(*(_flower(sheet, x, y) for x, y in ((25, 72), (50, 78), (75, 72))))
    sheet.emboss(union(body, mouth), mix("#3888f8", "#f0f8ff", flowers), "#142888", gloss=0.7)
    sheet.paint(mouth, mix("#b8b0c8", "#f8f0e8", sheet.x / 100))
    sheet.paint(
        sheet.area(oval(50, 54, 42, 0.36)) * mouth,
        mix("#f8b040", "#c86418", ease(sheet.distance(50, 58), 10, 44)),
    )
    sheet.emboss(sheet.line(4, oval(50, 50, 42.4, 0.38)), "#ffffff", "#88a0d8")
    for stick in ("62,44 84,9", "67,46 94,18"):
        wood = sheet.grow(sheet.area(ribbon(curve(stick), [0.8, 2.4])), 1)
        sheet.paint(sheet.grow(wood, 1.3), INK)
        sheet.emboss(wood, mix("#f8c878", "#f02820", ease(sheet.distance(62, 46), 28, 28.5)), "#883018")
    _toppings(sheet)
    return sheet.finish()


def _swash(sheet: Sprite) -> None:
    """Noodles that loop in from the left and run on under the second word."""
    for offset in (40, 20, 0):
        curl = spiral(170, 470, 46 + offset, 12 + offset * 0.9, 90, 400 - offset * 1.6)[::-1]
        tail = curve([(170, 516 + offset), (250, 500 + offset), (320, 474 + offset), (400, 480 + offset)])
        _outlined(sheet, sheet.line(16, join(curl, tail)), NOODLE, 6)
    for angle, length in ((-118, 104), (-52, 84)):
        _leaf(sheet, 1066, 506, angle + 62, length)
    _outlined(sheet, sheet.line(15, oval(290, 436, 20)), ("#ff3420", "#980c10"), 6)


def logo() -> Pixels:
    sheet = Sprite(1200, 620, units=1200, samples=2)
    _swash(sheet)
    sheet.paste(_bowl(int(390 * sheet.scale)), 738, 6)
    _word(sheet, PHO, 70, 330)
    _word(sheet, LOGIC, 330, 560)
    for x, y, size in ((92, 112, 40), (738, 140, 26), (1052, 400, 28)):
        rays = np.abs(sheet.x - x) ** 0.55 + np.abs(sheet.y - y) ** 0.55
        sheet.paint(ease(rays, size**0.55, size**0.55 * 0.8), "#ffffff")
    shadow = sheet.soften(sheet.shift(sheet.alpha, 0, 6), 5) * 0.55
    sheet.underlay(shadow * ease(sheet.y, 620, 610), "#14041c")
    return sheet.finish()


def icon() -> Pixels:
    sheet = Sprite(256, 256)
    tile = sheet.area(rounded_box(2, 2, 98, 98, 22))
    sheet.paint(tile, INK)
    lacquer = ramp(sheet.distance(50, 46) / 60, {0: "#ffb040", 0.55: "#f04428", 1: "#b01028"})
    sheet.emboss(sheet.shrink(tile, 1.6), lacquer, "#700a1c", bevel=5)
    sheet.paste(_bowl(int(88 * sheet.scale)), 6, 6)
    return sheet.finish()


PICTURES = {"logo.png": logo, "icon.png": icon, "icon.ico": icon}

"""White glyphs for buttons, on a sheet of 100 by 100 units."""

from collections.abc import Callable
from functools import partial

from .kit import Pixels
from .shapes import Points, arc, box, curve, join, mirror, oval, points, rounded_box, star, symmetric, turn
from .sprite import Sprite, cut, union

SIZE = 128
BOLD = 15
MEDIUM = 11
FINE = 8
CENTRE = (50, 50)

Glyph = Callable[[Sprite], Pixels]


def plump(sheet: Sprite, *outlines: Points, by: float = 5) -> Pixels:
    """Filled outlines, fattened so that their corners are round."""
    return sheet.grow(sheet.area(*outlines), by)


def _arrowhead(sheet: Sprite, x: float, y: float, angle: float) -> Pixels:
    return plump(sheet, turn("-3,-12 11,0 -3,12", angle) + points([(x, y)]), by=4.5)


def _chevron(angle: float) -> Glyph:
    return lambda sheet: sheet.line(BOLD + 2, turn("38,19 68,50 38,81", angle, CENTRE))


def _home(sheet: Sprite) -> Pixels:
    house = union(plump(sheet, "50,20 76,46 76,84 24,84 24,46"), sheet.line(MEDIUM + 1, "11,49 50,14 89,49"))
    return cut(house, sheet.area(rounded_box(40, 58, 60, 110, 9)))


def _settings(sheet: Sprite) -> Pixels:
    teeth = [turn("46,10 54,10 58,26 42,26", angle, CENTRE) for angle in range(0, 360, 45)]
    return cut(plump(sheet, oval(50, 50, 29), *teeth, by=4), sheet.area(oval(50, 50, 14)))


def _help(sheet: Sprite) -> Pixels:
    hook = curve("30,30 37,18 52,14 67,21 68,36 57,46 50,53 49,59")
    return union(sheet.line(BOLD, hook), sheet.area(oval(49, 83, 9.5)))


def _restart(sheet: Sprite) -> Pixels:
    return union(sheet.line(BOLD - 1, arc(50, 53, 32, 12, 305)), _arrowhead(sheet, 72, 29, 42))


def _gift(sheet: Sprite) -> Pixels:
    parcel = sheet.area(rounded_box(10, 33, 90, 52, 6), rounded_box(17, 57, 83, 92, 7))
    bow = curve("50,32 42,16 31,12 27,22 36,30 50,32")
    return union(cut(parcel, sheet.area(box(46, 36, 54, 99))), sheet.line(FINE, bow, mirror(bow, 50)))


def _map(sheet: Sprite) -> Pixels:
    paper = plump(sheet, "12,24 37,15 63,24 88,15 88,76 63,85 37,76 12,85")
    return cut(paper, sheet.line(5.5, "37,24 37,67", "63,33 63,76"))


def _list(sheet: Sprite) -> Pixels:
    rows = (22, 50, 78)
    dots = sheet.area(*(oval(16, y, 8.5) for y in rows))
    return union(dots, sheet.line(BOLD - 1, *([(40, y), (85, y)] for y in rows)))


def _music(sheet: Sprite) -> Pixels:
    heads = sheet.area(oval(25, 77, 16, 0.85), oval(71, 68, 16, 0.85))
    stems = sheet.line(10, "36,76 36,23", "82,67 82,14")
    return union(heads, stems, plump(sheet, "36,23 82,13 82,24 36,34"))


def _speaker(sheet: Sprite) -> Pixels:
    return plump(sheet, "11,40 25,40 45,21 45,79 25,60 11,60")


def _sound(sheet: Sprite) -> Pixels:
    return union(_speaker(sheet), sheet.line(9, arc(49, 50, 20, -42, 42), arc(49, 50, 40, -45, 45)))


def _clock(sheet: Sprite) -> Pixels:
    return sheet.line(MEDIUM, oval(50, 50, 38), "50,30 50,52 65,61")


def _bulb(sheet: Sprite) -> Pixels:
    glass = plump(sheet, oval(50, 36, 26), "31,53 69,53 61,67 39,67", by=4)
    glint = sheet.line(6, arc(50, 36, 18, 185, 255))
    return union(cut(glass, glint), sheet.line(FINE, "39,79 61,79", "44,90 56,90"))


def _hand(sheet: Sprite) -> Pixels:
    fingers = union(
        sheet.line(16, "50,10 50,60", "23,56 44,81"), sheet.line(14, "64,43 64,60", "76,47 76,62")
    )
    palm = union(sheet.line(12, "87,53 87,70"), sheet.area(rounded_box(41, 50, 93, 96, 19)))
    return cut(union(fingers, palm), sheet.line(2.6, "58.5,34 58.5,53", "70.5,36 70.5,55", "82,42 82,57"))


def _swap(sheet: Sprite) -> Pixels:
    shafts = sheet.line(MEDIUM + 2, "18,29 72,29", "82,71 28,71")
    return union(shafts, _arrowhead(sheet, 75, 29, 0), _arrowhead(sheet, 25, 71, 180))


def _keyboard(sheet: Sprite) -> Pixels:
    keys = [rounded_box(x, y, x + 10, y + 9, 3) for x in range(15, 80, 15) for y in (31, 45)]
    return cut(sheet.area(rounded_box(5, 21, 95, 79, 12)), sheet.area(*keys), sheet.line(FINE, "31,66 69,66"))


def _gamepad(sheet: Sprite) -> Pixels:
    body = union(sheet.area(rounded_box(11, 22, 89, 66, 21)), sheet.line(27, "25,42 18,68", "75,42 82,68"))
    buttons = sheet.area(oval(65, 50, 5.5), oval(75, 39, 5.5))
    return cut(body, buttons, sheet.line(7, "22,45 40,45", "31,36 31,54"))


def _eye(sheet: Sprite) -> Pixels:
    lid = curve("9,50 27,30 50,23 73,30 91,50")
    white = plump(sheet, join(lid, turn(lid, 180, CENTRE)), by=4)
    return cut(white, sheet.line(9, oval(50, 50, 16)))


def _globe(sheet: Sprite) -> Pixels:
    meridians = turn(oval(50, 50, 39, 0.43), 90, CENTRE)
    return union(sheet.line(9.5, oval(50, 50, 39)), sheet.line(7, meridians, "15,37 85,37", "15,63 85,63"))


def _share(sheet: Sprite) -> Pixels:
    nodes = sheet.area(oval(23, 50, 16), oval(73, 22, 16), oval(73, 78, 16))
    return union(nodes, sheet.line(MEDIUM, "73,22 23,50 73,78"))


def _exit(sheet: Sprite) -> Pixels:
    frame = join("46,14", arc(25, 25, 11, 270, 180), arc(25, 75, 11, 180, 90), "46,86")
    return union(sheet.line(MEDIUM + 1, frame, "42,50 74,50"), _arrowhead(sheet, 77, 50, 0))


def _lock(sheet: Sprite) -> Pixels:
    shackle = sheet.line(MEDIUM + 1, join("31,46", arc(50, 32, 19, 180, 360), "69,46"))
    body = union(shackle, sheet.area(rounded_box(15, 41, 85, 93, 13)))
    return cut(body, sheet.area(oval(50, 62, 8)), sheet.line(FINE, "50,62 50,77"))


def _folder(sheet: Sprite) -> Pixels:
    back = plump(sheet, "14,23 36,23 45,32 86,32 86,78 14,78", by=7)
    return cut(back, sheet.line(5, "19,42 81,42"))


def _undo(sheet: Sprite) -> Pixels:
    path = join("28,33", arc(59, 57, 24, -90, 90), "34,81")
    return union(sheet.line(BOLD - 1, path), _arrowhead(sheet, 24, 33, 180))


def _shuffle(sheet: Sprite) -> Pixels:
    rising = curve("11,72 27,70 43,50 59,30 75,28")
    falling = curve("11,28 27,30 43,50 59,70 75,72")
    under = cut(sheet.line(MEDIUM + 1, falling), sheet.line(22, rising))
    heads = union(_arrowhead(sheet, 79, 28, 0), _arrowhead(sheet, 79, 72, 0))
    return union(under, sheet.line(MEDIUM + 1, rising), heads)


def _trophy(sheet: Sprite) -> Pixels:
    cup = plump(sheet, symmetric(curve("29,13 29,35 36,53 50,60"), 50), box(32, 84, 68, 87))
    handle = curve("26,22 12,23 13,40 30,51")
    return union(cup, sheet.line(FINE, handle, mirror(handle, 50)), sheet.line(BOLD - 2, "50,60 50,82"))


def _warning(sheet: Sprite) -> Pixels:
    sign = plump(sheet, "50,18 86,81 14,81", by=9)
    return cut(sign, sheet.line(MEDIUM, "50,36 50,57"), sheet.area(oval(50, 74, 6.5)))


def _fullscreen(sheet: Sprite) -> Pixels:
    return sheet.line(MEDIUM + 1, *(turn("16,37 16,16 37,16", angle, CENTRE) for angle in range(0, 360, 90)))


def _text_size(sheet: Sprite) -> Pixels:
    large, small = ("42,82 66,18 90,82", "51,63 81,63"), ("8,82 19,50 30,82", "13,73 25,73")
    return union(sheet.line(MEDIUM + 1, *large), sheet.line(FINE - 1, *small))


def _captions(sheet: Sprite) -> Pixels:
    bubble = union(sheet.area(rounded_box(8, 14, 92, 72, 15)), plump(sheet, "28,68 48,68 28,86", by=4))
    return cut(bubble, sheet.line(FINE, "26,34 74,34", "26,52 58,52"))


def _bowl(sheet: Sprite) -> Pixels:
    bowl = plump(sheet, symmetric(curve("11,51 16,67 29,79 50,82"), 50), box(37, 82, 63, 88), by=4)
    wisps = (curve(f"{x},35 {x - 4},27 {x + 4},18 {x},9") for x in (30, 50, 70))
    return union(bowl, sheet.line(FINE - 1, *wisps))


def _flag(sheet: Sprite) -> Pixels:
    cloth = join(curve("24,20 40,15 62,24 84,18"), curve("84,53 62,59 40,50 24,55"))
    return union(sheet.line(MEDIUM, "21,13 21,89"), plump(sheet, cloth, by=4))


def _pencil(sheet: Sprite) -> Pixels:
    body = plump(sheet, turn("50,100 39,78 39,4 61,4 61,78", 45, CENTRE), by=3)
    return cut(body, sheet.line(4, *(turn(f"30,{y} 70,{y}", 45, CENTRE) for y in (20, 76))))


def _eraser(sheet: Sprite) -> Pixels:
    body = sheet.area(turn(rounded_box(30, 4, 70, 84, 9), 45, CENTRE))
    return union(cut(body, sheet.line(5, turn("20,54 80,54", 45, CENTRE))), sheet.line(FINE, "40,88 90,88"))


def _fill(sheet: Sprite) -> Pixels:
    bucket = union(sheet.line(FINE, "42,14 74,46 42,78 10,46 42,14"), sheet.area("12,48 72,48 42,78"))
    return union(bucket, sheet.area(oval(83, 78, 11), "74,72 83,54 92,72"))


def _mirror(angle: float) -> Glyph:
    def draw(sheet: Sprite) -> Pixels:
        solid, hollow = (
            turn(half, angle, CENTRE) for half in ("8,80 36,22 36,80", "92,80 64,22 64,80 92,80")
        )
        axis = (turn(f"50,{y} 50,{y + 12}", angle, CENTRE) for y in (8, 32, 56, 80))
        return union(plump(sheet, solid, by=3), sheet.line(6, hollow, *axis))

    return draw


def _flame(sheet: Sprite) -> Pixels:
    outline = join(curve("52,6 62,30 80,50 80,72 62,92"), curve("38,92 20,72 22,48 32,34"), "38,46")
    return cut(plump(sheet, outline, by=2), sheet.area(oval(50, 80, 13), "39,74 51,54 61,74"))


def _save(sheet: Sprite) -> Pixels:
    disk = plump(sheet, "16,16 72,16 84,28 84,84 16,84", by=6)
    return cut(disk, sheet.area(rounded_box(26, 20, 64, 40, 4), oval(50, 66, 13)))


def _paste(sheet: Sprite) -> Pixels:
    board = cut(sheet.area(rounded_box(17, 16, 83, 94, 10)), sheet.area(rounded_box(29, 4, 71, 31, 8)))
    lines = sheet.line(7, "33,50 67,50", "33,71 57,71")
    return union(cut(board, lines), sheet.area(rounded_box(35, 6, 65, 25, 6)))


def _dice(sheet: Sprite) -> Pixels:
    pips = (oval(x, y, 8) for x, y in ((31, 31), (69, 31), (50, 50), (31, 69), (69, 69)))
    return cut(sheet.area(rounded_box(10, 10, 90, 90, 18)), sheet.area(*pips))


def _calendar(sheet: Sprite) -> Pixels:
    page = union(
        sheet.area(rounded_box(10, 16, 90, 92, 12)), sheet.line(MEDIUM, "30,10 30,20", "70,10 70,20")
    )
    return union(cut(page, sheet.area(rounded_box(19, 38, 81, 83, 5))), sheet.area(star(50, 62, 19, 9)))


def _bin(sheet: Sprite) -> Pixels:
    can = cut(plump(sheet, "25,38 75,38 70,87 30,87"), sheet.line(6, "41,48 42,78", "59,48 58,78"))
    return union(can, sheet.line(MEDIUM, "16,22 84,22", "41,12 59,12"))


def _sliders(sheet: Sprite) -> Pixels:
    knobs = sheet.area(oval(66, 22, 12), oval(32, 50, 12), oval(58, 78, 12))
    return union(knobs, sheet.line(FINE, "10,22 90,22", "10,50 90,50", "10,78 90,78"))


def _copy(sheet: Sprite) -> Pixels:
    front = sheet.area(rounded_box(36, 34, 90, 92, 10))
    return union(cut(sheet.area(rounded_box(10, 8, 64, 66, 10)), sheet.grow(front, 7)), front)


def _waves(sheet: Sprite) -> Pixels:
    wave = curve("8,0 29,-7 50,0 71,7 92,0")
    return sheet.line(MEDIUM, *(wave + points([(0, y)]) for y in (24, 50, 76)))


GLYPHS: dict[str, Glyph] = {
    "pause": lambda sheet: sheet.area(rounded_box(20, 14, 43, 86, 9), rounded_box(57, 14, 80, 86, 9)),
    "play": lambda sheet: plump(sheet, "31,20 81,50 31,80", by=9),
    "home": _home,
    "settings": _settings,
    "help": _help,
    "restart": _restart,
    "left": _chevron(180),
    "right": _chevron(0),
    "up": _chevron(270),
    "down": _chevron(90),
    "close": lambda sheet: sheet.line(BOLD + 2, "23,23 77,77", "77,23 23,77"),
    "check": lambda sheet: sheet.line(BOLD + 2, "17,53 39,75 83,27"),
    "star": lambda sheet: plump(sheet, star(50, 53, 40, 19), by=6),
    "gift": _gift,
    "pencil": _pencil,
    "eraser": _eraser,
    "fill": _fill,
    "mirror_across": _mirror(0),
    "mirror_down": _mirror(90),
    "flame": _flame,
    "save": _save,
    "paste": _paste,
    "dice": _dice,
    "calendar": _calendar,
    "bin": _bin,
    "copy": _copy,
    "waves": _waves,
    "sliders": _sliders,
    "map": _map,
    "list": _list,
    "music": _music,
    "sound": _sound,
    "mute": lambda sheet: union(_speaker(sheet), sheet.line(10, "65,38 89,62", "89,38 65,62")),
    "clock": _clock,
    "bulb": _bulb,
    "hand": _hand,
    "swap": _swap,
    "keyboard": _keyboard,
    "gamepad": _gamepad,
    "eye": _eye,
    "globe": _globe,
    "share": _share,
    "exit": _exit,
    "plus": lambda sheet: sheet.line(BOLD + 2, "50,17 50,83", "17,50 83,50"),
    "minus": lambda sheet: sheet.line(BOLD + 2, "17,50 83,50"),
    "lock": _lock,
    "skip": lambda sheet: union(plump(sheet, "21,24 58,50 21,76", by=8), sheet.line(BOLD, "79,23 79,77")),
    "folder": _folder,
    "undo": _undo,
    "redo": lambda sheet: _undo(sheet)[:, ::-1],
    "shuffle": _shuffle,
    "trophy": _trophy,
    "warning": _warning,
    "fullscreen": _fullscreen,
    "text_size": _text_size,
    "captions": _captions,
    "bowl": _bowl,
    "flag": _flag,
}


def _paint(glyph: Glyph) -> Pixels:
    sheet = Sprite(SIZE, SIZE)
    # Blurring and cutting again rounds every corner a little, inner ones too, as the font does.
    sheet.paint((sheet.soften(glyph(sheet), 0.9) > 0.5).astype(float), "#ffffff")
    return sheet.finish()


PICTURES = {f"icons/{name}.png": partial(_paint, glyph) for name, glyph in GLYPHS.items()}

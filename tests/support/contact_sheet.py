"""Draws stages as diagrams, a panel for each folder. It needs Pillow: python -m tests.support.contact_sheet

Foods are left out, since they hide a board's design.
"""

import argparse
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.content.paths import FONT
from game.content.stage import load_stage
from game.rules.campaign import KIND_NAMES
from game.rules.campaign.obstacles import PIECES
from game.rules.grid import FIRST_SPECIAL, VOID, cells_of

CELL, CARD, MARGIN = 32, (352, 420), 64
"""In pixels, before the sheet is halved to smooth its edges."""
PAPER, INK, FREE = "#241a33", "#f3e9d8", "#4d4263"
COLOURS = {
    "lamp": "#f2c53d",
    "steamer": "#b9793f",
    "wrap": "#4fc25b",
    "hyacinth": "#b07cf2",
    "tree": "#ff6f9f",
    "coconut": "#f7f3ea",
    "tiffin": "#3d74f2",
    "current": "#2aa5b8",
    "scooter": "#e5392f",
}


def write(pen, point, text, size=28, colour=INK):
    pen.text(point, text, colour, ImageFont.truetype(FONT, size), "mm")


def card(stage):
    setup, pen = stage.setup, ImageDraw.Draw(picture := Image.new("RGB", CARD, PAPER))
    left, top = (CARD[0] - CELL * len(setup.board[0])) / 2, (10 - len(setup.board)) * CELL / 2 + 8

    def centre(cell):
        return left + (cell.column + 0.5) * CELL, top + (cell.row + 0.5) * CELL

    def box(cell, half):
        x, y = centre(cell)
        return x - half, y - half, x + half, y + half

    for cell, piece in cells_of(setup.board):
        if piece == VOID:
            continue
        layers = {name: rows[cell.row][cell.column] for name, rows in setup.layers.items()}
        depth = layers.get("lamp", 0)
        pen.rounded_rectangle(box(cell, 15), 4, COLOURS["lamp"] if depth else FREE)
        if any(cell in lane for lane in setup.currents):
            pen.rounded_rectangle(box(cell, 11 if depth else 15), 4, COLOURS["current"])
        if obstacle := PIECES.get(piece):
            pen.ellipse(box(cell, 13), COLOURS[obstacle.name], PAPER, 2)
            depth = obstacle.codes.index(piece) + 1
        elif piece >= FIRST_SPECIAL:
            write(pen, centre(cell), "+", 40)
        if layers.get("wrap"):
            pen.rounded_rectangle(box(cell, 15), 4, outline=COLOURS["wrap"], width=7)
        if depth > 1:
            write(pen, centre(cell), str(depth), 22, PAPER)
    for start, end in (step for lane in setup.currents for step in pairwise(lane)):
        pen.line((centre(start), centre(end)), INK, 2)
    goals = ", ".join(f"{KIND_NAMES[kind].split('_')[0]} {count}" for kind, count in setup.goals.items())
    write(pen, (CARD[0] / 2, 348), stage.name["en"])
    write(pen, (CARD[0] / 2, 376), f"{stage.difficulty.replace('_', ' ')}, {setup.moves} moves", 22)
    write(pen, (CARD[0] / 2, 398), goals.replace(" all", ""), 22)
    return picture


def sheet(folders, columns, rows):
    """Each folder gives stages at even steps through its files."""
    width, height = columns * CARD[0] + MARGIN, rows * CARD[1] + MARGIN
    pen = ImageDraw.Draw(picture := Image.new("RGB", (width * len(folders), height + MARGIN), PAPER))
    for panel, folder in enumerate(folders):
        files = [path for path in sorted(folder.glob("*.yaml")) if path.name != "pack.yaml"]
        write(pen, ((panel + 0.5) * width, MARGIN / 2), folder.name, 44)
        pen.line((panel * width, 0, panel * width, height), FREE, 4 * bool(panel))
        for place in range(shown := min(len(files), columns * rows)):
            row, column = divmod(place, columns)
            corner = panel * width + MARGIN // 2 + column * CARD[0], MARGIN + row * CARD[1]
            picture.paste(card(load_stage(files[place * len(files) // shown])), corner)
    for place, (name, colour) in enumerate(COLOURS.items()):
        write(pen, ((place + 0.5) * picture.width / len(COLOURS), height + MARGIN / 2), name, 36, colour)
    return picture.reduce(2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--rows", type=int, default=3)
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    sheet(arguments.folders, arguments.columns, arguments.rows).quantize(
        method=Image.Quantize.FASTOCTREE
    ).save(arguments.out)

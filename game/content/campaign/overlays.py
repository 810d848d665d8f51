"""The pictures that a stage lays over its board: one for each layer, and one for the currents."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.content.campaign import lanes
from game.content.campaign.picture import Picture, flaw_of
from game.content.faults import Flaw
from game.content.reader.writer import Block
from game.rules.campaign import Setup
from game.rules.campaign.obstacles import LAYERS
from game.rules.campaign.setup import Lane
from game.rules.grid import Cell, Rows, cells_of

SIGNS = {layer.yaml_key: layer.signs for layer in LAYERS.values()} | {lanes.KEY: lanes.SIGNS}
"""A picture's key → what it may hold. The first sign is for nothing."""


class Overlays(NamedTuple):
    """A picture with a flaw is left out."""

    layers: dict[str, Rows]
    currents: tuple[Lane, ...]
    flaws: list[Flaw]


def read_overlays(written: Mapping[str, Any], board: Rows) -> Overlays:
    grids: dict[str, Rows] = {}
    flaws: list[Flaw] = []
    for key, signs in SIGNS.items():
        if written.get(key) is not None:
            picture = Picture(written[key], key)
            flaws += (own := list(picture.overlay_flaws(signs, len(board), len(board[0]))))
            if not own:
                grids[key] = picture.rows({sign.upper(): number for number, sign in enumerate(signs)})
    currents, problems = lanes.read_lanes(read_arrows(written, board))
    flaws += [flaw_of(problem, written) for problem in problems]
    layers = {name: grids.get(layer.yaml_key, ()) for name, layer in LAYERS.items()}
    return Overlays({name: rows for name, rows in layers.items() if any(map(any, rows))}, currents, flaws)


def read_arrows(written: Mapping[str, Any], board: Rows) -> dict[Cell, str]:
    """The currents as they are drawn. There are none if their picture has a flaw."""
    picture = Picture(written.get(lanes.KEY) or "", lanes.KEY)
    if any(picture.overlay_flaws(lanes.SIGNS, len(board), len(board[0]))):
        return {}
    signs = picture.rows({sign.upper(): number for number, sign in enumerate(lanes.SIGNS)})
    return {cell: lanes.SIGNS[sign] for cell, sign in cells_of(signs) if sign}


def write_overlays(setup: Setup) -> dict[str, Block]:
    marks = {
        LAYERS[name].yaml_key: {cell: LAYERS[name].signs[depth] for cell, depth in cells_of(rows)}
        for name, rows in setup.layers.items()
    }
    marks[lanes.KEY] = lanes.draw_lanes(setup.currents)
    return {key: write_picture(signs, setup.board) for key, signs in marks.items() if signs}


def write_picture(signs: Mapping[Cell, str], board: Rows) -> Block:
    rows, columns = range(len(board)), range(len(board[0]))
    return Block(
        "".join(" ".join(signs.get(Cell(row, column), ".") for column in columns) + "\n" for row in rows)
    )

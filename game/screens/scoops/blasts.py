"""The look and sound of gifts going off. They follow a blast's shape, so a designer's own are drawn too."""

import math
import random
from collections.abc import Iterator
from functools import partial

from game.flow.beats import flare, outline_area, shake, sound, spray
from game.rules.grid import Cell
from game.rules.scoops import Blast, Gift, Setup, Shape
from game.rules.scoops.pieces import PIECE_NAMES
from game.scene.board import BoardView
from game.scene.effects import Beam, Place, Shockwave, Starburst
from game.scene.fireworks import launch_firework
from game.scene.render.lighting import Colour
from game.scene.timeline import Timeline

_TIER_STARTS = (0.45, 0.7, 0.95, 1.5)
"""In boards cleared."""
_GOLD = (1.0, 0.8, 0.3, 0.55)
_RING_STRENGTH = 0.4
"""Rings add their light, and together must not bleach the board."""
_BEAM_SECONDS = 0.42
_MOST_BLASTS = 6
"""More than this at once could not be told apart."""


def cells_reached(setup: Setup, gifts: tuple[Gift, ...]) -> int:
    """By all its waves, from the middle of the board."""
    centre = Cell((setup.rows - 1) // 2, (setup.columns - 1) // 2)
    cells = [Cell(row, column) for row in range(setup.rows) for column in range(setup.columns)]
    return sum(wave.covers(centre, cell) for wave in setup.waves_of(gifts) for cell in cells)


def tier_of(setup: Setup, gifts: tuple[Gift, ...]) -> int:
    """0 for a single gift. A combination has 1 to 5, by how much it clears."""
    boards = cells_reached(setup, gifts) / (setup.rows * setup.columns)
    return 0 if len(gifts) == 1 else 1 + sum(boards >= start for start in _TIER_STARTS)


def add_blasts(
    timeline: Timeline, board: BoardView, blasts: tuple[Blast, ...], tier: int, spread: float
) -> None:
    """Gifts that are caught go off within `spread` seconds of the first."""
    first, shown = blasts[0], blasts[:_MOST_BLASTS]
    for place, blast in enumerate(shown):
        _add_shape(timeline, board, blast, spread * place / len(shown))
    area = {cell for blast in blasts for cell in blast.area}
    if board.kit.reduced_motion:
        outline_area(timeline, board, area, 0, _BEAM_SECONDS)
    share = len(area) / len(board.cells)
    sound(timeline, board, _sound_of(max(blasts, key=lambda blast: len(blast.area)).shape), at=first.centre)
    shake(timeline, board, 0, 0.035 + 0.08 * share + 0.018 * tier, 0.28 + 0.04 * tier)
    flare(timeline, board, first.centre, _colour(board, first.gifts[-1]), 3 + 4 * share, 0.35 + share / 4)


def _add_shape(timeline: Timeline, board: BoardView, blast: Blast, start: float) -> None:
    shape, centre, above = blast.shape, blast.centre, board.above
    colours = [_colour(board, gift) for gift in blast.gifts]
    for place, (origin, end) in enumerate(_rays(board, shape, centre)):
        beam = partial(Beam, above, origin, end, colours[place // 2 % len(colours)], 1.05, 0.25)
        timeline.effect(beam, start, _BEAM_SECONDS)
    if shape.square:
        radius = 0.75 * shape.square + 0.3
        timeline.effect(partial(Starburst, above, centre, _GOLD, radius), start, 0.35)
        ring = partial(Shockwave, above, centre, _colour(board, blast.gifts[-1], 0.6), radius, fire=1)
        timeline.effect(ring, start, 0.5)
        spray(timeline, board, "scoops_blast", centre, start, density=shape.square / 5)
    if shape.board:
        radius = max(math.dist(centre, cell) for cell in board.cells) + 1
        timeline.effect(partial(Starburst, above, centre, _GOLD, radius, 14), start, 0.7)
        ring = partial(Shockwave, above, centre, _colour(board, blast.gifts[-1], _RING_STRENGTH), radius)
        timeline.effect(ring, start, 0.5)
        spray(timeline, board, "scoops_sprinkles", centre, start)


def _rays(board: BoardView, shape: Shape, centre: Cell) -> Iterator[tuple[Place, Place]]:
    """From the blast to both edges, along each of its lines."""
    for row in range(board.rows):
        if 2 * abs(row - centre.row) < shape.rows:
            yield from (((row, centre.column), (row, edge)) for edge in (-0.9, board.columns - 0.1))
    for column in range(board.columns):
        if 2 * abs(column - centre.column) < shape.columns:
            yield from (((centre.row, column), (edge, column)) for edge in (-0.9, board.rows - 0.1))
    if shape.diagonals:
        for down, right in ((-1, -1), (1, 1), (-1, 1), (1, -1)):
            steps = range(max(board.rows, board.columns))
            reach = 0.7 + max(n for n in steps if centre.step(n * down, n * right) in board.cells)
            yield centre, (centre.row + down * reach, centre.column + right * reach)


def add_fanfare(timeline: Timeline, board: BoardView, blast: Blast, tier: int) -> None:
    """Each tier adds a ring and two rising notes. From the third there are fireworks, then a cheer."""
    for ring in range(tier if board.kit.quality.extra_glows else 1):
        colour = _colour(board, blast.gifts[ring % 2], _RING_STRENGTH)
        wave = partial(Shockwave, board.above, blast.centre, colour, 2.2 + 0.8 * ring)
        timeline.effect(wave, 0.05 * ring, 0.5)
    for note in range(2 * tier):
        sound(timeline, board, "chain", 0.1 + 0.04 * note, note + 1)
    spray(timeline, board, "scoops_sprinkles", blast.centre, density=tier / 5)
    for rocket in range(tier - 2):
        side = -1.2 if rocket % 2 else board.columns + 0.2
        sky = random.uniform(0.5, board.rows / 2), side
        launch_firework(timeline, board.above, blast.centre, sky, 0.16 * rocket)
    if tier >= 4:
        sound(timeline, board, "cheer", 0.3)


def _sound_of(shape: Shape) -> str:
    if shape.board:
        return "full_clear"
    if shape.square > 3 or shape.rows + shape.columns > 6:
        return "tnt"
    return "bomb" if shape.square or shape.rows + shape.columns > 3 else "sweep"


def _colour(board: BoardView, gift: Gift, strength: float = 1) -> Colour:
    return *board.kit.pieces.pieces[PIECE_NAMES[gift]].colour[:3], strength

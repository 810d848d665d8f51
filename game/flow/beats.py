"""The beats that games share: dealing, swapping, bursting, falling and shuffling."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from game.flow.director import Beat
from game.rules.events import Fall, Fell, Shuffled, Swapped
from game.rules.grid import Cell, Tile
from game.scene.board import BoardView, Marks
from game.scene.easing import arch, clamp, ease_in, ease_in_out, ease_out, mix, overshoot, wobble
from game.scene.effects import Place, Shockwave, Starburst
from game.scene.particles import emit_particles
from game.scene.pop import Pop
from game.scene.render.lighting import Colour
from game.scene.tile import TileView
from game.scene.timeline import Timeline

_REFUSED_AURA = (1.0, 0.15, 0.1, 0.55)
_WHIRL_RADIUS = 2.1
_OUT_OF_SIGHT = 1.1
"""A tile this many rows above its entry shows nothing yet."""


class SpawnStyle(NamedTuple):
    """`rays` and `ring` are each a radius in cells and a time in seconds."""

    seconds: float = 0.4
    heat: float = 0.9
    rays: tuple[float, float] = (1.9, 0.6)
    ring: tuple[float, float] = (1.4, 0.45)


def between(start: Place, end: Place, share: float) -> Place:
    return mix(start[0], end[0], share), mix(start[1], end[1], share)


def sound(
    timeline: Timeline,
    board: BoardView,
    effect: str,
    start: float = 0,
    step: int = 0,
    at: Place | None = None,
) -> None:
    timeline.cue(start, partial(board.kit.audio.play, effect, step, board.pan_of(at) if at else 0))


def deal_beat(board: BoardView) -> Beat:
    """The tiles spring up in a wave from the top left."""
    beat = Beat("deal", impact=board.kit.motion.deal)

    def show(progress: float) -> None:
        for view in board.views.values():
            delay = sum(view.cell) / (board.rows + board.columns)
            view.pose(overshoot(clamp(2 * progress - delay)))

    beat.impact.flourish(show)
    return beat


def swap_beat(board: BoardView, event: Swapped) -> Beat:
    seconds = board.kit.motion.swap
    beat = Beat("swap", impact=seconds)
    first, second = board.views[event.first.id], board.views[event.second.id]
    sound(beat.impact, board, "swap", at=event.first.cell)
    beat.impact.tween(_trading(first, second, first.cell, second.cell))
    beat.impact.at(seconds, partial(first.set_raised, False))
    return beat


def refusal_beat(board: BoardView, first_cell: Cell, second_cell: Cell) -> Beat:
    """The two change places, shake, and go back."""
    beat = Beat.timed("refusal", board.kit.motion.refusal)
    first, second = board.view_at(first_cell), board.view_at(second_cell)
    sound(beat.anticipation, board, "swap", at=first_cell)
    sound(beat.impact, board, "refuse")
    if first and second:
        beat.anticipation.tween(_trading(first, second, first_cell, second_cell))
        beat.confirmation.tween(_trading(first, second, second_cell, first_cell))
    for view in filter(None, (first, second)):
        shake_tile(beat.impact, view)
        beat.confirmation.at(beat.confirmation.seconds, view.reset_look)
    return beat


def shake_tile(timeline: Timeline, view: TileView) -> None:
    timeline.at(0, partial(view.set_aura, _REFUSED_AURA))
    timeline.flourish(lambda t: view.pose(turn=14 * wobble(t), shift=0.07 * wobble(t)))


def _trading(front: TileView, back: TileView, start: Cell, end: Cell) -> Callable[[float], None]:
    front.set_raised(True)

    def show(progress: float) -> None:
        front.move_to(between(start, end, ease_in_out(progress)))
        back.move_to(between(end, start, ease_in_out(progress)))
        front.pose(1 + 0.18 * arch(progress))
        back.pose(1 - 0.14 * arch(progress))

    return show


def wind_up(timeline: Timeline, view: TileView, start: float = 0, seconds: float | None = None) -> None:
    """A tile squashes and heats up just before it bursts."""

    def show(progress: float) -> None:
        view.pose(1 + 0.1 * progress, squash=0.2 * math.sin(progress * 4.2))
        view.set_heat(0.25 * ease_in(progress))

    timeline.flourish(show, start, seconds)


def density_for(board: BoardView, tiles: Iterable[Tile]) -> float:
    """What share of their particles these tiles may emit, so that a large clear stays readable."""
    pieces = board.kit.pieces
    wanted = sum(each.count for tile in tiles for each in pieces.pieces[board.pieces[tile.kind]].sprays)
    return min(1, pieces.particle_budget / max(wanted, 1))


def burst(timeline: Timeline, board: BoardView, tile: Tile, start: float, density: float = 1) -> None:
    """Takes a tile off the board with a pop, and a spray of its own crumbs."""
    piece = board.pieces[tile.kind]
    timeline.at(start, partial(board.take, tile))
    pop = partial(Pop, board.above, tile.cell, piece, board.cell_pixels)
    timeline.effect(pop, start, board.kit.motion.pop, decorative=False)
    if density:
        sprays = board.kit.pieces.pieces[piece].sprays
        emit_particles(timeline, board.above, tile.cell, sprays, start, density=density)


def match_flash(
    timeline: Timeline, board: BoardView, tiles: Sequence[Tile], cascade: int, strength: float
) -> None:
    """The sound and the light of a match. The note rises with each step of a cascade, counted from 1."""
    middle = tiles[len(tiles) // 2]
    sound(timeline, board, "match", step=cascade - 1, at=middle.cell)
    flare(timeline, board, middle.cell, board.views[middle.id].look.colour, 2.2, strength)


def flare(
    timeline: Timeline,
    board: BoardView,
    place: Place,
    colour: Colour,
    radius: float,
    strength: float,
    start: float = 0,
) -> None:
    timeline.cue(start, partial(board.flare, place, colour, radius, strength), decorative=True)


def spawn_special(timeline: Timeline, board: BoardView, tile: Tile, start: float, style: SpawnStyle) -> None:
    """A special piece springs up in a ring of light."""
    colour = board.kit.pieces.pieces[board.pieces[tile.kind]].colour

    def spring(progress: float) -> None:
        # A long cascade may have moved it on, or a blast removed it, before this is over.
        if view := board.views.get(tile.id):
            view.pose(0.4 + 0.6 * overshoot(progress) + 0.45 * arch(progress))
            view.set_heat(style.heat * (1 - ease_out(progress)))

    timeline.at(start, partial(board.put, tile))
    timeline.flourish(spring, start, style.seconds)
    timeline.effect(partial(Starburst, board.below, tile.cell, colour, style.rays[0]), start, style.rays[1])
    timeline.effect(partial(Shockwave, board.above, tile.cell, colour, style.ring[0]), start, style.ring[1])
    spray(timeline, board, "sparkle", tile.cell, start, density=2)


def spray(
    timeline: Timeline, board: BoardView, name: str, place: Place, start: float = 0, density: float = 1
) -> None:
    """Emits one of the named sprays over the tiles."""
    emit_particles(timeline, board.above, place, board.kit.pieces.sprays[name], start, density=density)


def outline_area(
    timeline: Timeline, board: BoardView, cells: Iterable[Cell], start: float, seconds: float
) -> None:
    """Shows where a blast acts. Reduced motion keeps this."""
    timeline.effect(partial(Marks, board.below, tuple(cells), "preview"), start, seconds, decorative=False)


def shake(timeline: Timeline, board: BoardView, start: float, strength: float, seconds: float = 0.3) -> None:
    """`strength` is in cells."""

    def show(progress: float) -> None:
        board.shaken.move_to((strength * wobble(progress, 3), 0.6 * strength * wobble(progress, 4)))

    timeline.flourish(show, start, seconds)
    timeline.cue(start, partial(board.kit.rumble_requested.emit, min(1, 6 * strength)))


class Faller:
    """A falling tile. A new one is made only as it comes into sight, so that no frame makes a whole board."""

    def __init__(self, board: BoardView, fall: Fall) -> None:
        self._board = board
        self._tile, self._from_row, self._entry_row = fall.tile, fall.from_row, fall.entry_row
        self.drop = fall.tile.cell.row - fall.from_row

    @cached_property
    def view(self) -> TileView:
        if self._entry_row is None:
            return self._board.views[self._tile.id]
        view = self._board.put(self._tile)
        view.move_to((self._from_row, self._tile.cell.column))
        view.hide_above(self._entry_row)
        return view

    def show(self, share: float, sunk: float = 0) -> None:
        """`share` is of its drop, and `sunk` is in cells beyond that."""
        row, entry = self._from_row + self.drop * share + sunk, self._entry_row
        if entry is not None and row < entry - _OUT_OF_SIGHT:
            return
        self.view.move_to((row, self._tile.cell.column))
        if entry is not None:
            self.view.hide_above(entry if share < 1 and row < entry + 0.2 else None)


def fall_beat(board: BoardView, event: Fell, seconds: float | None = None) -> Beat:
    """Tiles gather speed, land and squash. `seconds` fixes how long the longest fall takes."""
    motion = board.kit.motion
    longest = max((fall.tile.cell.row - fall.from_row for fall in event.falls), default=0)
    if not longest:
        return Beat("fall")
    seconds = seconds or min(math.sqrt(2 * longest / motion.gravity), motion.longest_fall)
    beat = Beat("fall", impact=seconds, confirmation=motion.landing)
    for fall in event.falls:
        faller = Faller(board, fall)
        airborne = seconds * math.sqrt(faller.drop / longest)
        beat.impact.tween(partial(_fall, faller), 0, airborne)
        beat.impact.flourish(partial(_land, faller), airborne, motion.landing * 0.99)
    sound(beat.confirmation, board, "land")
    return beat


def _fall(faller: Faller, progress: float) -> None:
    faller.show(ease_in(progress))


def _land(faller: Faller, progress: float) -> None:
    faller.view.pose(squash=min(0.07 + 0.04 * faller.drop, 0.2) * math.sin(math.pi * progress**0.7))


def shuffle_beat(board: BoardView, event: Shuffled) -> Beat:
    """The tiles are swept into a whirl, and flung to their new places. Redrawn ones change in its midst."""
    beat = Beat.timed("shuffle", board.kit.motion.shuffle)
    before = {tile.id: tile for tile in board.tiles if not board.is_fixed(tile)}
    after = {tile.id: tile for tile in event.tiles if not board.is_fixed(tile)}
    centre = (board.rows - 1) / 2, (board.columns - 1) / 2
    reduced_motion = board.kit.reduced_motion

    def whirled(tile_id: int, turn: float) -> Place:
        radius, angle = _WHIRL_RADIUS * math.sqrt(tile_id * 0.618 % 1), tile_id * 2.4 + turn
        return centre[0] + radius * math.sin(angle), centre[1] + radius * math.cos(angle)

    def show(
        tiles: Sequence[Tile], turns: tuple[float, float], inward: tuple[int, int], progress: float
    ) -> None:
        share = mix(*inward, ease_in_out(progress) if inward[1] else ease_out(progress))
        for tile in tiles:
            view = board.views[tile.id]
            view.move_to(
                tile.cell
                if reduced_motion
                else between(tile.cell, whirled(tile.id, mix(*turns, progress)), share)
            )
            view.pose(1 - (0.999 if reduced_motion else 0.25) * share)

    def redraw() -> None:
        for tile_id in before.keys() - after.keys():
            board.take(before[tile_id])
        for tile_id in after.keys() - before.keys():
            board.put(after[tile_id])

    sound(beat.anticipation, board, "shuffle", 0.4 * beat.anticipation.seconds)
    beat.anticipation.tween(partial(show, list(before.values()), (0, 1.5), (0, 1)))
    beat.impact.at(0, redraw)
    beat.impact.tween(partial(show, list(after.values()), (1.5, 5), (1, 1)))
    spray(beat.impact, board, "petals", centre)
    beat.confirmation.tween(partial(show, list(after.values()), (5, 6.5), (1, 0)))
    return beat

"""What a link, a refusal, a rearrangement and the end look like."""

import math
import random
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.content.link.tuning import Timings
from game.flow.beats import between, flare, sound, spray
from game.flow.director import Beat
from game.rules.events import Fell
from game.rules.grid import Cell
from game.rules.link import Linked, Rearranged
from game.scene.easing import arch, clamp, ease_in, ease_in_out, ease_out, wobble
from game.scene.effects import Effect, Place, Starburst
from game.scene.fireworks import launch_firework
from game.scene.flights import FloatingText
from game.scene.kit import Phrase
from game.scene.particles import emit_particles
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge
from game.scene.widgets.label import Label
from game.screens.link.board import LinkBoard
from game.screens.link.path_line import PathLine, place_along, places_of
from game.screens.link.tile import LinkTile, Sign

_WARM = (1.0, 0.72, 0.3, 1.0)
_MOST_SPARKS = 7
_WORDS_SECONDS = 0.8
_REASON_PADDING = 20
_ROCKETS = 5
_SLIDE_SECONDS = 0.18


def link_beat(board: LinkBoard, event: Linked, timings: Timings) -> Beat:
    """The pair leaves the board at once. What is seen fading is no longer in anything's way."""
    kit, beat = board.kit, Beat.timed("link", timings.link)
    places = places_of(event.path, board.rows, board.columns)
    drawing = beat.anticipation.seconds
    seconds = drawing + timings.fade
    string = partial(PathLine, board.strings, places, drawing / seconds)
    beat.anticipation.effect(string, 0, seconds, decorative=False)
    length = sum(math.dist(*ends) for ends in pairwise(places))
    sparks = min(math.ceil(length), _MOST_SPARKS)
    for share in ((spark + 0.5) / sparks for spark in range(sparks)):
        place = place_along(places, share * length)
        spray(beat.anticipation, board, "link_trail", place, share * drawing)
    sound(beat.anticipation, board, "link", at=event.second.cell)
    if event.combo > 1:
        sound(beat.anticipation, board, "link_combo", step=event.combo - 2)

    for tile in (event.first, event.second):
        view = board.detach(tile)
        beat.impact.tween(partial(_fade, view), 0, 0.8 * timings.fade)
        if kit.quality.extra_glows:
            rays = partial(Starburst, board.below, tile.cell, _WARM, 1.1 + 0.1 * event.combo)
            beat.impact.effect(rays, 0, timings.fade)
        spray(beat.impact, board, "link_pair", tile.cell)
        emit_particles(beat.impact, board.above, tile.cell, view.look.sprays, density=0.4)
    flare(beat.impact, board, event.second.cell, _WARM, 2.5, 0.12 + 0.06 * event.combo)
    points, unit = kit.phrase("link.points", points=event.points), board.space.size
    place = max(event.second.cell.row - 0.5, 0), event.second.cell.column
    words = partial(FloatingText, board.popups, place, points, unit=unit, width=2 * unit, style="link_points")
    beat.impact.effect(words, 0, _WORDS_SECONDS, decorative=False)
    return beat


def _fade(view: LinkTile, progress: float) -> None:
    if progress >= 1:
        view.remove()
        return
    view.set_opacity(1 - ease_in_out(progress))
    if not view.kit.reduced_motion:
        view.pose(1 + 0.12 * progress, lift=0.25 * progress)


def refusal_beat(board: LinkBoard, cells: Sequence[Cell], why: Phrase, seconds: float) -> Beat:
    """The tiles shake, and each shows a cross."""
    beat = Beat("refusal", impact=seconds)
    sound(beat.impact, board, "refuse")

    def mark(views: list[LinkTile]) -> None:
        board.refused = views
        board.update_highlights()

    beat.impact.at(0, partial(mark, [board.at[cell] for cell in cells]))
    beat.impact.at(seconds, partial(mark, []))
    for cell in cells:
        beat.impact.flourish(partial(_shake, board.at[cell]))
        cross = partial(Sign, board.above, cell, "close", "link_refused", 0.5)
        beat.impact.effect(cross, 0, seconds, decorative=False)
    beat.impact.effect(partial(_Reason, board, cells[-1], why), 0, _WORDS_SECONDS, decorative=False)
    return beat


class _Reason(Effect):
    """A few words on a plate, over a tile and within the board's sides."""

    def __init__(self, board: LinkBoard, cell: Cell, phrase: Phrase) -> None:
        label, unit = Label(board.kit, phrase, "link_refusal"), board.space.size
        height = _REASON_PADDING + label.height_for(math.inf)
        box = Box(0, 0, label.width() + 2 * _REASON_PADDING, height)
        inset = min(box.width / unit, board.columns) / 2 - 0.5
        row = cell.row + (0.55 + height / unit / 2) * (-1 if cell.row else 1)
        super().__init__(board.popups, (row, clamp(cell.column, inset, board.columns - 1 - inset)))
        self.path.set_scale(1 / unit)
        self.add(Badge("link_refusal", label, 1)).arrange(box)

    def show(self, progress: float) -> None:
        self.path.set_alpha_scale(min(1, 4 * (1 - progress)))


def _shake(view: LinkTile, progress: float) -> None:
    view.pose(turn=9 * wobble(progress, 1.5), shift=0.09 * wobble(progress, 1.5))


def slide_beat(board: LinkBoard, event: Fell) -> Beat:
    """A fall on a transposed board."""
    beat = Beat("fall", impact=_SLIDE_SECONDS, confirmation=board.kit.motion.landing)

    def slide(progress: float) -> None:
        for tile, start, _ in event.falls:
            board.views[tile.id].move_to(between((tile.cell.row, start), tile.cell, ease_in(progress)))

    beat.impact.tween(slide)
    sound(beat.confirmation, board, "land")
    return beat


def rearrange_beat(board: LinkBoard, event: Rearranged, seconds: float) -> Beat:
    """Every tile flies straight to its new cell: against a clock there is no time for a whirl."""
    beat = Beat("rearrange", impact=seconds)
    flights: list[tuple[LinkTile, Place, Place]] = []

    def fly(progress: float) -> None:
        if not progress:  # The move's own frame is already the busiest.
            return
        if not flights:
            views = ((board.views[tile.id], tile.cell) for tile in event.tiles)
            flights.extend((view, view.place, end) for view, end in views if isinstance(view, LinkTile))
        reduced_motion = board.kit.reduced_motion
        share = float(progress >= 0.5) if reduced_motion else ease_in_out(progress)
        if reduced_motion:
            board.tile_layer.path.set_alpha_scale(abs(1 - 2 * progress))
        size = 1 if reduced_motion else 1 - 0.4 * arch(progress)
        for view, start, end in flights:
            view.move_to(between(start, end, share))
            view.pose(size)

    beat.impact.tween(fly)
    sound(beat.impact, board, "shuffle")
    centre = (board.rows - 1) / 2, (board.columns - 1) / 2
    spray(beat.impact, board, "petals", centre, seconds / 2)
    return beat


def win_beat(board: LinkBoard, seconds: float) -> Beat:
    beat = Beat("win", anticipation=0.15 * seconds, impact=0.85 * seconds)
    sound(beat.impact, board, "cheer")
    for rocket in range(_ROCKETS):
        column = (rocket * 2 % _ROCKETS + 0.5) / _ROCKETS * board.columns - 0.5
        sky = random.uniform(0.1, 0.6) * board.rows, column
        launch_firework(beat.impact, board.above, (board.rows - 0.5, column), sky, 0.1 * seconds * rocket)
    return beat


def time_up_beat(board: LinkBoard, seconds: float) -> Beat:
    """The tiles dim."""
    beat = Beat("time_up", impact=seconds)

    def dim(progress: float) -> None:
        shade = 1 - 0.6 * ease_out(progress)
        board.tile_layer.path.set_color_scale(shade, shade, 0.3 + 0.7 * shade, 1)

    sound(beat.impact, board, "time_up")
    beat.impact.tween(dim)
    return beat

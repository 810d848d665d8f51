"""How the moves of 2048 look. The slide is the impact; spawns and merges confirm it."""

from collections.abc import Sequence
from functools import partial

from game.flow.beats import between, flare, sound, spray
from game.flow.director import Beat
from game.rules.grid import Tile
from game.rules.twenty48 import Glide, Merge, Slid, Undone
from game.scene.effects import Shockwave, Starburst
from game.scene.particles import emit_particles
from game.scene.timeline import Timeline
from game.screens.twenty48.board import LanternBoard
from game.screens.twenty48.curves import ease, ease_in_out, pop
from game.screens.twenty48.lanterns import twenty48_tuning

_RING_SECONDS = 0.45
_RING_OPACITY = 0.55
_RAYS_SECONDS = 1.0
_MOST_BURSTS = 4


def deal_beat(board: LanternBoard) -> Beat:
    timing = twenty48_tuning(board.kit).timing
    beat = Beat("deal", impact=timing.slide, confirmation=timing.spawn)
    _spawn(beat.confirmation, board, list(board.tiles))
    return beat


def slide_beat(board: LanternBoard, event: Slid, *, wins: bool) -> Beat:
    timing = twenty48_tuning(board.kit).timing
    beat = Beat("slide", impact=timing.slide, confirmation=max(timing.spawn, timing.merge))
    sound(beat.impact, board, "slide")
    _glide(beat.impact, board, event.glides)
    _spawn(beat.confirmation, board, [event.spawned])
    if event.merges:
        _prepare(beat.impact, board, [merge.tile for merge in event.merges])
        _merge(beat.confirmation, board, event.merges)
        largest_first = sorted((merge.tile for merge in event.merges), key=lambda tile: -tile.kind)
        # On the impact, so that fast play, which skips the rest, is still heard.
        sound(
            beat.impact, board, "merge", step=largest_first[0].kind.bit_length() - 3, at=largest_first[0].cell
        )
        for tile in largest_first[:_MOST_BURSTS]:
            _merge_glow(beat.confirmation, board, tile)
        if wins:
            _win_burst(beat.confirmation, board, largest_first[0])
    return beat


def undo_beat(board: LanternBoard, event: Undone) -> Beat:
    beat = Beat("undo", impact=twenty48_tuning(board.kit).timing.slide)
    sound(beat.impact, board, "undo")
    for tile in event.gone:
        board.take(tile)
    _glide(beat.impact, board, event.glides)
    return beat


def _glide(timeline: Timeline, board: LanternBoard, glides: Sequence[Glide]) -> None:
    views = [(board.lantern(glide.tile), glide) for glide in glides]

    def show(progress: float) -> None:
        share = ease_in_out(progress)
        for view, glide in views:
            view.move_to(between(glide.start, glide.tile.cell, share))

    timeline.tween(show)


def _spawn(timeline: Timeline, board: LanternBoard, tiles: Sequence[Tile]) -> None:
    views, reduced_motion = [board.lantern(tile) for tile in tiles], board.kit.reduced_motion

    def show(progress: float) -> None:
        share = ease(progress)
        for view in views:
            view.appear(1 if reduced_motion else share, share)

    show(0)
    timeline.tween(show, 0, twenty48_tuning(board.kit).timing.spawn)


def _prepare(timeline: Timeline, board: LanternBoard, tiles: Sequence[Tile]) -> None:
    """Makes them unseen, a few to a frame."""

    def make(tile: Tile) -> None:
        board.lantern(tile).appear(1, 0)

    for place, tile in enumerate(tiles, 1):
        timeline.at(timeline.seconds * place / (len(tiles) + 1), partial(make, tile))


def _merge(timeline: Timeline, board: LanternBoard, merges: Sequence[Merge]) -> None:
    """The new tile swells over the old ones. One of them, hiding the other, stays until it has settled."""
    tuning, reduced_motion = twenty48_tuning(board.kit), board.kit.reduced_motion
    beneath, covered = [merge.parts[0] for merge in merges], [merge.parts[1] for merge in merges]
    parts = [board.lantern(part) for part in beneath]

    def show(progress: float) -> None:
        scale = 1 if reduced_motion else pop(progress, tuning.merge_peak)
        opacity = ease(progress) if reduced_motion else 1
        for merge in merges:
            board.lantern(merge.tile).appear(scale, opacity)
        for part in parts:
            part.dim(1 - progress)

    def clear_away(tiles: Sequence[Tile]) -> None:
        for tile in tiles:
            board.take(tile)

    timeline.at(0, partial(clear_away, covered))
    timeline.tween(show, 0, tuning.timing.merge)
    timeline.at(tuning.timing.merge, partial(clear_away, beneath))


def _merge_glow(timeline: Timeline, board: LanternBoard, tile: Tile) -> None:
    """A ring and embers for a merged tile that glows. All of this is behind the numbers."""
    tuning = twenty48_tuning(board.kit)
    if glow := tuning.paper(tile.kind).glow:
        if board.kit.quality.extra_glows:
            colour = (*tuning.light[:3], _RING_OPACITY)
            ring = partial(Shockwave, board.below, tile.cell, colour, 0.9 + 0.6 * glow)
            timeline.effect(ring, 0, _RING_SECONDS)
        emit_particles(
            timeline, board.below, tile.cell, board.kit.pieces.sprays["2048_embers"], density=0.5 + glow
        )
        flare(timeline, board, tile.cell, tuning.light, 1.6, 0.8 * glow)


def _win_burst(timeline: Timeline, board: LanternBoard, tile: Tile) -> None:
    light = twenty48_tuning(board.kit).light
    timeline.effect(partial(Starburst, board.below, tile.cell, light, 2.6, 12), 0, _RAYS_SECONDS)
    spray(timeline, board, "2048_goal", tile.cell)
    sound(timeline, board, "gong")
    timeline.cue(0, partial(board.kit.rumble_requested.emit, 0.8))

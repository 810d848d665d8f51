"""Turns a move's events into beats."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.content.tray.tuning import TrayTuning
from game.flow.beats import (
    between,
    burst,
    density_for,
    fall_beat,
    match_flash,
    sound,
    spray,
    swap_beat,
    wind_up,
)
from game.flow.director import Beat
from game.rules.events import Fall, Fell, Swapped
from game.rules.grid import Cell, Tile
from game.rules.tray import Bought, Cleared, Dropped, Ended, Event, Rewound
from game.scene.board import BoardView
from game.scene.easing import ease_in_out, mix, overshoot
from game.scene.effects import Shockwave, Starburst
from game.scene.flights import Flight
from game.scene.node import Node
from game.scene.tile import TileView
from game.scene.timeline import Timeline
from game.screens.announcer import Announcer
from game.screens.tray.hud import Hud
from game.screens.tray.names import food_name
from game.screens.tray.rack import Rack

_GOLD = (1.0, 0.8, 0.35, 0.9)
_GLOW_SECONDS = 0.6
_SWEEP_SECONDS = 0.7
_UNSEEN_SHARE = 0.35
_UNSEEN_FROM = 0.25
"""Of that share. The move's own frame is already the busiest."""
COIN_SIZE = 130
_MOST_COINS_FLOWN = 6


@dataclass
class Turn:
    board: BoardView
    flight_layer: Node
    announcer: Announcer
    tuning: TrayTuning
    hud: Hud
    rack: Rack
    coins_won: int

    def beats(self, events: Iterable[Event]) -> Iterator[Beat]:
        for event in events:
            match event:
                case Swapped():
                    yield swap_beat(self.board, event)
                case Dropped():
                    yield self._drop(event.tile)
                case Cleared():
                    yield self._clear(event)
                case Fell():
                    yield fall_beat(self.board, event)
                case Rewound():
                    yield self._rewind(event)
                case Bought():
                    self.board.kit.audio.play("coin")
                    self.announcer.describe("tray.bought", food=food_name(self.board.kit, event.kind))
                case Ended():
                    yield self._end(event)

    def _drop(self, tile: Tile) -> Beat:
        beat = fall_beat(self.board, Fell((Fall(tile, from_row=-1, entry_row=0),)))
        beat.name = "drop"
        sound(beat.confirmation, self.board, "drop", at=tile.cell)
        beat.confirmation.at(0, self.hud.count_tiles)
        return beat

    def _clear(self, event: Cleared) -> Beat:
        board, kit = self.board, self.board.kit
        beat = Beat.timed("match", kit.motion.match)
        density = density_for(board, event.tiles)
        for tile in event.tiles:
            wind_up(beat.anticipation, board.views[tile.id])
            burst(beat.impact, board, tile, 0, density)
        beat.impact.at(0, self.hud.count_tiles)
        match_flash(beat.impact, board, event.tiles, event.number, 0.3)
        for tile in event.earned:
            self._earn(beat.impact, tile)
        return beat

    def _earn(self, timeline: Timeline, tile: Tile) -> None:
        """A spare rises out of its line, and flies to the rack."""
        board, rack, seconds = self.board, self.rack, 1.3 * self.board.kit.motion.flight
        timeline.effect(partial(Starburst, board.above, tile.cell, _GOLD, 1.3), 0, _GLOW_SECONDS)
        spray(timeline, board, "sparkle", tile.cell)
        sound(timeline, board, "made", at=tile.cell)
        ends = lambda: board.space.point_of(*tile.cell), lambda: rack.slots[tile.kind].bounds.centre
        flight = partial(Flight, self.flight_layer, board.pieces[tile.kind], *ends, board.space.size)
        timeline.effect(flight, 0, seconds)
        arrival = seconds * (not self.board.kit.reduced_motion)
        timeline.at(arrival, partial(rack.arrive, tile.kind))
        sound(timeline, board, "collect", arrival)

    def _rewind(self, event: Rewound) -> Beat:
        """Tiles glide back to where they were, those that were cleared grow again, and spares shrink away."""
        board = self.board
        beat = Beat("rewind", impact=self.tuning.rewind)
        before = {tile.id: tile for tile in board.tiles}
        for place, tile in enumerate(event.tiles):
            if was := before.pop(tile.id, None):
                if was.cell != tile.cell:
                    beat.impact.tween(partial(_glide, board.views[tile.id], was.cell, tile.cell))
            else:
                # They are made a few at a time, while there is still nothing of them to see.
                unseen = _UNSEEN_SHARE * beat.impact.seconds
                start = unseen * mix(_UNSEEN_FROM, 1, place / len(event.tiles))
                beat.impact.at(start, partial(self._put_unseen, tile))
                beat.impact.tween(partial(self._appear, tile), unseen)
        for spare in before.values():
            beat.impact.tween(partial(_fade_out, board.views[spare.id]))
            beat.confirmation.at(0, partial(board.take, spare))
        sound(beat.impact, board, "undo")
        beat.confirmation.at(0, self.hud.count_tiles)
        self.announcer.describe("tray.undone", count=len(event.tiles))
        return beat

    def _put_unseen(self, tile: Tile) -> None:
        self.board.put(tile).set_opacity(0)

    def _appear(self, tile: Tile, progress: float) -> None:
        view = self.board.views[tile.id]
        if self.board.kit.reduced_motion:
            view.set_opacity(progress)
        else:
            view.set_opacity(1)
            view.pose(overshoot(progress) if progress < 1 else 1)

    def _end(self, event: Ended) -> Beat:
        """A cleared tray sparkles from corner to corner. Then any coins fly to the purse."""
        board, kit, tuning = self.board, self.board.kit, self.tuning
        flown = min(self.coins_won, _MOST_COINS_FLOWN)
        paying = flown and (flown - 1) * tuning.coin_gap + kit.motion.flight
        beat = Beat(
            "ending",
            0 if event.left else _SWEEP_SECONDS,
            paying,
            tuning.before_result * (not event.left or flown > 0),
        )
        centre = (board.rows - 1) / 2, (board.columns - 1) / 2
        if not event.left:
            self.announcer.shout(beat.anticipation, kit.phrase("tray.spotless"))
            sound(beat.anticipation, board, "cheer")
            reach = 0.7 * max(board.rows, board.columns)
            beat.anticipation.effect(partial(Shockwave, board.above, centre, _GOLD, reach), 0, _SWEEP_SECONDS)
            spray(beat.anticipation, board, "petals", centre)
            for place in range(9):
                row, column = divmod(place, 3)
                spot = (row + 0.5) * board.rows / 3 - 0.5, (column + 0.5) * board.columns / 3 - 0.5
                start = _SWEEP_SECONDS * (row + column) / 6
                spray(beat.anticipation, board, "sparkle", spot, start)
        beat.impact.at(0, self.rack.empty)
        purse = self.hud.purse
        ends = lambda: board.space.point_of(*centre), lambda: purse.label.bounds.centre
        for coin in range(flown):
            start = coin * tuning.coin_gap
            flight = partial(Flight, self.flight_layer, "coin", *ends, COIN_SIZE)
            beat.impact.effect(flight, start, kit.motion.flight)
            total = purse.value + (coin + 1) * self.coins_won // flown
            beat.impact.at(start + kit.motion.flight, partial(purse.roll_to, total))
            sound(beat.impact, board, "coin", start + kit.motion.flight)
        return beat


def _fade_out(view: TileView, progress: float) -> None:
    view.set_opacity(1 - progress)


def _glide(view: TileView, start: Cell, end: Cell, progress: float) -> None:
    view.move_to(between(start, end, ease_in_out(progress)))

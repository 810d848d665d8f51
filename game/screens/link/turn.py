"""Turns a move's events into beats, which may overlap those of the move before."""

from collections.abc import Iterable, Sequence

from game.content.link.tuning import Timings
from game.flow.beats import fall_beat
from game.flow.director import Beat
from game.rules.events import Fell
from game.rules.grid import Tile
from game.rules.link import Ended, Event, Linked, Outcome, Rearranged
from game.screens.announcer import Announcer
from game.screens.link.beats import link_beat, rearrange_beat, time_up_beat, win_beat
from game.screens.link.board import LinkBoard
from game.screens.link.hud import Hud


class Turn:
    """Light and fading tiles overlap freely. What moves the board's own tiles ends at the next pick."""

    def __init__(self, board: LinkBoard, hud: Hud, announcer: Announcer, timings: Timings) -> None:
        self._board = board
        self._hud = hud
        self._announcer = announcer
        self._timings = timings
        self._moving: list[Beat] = []

    def moving(self, beat: Beat) -> Beat:
        self._moving.append(beat)
        return beat

    def finish_moving(self) -> None:
        """Puts every tile where the rules have it."""
        while self._moving:
            beat = self._moving.pop(0)
            for timeline in (beat.anticipation, beat.impact, beat.confirmation):
                timeline.finish()

    def beats(self, events: Sequence[Event], tiles: Iterable[Tile]) -> list[Beat]:
        """`tiles` are the board after them."""
        beats = []
        if any(isinstance(event, Linked | Rearranged | Ended) for event in events):
            self.finish_moving()
            beats = [self._beat(event) for event in events]
            self._board.follow(tiles)
        return beats

    def _beat(self, event: Event) -> Beat:
        kit, board, timings, announcer = self._board.kit, self._board, self._timings, self._announcer
        match event:
            case Linked():
                beat = link_beat(board, event, timings)
                if event.time_added:
                    self._hud.add_time(beat.impact, event.time_added)
                piece = kit.phrase(board.styles[event.first.kind].name)
                announcer.caption(
                    kit.phrase("link.linked", piece=piece, points=event.points, combo=event.combo)
                )
            case Fell():
                beat = self.moving(fall_beat(board, event))
            case Rearranged(asked=True):
                beat = self.moving(rearrange_beat(board, event, timings.rearrange))
                announcer.caption(kit.phrase("link.rearranged"))
            case Rearranged():
                beat = self.moving(rearrange_beat(board, event, timings.rearrange))
                announcer.banner(beat.anticipation, kit.phrase("link.stuck"), timings.banner)
            case Ended(Outcome.WON):
                beat = win_beat(board, timings.before_result)
                announcer.shout(beat.impact, kit.phrase("link.won"))
                announcer.caption(kit.phrase("link.won"))
            case _:
                beat = time_up_beat(board, timings.before_result)
                announcer.shout(beat.impact, kit.phrase("link.timed_out"))
                announcer.caption(kit.phrase("link.timed_out"))
        return beat

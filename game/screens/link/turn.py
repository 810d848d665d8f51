"""Turns a move's events into beats, which may overlap those of the move before."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.content.link.tuning import Timings
from game.flow.beats import fall_beat
from game.flow.director import Beat
from game.rules.events import Fell
from game.rules.grid import Tile
from game.rules.link import Ended, Event, Linked, Outcome, Rearranged
from game.screens.announcer import Announcer
from game.screens.link.beats import link_beat, rearrange_beat, slide_beat, time_up_beat, win_beat
from game.screens.link.board import LinkBoard
from game.screens.link.hud import Hud


@dataclass
class Turn:
    """Light and fading tiles overlap freely. What moves the board's own tiles ends at the next pick."""

    board: LinkBoard
    hud: Hud
    announcer: Announcer
    timings: Timings
    _moving: list[Beat] = field(default_factory=list)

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
            beats = [self._beat(self.board.orientation.event(event)) for event in events]
            self.board.follow(tiles)
        return beats

    def _beat(self, event: Event) -> Beat:
        kit, board, timings, announcer = self.board.kit, self.board, self.timings, self.announcer
        match event:
            case Linked():
                beat = link_beat(board, event, timings)
                if event.time_added:
                    self.hud.add_time(beat.impact, event.time_added)
                piece = kit.phrase(board.styles[event.first.kind].name)
                announcer.describe("link.linked", piece=piece, points=event.points, combo=event.combo)
            case Fell():
                beat = self.moving(
                    (slide_beat if board.orientation.is_transposed else fall_beat)(board, event)
                )
            case Rearranged(asked=True):
                beat = self.moving(rearrange_beat(board, event, timings.rearrange))
                announcer.describe("link.rearranged")
            case Rearranged():
                beat = self.moving(rearrange_beat(board, event, timings.rearrange))
                announcer.banner(beat.anticipation, kit.phrase("link.stuck"), timings.banner)
            case Ended(Outcome.WON):
                beat = win_beat(board, timings.before_result)
                announcer.shout(beat.impact, kit.phrase("link.won"))
                announcer.describe("link.won")
            case _:
                beat = time_up_beat(board, timings.before_result)
                announcer.shout(beat.impact, kit.phrase("link.timed_out"))
                announcer.describe("link.timed_out")
        return beat

"""Turns a move's events into beats, which may overlap those of the move before."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.flow.beats import fall_beat
from game.flow.director import Beat
from game.rules.events import Fell
from game.rules.link import Ended, Event, Linked, Outcome, Rearranged
from game.screens.link.beats import link_beat, rearrange_beat, time_up_beat, win_beat

if TYPE_CHECKING:
    from game.screens.link.screen import LinkScreen


class Turns:
    """Light and fading tiles overlap freely. What moves the board's own tiles ends at the next pick."""

    def __init__(self, screen: "LinkScreen") -> None:
        self._screen = screen
        self._moving: list[Beat] = []

    def moving(self, beat: Beat) -> Beat:
        self._moving.append(beat)
        return beat

    def hurry(self) -> None:
        """Puts every tile where the rules have it."""
        while self._moving:
            beat = self._moving.pop(0)
            for timeline in (beat.anticipation, beat.impact, beat.confirmation):
                timeline.finish()

    def beats(self, events: Sequence[Event]) -> list[Beat]:
        screen, beats = self._screen, []
        if any(isinstance(event, Linked | Rearranged | Ended) for event in events):
            self.hurry()
            beats = [self._beat(event) for event in events]
            screen.board.follow(screen.game.tiles)
        return beats

    def _beat(self, event: Event) -> Beat:
        screen = self._screen
        kit, board, timings = screen.kit, screen.board, screen.tuning.timings
        match event:
            case Linked():
                beat = link_beat(board, event, timings)
                if event.time_added:
                    screen.hud.add_time(beat.impact, event.time_added)
                piece = kit.phrase(board.styles[event.first.kind].name)
                screen.caption(kit.phrase("link.linked", piece=piece, points=event.points, combo=event.combo))
            case Fell():
                beat = self.moving(fall_beat(board, event))
            case Rearranged(asked=True):
                beat = self.moving(rearrange_beat(board, event, timings.rearrange))
                screen.caption(kit.phrase("link.rearranged"))
            case Rearranged():
                beat = self.moving(rearrange_beat(board, event, timings.rearrange))
                screen.tell(kit.phrase("link.stuck"))
            case Ended(Outcome.WON):
                beat = win_beat(board, timings.before_result)
                screen.shout(beat.impact, kit.phrase("link.won"))
                screen.caption(kit.phrase("link.won"))
            case _:
                beat = time_up_beat(board, timings.before_result)
                screen.shout(beat.impact, kit.phrase("link.timed_out"))
                screen.caption(kit.phrase("link.timed_out"))
        return beat

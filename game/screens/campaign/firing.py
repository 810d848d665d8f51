"""The blasts of one pass on a timeline: when each goes off, and so when each cell is reached."""

import math
from collections.abc import Callable, Collection, Sequence
from operator import mul

from game.content.campaign.tuning import BlastTimes
from game.flow.beats import outline_area
from game.flow.director import Beat
from game.rules.campaign import Blast, Special
from game.rules.grid import Cell
from game.screens.campaign.blasts import LOOKS, Arrival, BlastAnimation
from game.screens.campaign.board import CampaignBoard

_RICE_HOLDS_ON = 0.6
"""A Sticky Rice stays for this share of its blast."""
_UNCAUGHT_GAP = 0.07
"""Between specials that go off by themselves, as in a finale."""


class Firing:
    """It shows the blasts. Its owner then removes each tile at the time in `reached_at`."""

    def __init__(self, board: CampaignBoard, beat: Beat, times: BlastTimes, picked: Collection[Cell]) -> None:
        self.board = board
        self.beat = beat
        self.picked = picked
        self.reached_at: dict[Cell, float] = {}
        self.leaves_at: dict[Cell, float] = {}
        """For the tiles that fire, which may stay until well after they were reached."""
        self.carried_off: set[Cell] = set()
        """Where a tile does not burst, since an actor takes its place."""
        self._times = times

    def length_of(self, blast: Blast) -> float:
        name = "popper" if "POPPER" in blast.effect.name else blast.effect.name.lower()
        seconds: float = getattr(self._times, name)
        return seconds

    def fire(
        self,
        blast: Blast,
        start: float,
        seconds: float,
        look: Callable[[BlastAnimation], Arrival] | None = None,
    ) -> BlastAnimation:
        beat, source = self.beat, blast.source.cell
        animation = BlastAnimation(self.board, beat.impact, blast, start, seconds, self.picked)
        arrival = (look or LOOKS[blast.effect])(animation)
        outline_area(beat.anticipation, self.board, blast.area, start, beat.anticipation.seconds + seconds)
        for cell in blast.area:
            self.reached_at[cell] = min(arrival(cell), self.reached_at.get(cell, math.inf))
        holds_on = blast.effect is Special.STICKY_RICE and look is None
        self.leaves_at.setdefault(source, animation.at(_RICE_HOLDS_ON * holds_on))
        if blast.effect is Special.DRAGON_FLY:
            self.carried_off.add(source)
        beat.impact.seconds = max(beat.impact.seconds, animation.at(1))
        return animation

    def in_turn(self, blasts: Sequence[Blast]) -> None:
        """One after another, hurried to fit the longest time."""
        times, lengths = self._times, [self.length_of(blast) for blast in blasts]
        # A Dragon Fly hits at the very end of its flight, and what it leads must wait for that.
        shares = [1 if blast.effect is Special.DRAGON_FLY else times.next_starts_at for blast in blasts]
        haste = min(1, times.longest / (sum(map(mul, lengths[:-1], shares)) + lengths[-1]))
        start = 0.0
        for blast, length, share in zip(blasts, lengths, shares, strict=True):
            start = self.fire(blast, start, haste * length).at(share)

    def chain(self, blasts: Sequence[Blast]) -> None:
        """Each goes off when a blast reaches it, and faster than that one, so that a chain stays short."""
        haste = dict.fromkeys(self.reached_at, self.board.tuning.chain_speed_up)
        for number, blast in enumerate(blasts):
            own = haste.get(blast.source.cell, 1)
            start = self.reached_at.get(blast.source.cell, number * _UNCAUGHT_GAP)
            self.fire(blast, start, own * self.length_of(blast))
            haste = dict.fromkeys(blast.area, own * self.board.tuning.chain_speed_up) | haste

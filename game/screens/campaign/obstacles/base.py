"""What an obstacle's view does. The turn calls only this, and never asks which obstacle it has."""

import math
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from game.content.ui.motion import Phases
from game.flow.beats import burst, sound
from game.flow.director import Beat
from game.rules.campaign import CampaignGame, Damage, Delivered, Grown, Moved
from game.rules.grid import Cell
from game.scene.effects import Place
from game.scene.particles import emit_particles
from game.scene.tile import TileView
from game.scene.timeline import Timeline
from game.screens.campaign.board import CampaignBoard

Collect = Callable[[Timeline, int, Place, float], None]
"""Tells the goals of one more of a kind: from that place, at that time of the timeline."""


class ObstacleView:
    """By default it is a tile that trembles and then bursts, to the sound of its name."""

    name: ClassVar[str]
    icon: ClassVar[str | None] = None
    """The model of its goal, if that is not named after the goal."""
    props: ClassVar[tuple[str, ...]] = ()
    """The other models that it shows."""

    def __init__(self, board: CampaignBoard, game: CampaignGame) -> None:
        """The board has no tiles yet."""
        self.board = board
        board.props += self.props

    @property
    def times(self) -> Phases:
        return self.board.tuning.obstacles[self.name]

    def anticipate(self, timeline: Timeline, damage: Damage, start: float, seconds: float) -> None:
        if view := self.board.view_at(damage.cell):
            timeline.flourish(partial(tremble, view), start, seconds)

    def hit(self, timeline: Timeline, damage: Damage, start: float) -> None:
        sound(timeline, self.board, self.name, start, at=damage.cell)
        if damage.before:
            burst(timeline, self.board, damage.before, start)

    def act(self, event: Delivered | Moved | Grown, collect: Collect) -> Beat:
        """For one that is delivered, moves pieces or grows."""
        raise NotImplementedError

    def rest(self, game: CampaignGame) -> None:
        """The turn is over, or the game has just been shown."""

    def throw_sprays(self, timeline: Timeline, piece: str, cell: Cell, start: float) -> None:
        emit_particles(timeline, self.board.above, cell, self.board.kit.pieces.pieces[piece].sprays, start)


def tremble(view: TileView, progress: float) -> None:
    """It ends at rest, since the tile may outlast the hit."""
    swell = math.sin(math.pi * progress)
    view.pose(1 + 0.12 * swell, squash=0.12 * swell, turn=7 * swell * math.sin(progress * 4 * math.pi))

"""A scooter hops, turns towards the nearer side, and leaves on its back wheel."""

import math
from functools import partial

from game.content.campaign.tuning import CampaignTuning
from game.flow.beats import sound
from game.rules.campaign import Damage
from game.rules.grid import Cell
from game.scene.batch_layer import DEBRIS_ORDER
from game.scene.board import BoardView
from game.scene.easing import arch, clamp, ease_in, ease_in_out, mix
from game.scene.effects import Effect, Place
from game.scene.particles import emit_particles
from game.scene.timeline import Timeline
from game.screens.campaign.obstacles.base import ObstacleView


class ScooterView(ObstacleView):
    name = "scooter"

    def hit(self, timeline: Timeline, damage: Damage, start: float) -> None:
        board, cell = self.board, damage.cell
        seconds = board.kit.library.tuning(CampaignTuning).scooter
        if damage.before:
            timeline.at(start, partial(board.take, damage.before))
        timeline.effect(partial(Scooter, board, cell), start, seconds, decorative=False)
        backwards = math.pi if Scooter.side(board, cell) > 0 else 0
        for share in (0.1, 0.35, 0.5, 0.62):
            row, column = Scooter.place_at(board, cell, share)
            exhaust, at = board.kit.pieces.sprays["exhaust"], start + share * seconds
            emit_particles(
                timeline, board.above, (row + 0.25, column), exhaust, at, heading=backwards, spread=1
            )
        sound(timeline, board, "scooter", start, at=cell)


class Scooter(Effect):
    REVVING = 0.3

    def __init__(self, board: BoardView, cell: Cell) -> None:
        super().__init__(board.above, cell)
        self.raise_to(DEBRIS_ORDER + 1)
        self._board = board
        self._cell = cell
        self._model = self.kit.art.model("scooter", self.path)

    @classmethod
    def place_at(cls, board: BoardView, cell: Cell, progress: float) -> Place:
        driven = ease_in(clamp((progress - cls.REVVING) / (1 - cls.REVVING)))
        return cell.row + 0.3 * driven, cell.column + cls.side(board, cell) * 7 * driven

    @staticmethod
    def side(board: BoardView, cell: Cell) -> int:
        return 1 if 2 * cell.column >= board.columns - 1 else -1

    def show(self, progress: float) -> None:
        if self.kit.reduced_motion:
            self.path.set_alpha_scale(clamp(1 - 3 * progress))
            return
        side, revved = self.side(self._board, self._cell), clamp(progress / self.REVVING)
        row, column = self.place_at(self._board, self._cell, progress)
        self.move_to((row - 0.3 * arch(revved) + 0.015 * math.sin(progress * 90), column))
        self.path.set_scale(mix(1, 1.35, revved))
        self.path.set_r(-side * 18 * arch(clamp((progress - self.REVVING) / (1 - self.REVVING)) ** 0.6))
        self._model.set_h(ease_in_out(revved) * (15 if side > 0 else -130))
        self.path.set_alpha_scale(clamp(7 * (1 - progress)))

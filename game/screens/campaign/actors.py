"""Pieces that leave their cells. Those that turn in depth are live meshes."""

import math

from game.flow.beats import between
from game.rules.grid import Cell
from game.scene.batch_layer import DEBRIS_ORDER
from game.scene.board import BoardView
from game.scene.easing import arch, clamp, ease_in, ease_in_out, mix
from game.scene.effects import Effect, Place
from game.scene.sprite import Sprite


class Rocket(Effect):
    def __init__(self, board: BoardView, piece: str, start: Place, end: Place) -> None:
        super().__init__(board.above, start)
        self.raise_to(DEBRIS_ORDER + 1)
        self._ends = start, end
        sprite = self.add(Sprite(self.kit, piece))
        sprite.set_size(1.1, board.cell_pixels)
        sprite.set_aura((1, 0.9, 0.6, 0.6))

    def show(self, progress: float) -> None:
        self.move_to(between(*self._ends, progress))
        self.path.set_alpha_scale(clamp(6 * (1 - progress)))


class DragonFly(Effect):
    def __init__(self, board: BoardView, start: Cell, target: Cell) -> None:
        super().__init__(board.above, start)
        self.raise_to(DEBRIS_ORDER + 1)
        self._board = board
        self._ends = start, target
        self._model = self.kit.art.model("dragon_fly", self.path)
        self._wings = [self._model.find(f"**/wing_{side}") for side in ("left", "right")]

    @staticmethod
    def place_at(board: BoardView, start: Place, target: Place, progress: float) -> Place:
        """It swings out towards the middle of the board, so that even a short hop is a flight."""
        share = ease_in_out(progress)
        row, column = between(start, target, share)
        length = max(math.dist(start, target), 1)
        down, right = (target[1] - start[1]) / length, (start[0] - target[0]) / length
        middle = between(start, target, 0.5)
        inward = down * (board.rows / 2 - middle[0]) + right * (board.columns / 2 - middle[1])
        swing = math.copysign(1.5, inward) * arch(share)
        return row + down * swing, column + right * swing

    def show(self, progress: float) -> None:
        behind, ahead = (self.place_at(self._board, *self._ends, clamp(progress + t)) for t in (-0.02, 0.02))
        heading = math.degrees(math.atan2(ahead[1] - behind[1], behind[0] - ahead[0]))
        self.move_to(between(behind, ahead, progress))
        self.path.set_r(heading * clamp(6 * progress))
        self.path.set_scale(1.1 + 0.7 * arch(progress))
        self._model.set_h(25 * math.sin(progress * math.tau))
        for side, wing in zip((1, -1), self._wings, strict=True):
            wing.set_h(side * 42 * math.sin(progress * 38))


class Scooter(Effect):
    """It hops, turns towards the nearer side, and leaves on its back wheel."""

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

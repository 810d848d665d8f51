"""Pieces that leave their cells. Those that turn in depth are live meshes."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.flow.beats import between
from game.rules.grid import Cell
from game.scene.batch_layer import DEBRIS_ORDER
from game.scene.board import BoardView
from game.scene.easing import arch, clamp, ease_in_out
from game.scene.effects import Effect, Place
from game.scene.render.lighting import Colour
from game.scene.sprite import NO_AURA, Sprite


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
    def __init__(self, board: BoardView, start: Cell, target: Cell, cargo: str | None = None) -> None:
        super().__init__(board.above, start)
        self.raise_to(DEBRIS_ORDER + 1)
        self._board = board
        self._ends = start, target
        if cargo:
            sprite = self.add(Sprite(self.kit, cargo))
            sprite.set_size(0.8, board.cell_pixels)
            sprite.set_aura((1, 0.9, 0.6, 0.7))
            sprite.path.set_z(-0.42)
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


class Pose(NamedTuple):
    place: Place
    scale: float = 1
    turn: float = 0
    """In degrees, clockwise."""
    opacity: float = 1


class Prop(Effect):
    """A model over the board, wherever `pose_at` says for each progress."""

    def __init__(
        self,
        board: BoardView,
        model: str,
        pose_at: Callable[[float], Pose],
        aura: Colour = NO_AURA,
        size: float = 1,
    ) -> None:
        """`size` is the largest that it gets, in cells, so that it is sharp then."""
        super().__init__(board.above, (0, 0))
        self.raise_to(DEBRIS_ORDER + 1)
        self._pose_at = pose_at
        sprite = self.add(Sprite(self.kit, model))
        sprite.set_size(1, size * board.cell_pixels)
        sprite.set_aura(aura)

    def show(self, progress: float) -> None:
        place, scale, turn, opacity = self._pose_at(progress)
        self.move_to(place)
        self.path.set_scale(max(scale, 0.001))
        self.path.set_r(turn)
        self.path.set_alpha_scale(opacity)


def tossed(start: Place, side: float, turns: float, scale: float, progress: float) -> Pose:
    """Thrown up and `side` cells aside, it falls and fades."""
    row = start[0] - 3.2 * progress + 4.6 * progress**2
    return Pose((row, start[1] + side * progress), scale, 360 * turns * progress, clamp(4 * (1 - progress)))

"""Lanes of river water. After each turn they carry their pieces one cell along, the last to the first."""

from game.rules.board import Board, bit
from game.rules.campaign.obstacles.base import Obstacle, Shift
from game.rules.campaign.setup import Lane, Setup

CURRENT = -80


def is_ring(lane: Lane) -> bool:
    return len(lane) > 2 and lane[-1].is_beside(lane[0])


class Current(Obstacle):
    name = "current"
    goal = CURRENT
    goal_name = None

    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, board)
        lanes = [[board.grid.index(cell) for cell in lane] for lane in setup.currents]
        self._shift = Shift(
            tuple(step for lane in lanes for step in zip(lane, lane[1:] + lane[:1], strict=True))
        )
        self._cells = sum(bit(index) for lane in lanes for index in lane)

    @classmethod
    def is_in(cls, setup: Setup) -> bool:
        return bool(setup.currents)

    def cells(self) -> int:
        return self._cells

    def end_turn(self, fixed: int, *, was_hit: bool) -> Shift:
        return self._shift

"""Water flows along each lane. What leaves an open lane dives, and surfaces at its start."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from game.flow.beats import between, sound, spray
from game.flow.director import Beat
from game.rules.campaign import CampaignGame, Delivered, Grown, Moved, Step
from game.rules.campaign.obstacles.current import is_ring
from game.rules.campaign.setup import Lane
from game.rules.grid import Cell
from game.scene.batch_layer import BatchItem
from game.scene.easing import arch, ease_in_out
from game.scene.effects import Place
from game.scene.render.batch import RECORD, UNCLIPPED, VERTEX, WHITE, Light, Material, Shape
from game.scene.tile import Depth, TileView
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.decals import Arrow
from game.screens.campaign.obstacles.base import Collect, ObstacleView

Direction = tuple[int, int]

_WATER = Material("water", "water")
_LIGHT = Light(0.5, ambient=0.5, lanterns=0.3)
_HALF_WIDTH = 0.5
_BEND_STEPS = 6
_OVER_A_LAMP = 0.5
"""The water is this much clearer there."""
_ARROW = (0.9, 0.98, 1.0, 1.0)
_DIVE = 0.55


class CurrentView(ObstacleView):
    name = "current"

    def __init__(self, board: CampaignBoard, game: CampaignGame) -> None:
        super().__init__(board, game)
        self._lanes = game.setup.currents
        self._water = _Water(board, self._lanes)
        for lane in self._lanes:
            for cell, _, (down, right) in _flow(lane)[: None if is_ring(lane) else -1]:
                Arrow(board, (cell.row + down / 2, cell.column + right / 2), (down, right), _ARROW)

    def act(self, event: Delivered | Moved | Grown, collect: Collect) -> Beat:
        assert isinstance(event, Moved)
        board, beat, water = self.board, Beat.timed("current", self.times), self._water
        dives = {
            lane[-1]: (_flow(lane)[-1][2], _flow(lane)[0][1]) for lane in self._lanes if not is_ring(lane)
        }
        for step in event.steps:
            view = board.views[step.tile.id]
            beat.anticipation.flourish(partial(_bob, view))
            if step.origin in dives:
                beat.impact.tween(partial(_dive, view, step, *dives[step.origin]))
                spray(beat.impact, board, "splash", step.origin, 0.3 * beat.impact.seconds)
                spray(beat.impact, board, "splash", step.tile.cell, 0.6 * beat.impact.seconds)
            else:
                beat.impact.tween(partial(_drift, view, step))
        beat.impact.flourish(water.surge)
        sound(beat.anticipation, board, self.name)
        return beat


class _Water(BatchItem):
    def __init__(self, board: CampaignBoard, lanes: tuple[Lane, ...]) -> None:
        super().__init__(board.floor)
        self._board, self._lanes = board, lanes
        self._surge = 0.0

    def surge(self, progress: float) -> None:
        """The ripples run one cell further, which looks the same at the end as at the start."""
        self._surge = ease_in_out(progress)
        self.invalidate()

    def make_shapes(self) -> list[tuple[int, Shape]]:
        red, green, blue, alpha = self._board.tuning.water
        vertices = []
        for lane in self._lanes:
            for number, (cell, entering, leaving) in enumerate(_flow(lane)):
                colour = red, green, blue, alpha * (_OVER_A_LAMP if cell in self._board.lights else 1)
                for (along, *banks), (further, *next_banks) in pairwise(
                    _cross_sections(cell, entering, leaving)
                ):
                    corners = (
                        (banks[0], along, -1),
                        (next_banks[0], further, -1),
                        (next_banks[1], further, 1),
                        (banks[1], along, 1),
                    )
                    vertices += [
                        VERTEX.pack(x, -row, number + u, v, *colour, *_LIGHT) for (row, x), u, v in corners
                    ]
        return [(Depth.BODY, Shape(_WATER, b"".join(vertices)))]

    def record(self) -> bytes:
        return RECORD.pack(1, 0, 0, 1, 0, 0, 0, UNCLIPPED, *WHITE, self._surge, 0, 0, 0)


def _flow(lane: Lane) -> list[tuple[Cell, Direction, Direction]]:
    """Each cell, with the directions in which the water enters and leaves it."""
    cells = (*lane, lane[0]) if is_ring(lane) else lane
    steps = [(to.row - at.row, to.column - at.column) for at, to in pairwise(cells)]
    steps = [steps[-1], *steps] if is_ring(lane) else [steps[0], *steps, steps[-1]]
    return [(cell, *turn) for cell, turn in zip(lane, pairwise(steps), strict=True)]


def _cross_sections(
    cell: Cell, entering: Direction, leaving: Direction
) -> Iterator[tuple[float, Place, Place]]:
    """How far through the cell each lies, and its two banks. A bend is a quarter of a circle."""
    steps = 1 if entering == leaving else _BEND_STEPS
    for share in (step / steps for step in range(steps + 1)):
        cos, sin = math.cos(share * math.pi / 2), math.sin(share * math.pi / 2)
        pairs = list(zip(entering, leaving, strict=True))
        if entering == leaving:
            offset, heading = [(share - 0.5) * way for way in entering], [float(way) for way in entering]
        else:
            offset = [(into * (sin - 1) + out * (1 - cos)) / 2 for into, out in pairs]
            heading = [into * cos + out * sin for into, out in pairs]
        row, column = cell.row + offset[0], cell.column + offset[1]
        down, right = _HALF_WIDTH * heading[1], -_HALF_WIDTH * heading[0]
        yield share, (row - down, column - right), (row + down, column + right)


def _bob(view: TileView, progress: float) -> None:
    view.pose(lift=0.05 * arch(progress), turn=-4 * arch(progress))


def _drift(view: TileView, step: Step, progress: float) -> None:
    view.move_to(between(step.origin, step.tile.cell, ease_in_out(progress)))


def _dive(view: TileView, step: Step, leaving: Direction, entering: Direction, progress: float) -> None:
    depth = 1 - abs(2 * ease_in_out(progress) - 1)
    cell, (down, right), reach = (
        (step.origin, leaving, _DIVE) if progress < 0.5 else (step.tile.cell, entering, -_DIVE)
    )
    view.move_to((cell.row + down * reach * depth, cell.column + right * reach * depth))
    view.pose(1 - depth)

"""Shows a chain as it is traced: its ribbon, the gift that it will leave, and the area that it will clear."""

import math
from itertools import pairwise

from game.flow.beats import between
from game.rules.grid import Cell
from game.rules.scoops import Gift, ScoopsGame
from game.rules.scoops.pieces import PIECE_NAMES, is_gift
from game.scene.board import BoardView, Layer
from game.scene.easing import arch, mix, overshoot, wobble
from game.scene.effects import Effect, Place
from game.scene.node import Node
from game.scene.render.art import unit_quad
from game.scene.render.batch import WHITE
from game.scene.render.lighting import Colour
from game.scene.sprite import Sprite
from game.scene.tile import TileView
from game.scene.viewport import Box
from game.scene.widgets.badge import Badge
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.scoops.board import Chain

_WIDTH = 0.2
_LOOSE_REACH = 0.85
_LIFTED = 1.12
_SPRING_SECONDS = 0.2
_DIMMED = (0.45, 0.45, 0.55, 1.0)
_TAG_UNITS = 100
_TAG_GIFT = 0.64
"""In cells. The tag sits on a corner of the tip, where it hides no neighbour's emblem."""


class _Strand(Effect):
    def __init__(self, parent: Node) -> None:
        super().__init__(parent, (0, 0))
        self._quad = unit_quad(self.path, "scoops_ribbon")

    def stretch(self, start: Place, end: Place, colour: Colour, width: float = _WIDTH) -> None:
        length = math.dist(start, end)
        self.move_to(between(start, end, 0.5))
        self.path.set_r(math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])))
        self._quad.set_scale(length + 2 * width, 1, 2 * width)
        self._quad.set_shader_inputs(strand=(length, width), colour=colour)


class Tag(Effect):
    """The chain's length and, once it is long enough, its gift."""

    def __init__(self, board: BoardView, tip: Cell, length: int, gift: Gift | None) -> None:
        super().__init__(board.above, (tip.row - 0.48, tip.column + 0.48))
        self.gift = gift
        self.path.set_scale(1 / _TAG_UNITS)
        count = Box(0, 0, 42, 42)
        if gift:
            self.add(Plate(self.kit, "scoops_tag")).arrange(Box(0, 0, 74, 74))
            sprite = self.add(Sprite(self.kit, PIECE_NAMES[gift]))
            sprite.set_size(_TAG_GIFT * _TAG_UNITS, board.cell_pixels)
            count = Box(-36, 20, 36, 36)
        self.add(Badge("scoops_count", Label(self.kit, str(length), "scoops_count"), 1)).arrange(count)
        self.tween("spring", _SPRING_SECONDS, self.show)

    def show(self, progress: float) -> None:
        self.path.set_scale(mix(0.6, 1, overshoot(progress)) / _TAG_UNITS)


class Ribbon(Node):
    def __init__(self, board: BoardView, game: ScoopsGame) -> None:
        super().__init__(board.kit)
        self.tag: Tag | None = None
        self._board = board
        self._game = game
        self._chain: Chain = ()
        self._lifted: list[TileView] = []
        self._strands = Layer(board.above)
        self._loose = _Strand(board.above)
        self._loose.shown = False

    def show(self, chain: Chain) -> None:
        self._chain = chain
        views = [self._view_at(cell) for cell in chain]
        for view in set(self._lifted) - set(views):
            view.layer.clean_up(f"spring {view.id}")
            view.reset_look()
        for view in set(views) - set(self._lifted):
            _lift(view)
        self._lifted = views

        self._strands.clear()
        for start, end in pairwise(chain):
            _Strand(self._strands).stretch(start, end, views[0].look.colour)
        self.reach_for(None)
        if self.tag:
            self.tag.remove()
        self.tag = None
        if len(chain) > 1 and not is_gift(views[0].kind):
            self.tag = Tag(self._board, chain[-1], len(chain), self._game.setup.gift_for(len(chain)))
        self.preview(None)

    def reach_for(self, finger: Place | None = None) -> None:
        """The loose end follows the pointer a little way."""
        self._loose.shown = bool(finger and self._chain)
        if finger and self._chain:
            tip = self._chain[-1]
            share = _LOOSE_REACH / max(math.dist(tip, finger), _LOOSE_REACH)
            self._loose.stretch(tip, between(tip, finger, share), self._lifted[0].look.colour, 0.7 * _WIDTH)

    def preview(self, pointed: Cell | None) -> None:
        """Dims what the chain cannot reach. Marks the area of a gift, or of its pair with `pointed`."""
        board, game, chain = self._board, self._game, self._chain
        kind = game.tile_at(chain[0]).kind if chain else None
        area: Chain = ()
        later: list[Cell] = []
        if kind and is_gift(kind):
            if pointed and game.can_join(chain, pointed):
                chain = (*chain, pointed)
            area = game.cells_cleared_by(chain)
            waves = game.setup.waves_of(tuple(Gift(game.tile_at(cell).kind) for cell in chain))[1:]
            later = [cell for cell in board.cells if any(wave.covers(chain[-1], cell) for wave in waves)]
        board.mark("scoops_area", area)
        board.mark("scoops_later", later)
        for view in board.views.values():
            if kind is None or view.kind == kind or (area and (is_gift(view.kind) or view.cell in area)):
                view.set_tint(WHITE)
            else:
                view.set_tint(_DIMMED)

    def _view_at(self, cell: Cell) -> TileView:
        return self._board.views[self._game.tile_at(cell).id]


def _lift(view: TileView) -> None:
    def spring(progress: float) -> None:
        view.pose(_LIFTED + 0.14 * arch(progress), squash=0.14 * wobble(progress, 1))

    view.set_raised(True)
    view.set_aura((*view.look.colour[:3], 0.75))
    view.layer.tween(f"spring {view.id}", _SPRING_SECONDS, spring)

"""The campaign's board, showing a draft. Every cell of its rectangle can be painted, voids too."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.campaign.draft import Draft
from game.content.campaign.lanes import ARROWS
from game.content.campaign.names import FOODS
from game.content.campaign.setup_file import EQUAL_WEIGHTS
from game.content.campaign.workshop_tuning import WorkshopTuning
from game.rules.campaign import CampaignGame
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.grid import EMPTY, VOID, Cell, Tile, cells_of
from game.scene.kit import Kit, Phrase
from game.scene.render.batch import WHITE
from game.scene.signals import Signal
from game.scene.tile import Depth
from game.scene.viewport import Box
from game.scene.widgets.mosaic import Mosaic
from game.screens.announcer import cell_phrase, joined
from game.screens.board_reader import step_name
from game.screens.campaign.board import CampaignBoard, blended
from game.screens.campaign.decals import Arrow, Decal
from game.screens.campaign.obstacles import views_for
from game.screens.campaign.reader import overlays_on

_FEWEST_ACROSS = 4
_UNPAINTED = {VOID: "workshop.brush_void", EMPTY: "workshop.brush_cell"}


class DraftBoard(CampaignBoard):
    def __init__(self, kit: Kit, draft: Draft) -> None:
        super().__init__(kit, draft.setup)
        self.wheel_turned: Signal[int] = Signal()
        self.pieces = PIECE_NAMES
        self._voids: list[Cell] | None = None
        self._heat = self.below.add(Mosaic(kit, [[None]]))

    def show(self, draft: Draft) -> bool:
        """Returns whether its outline has changed."""
        setup = draft.setup
        voids = [cell for cell, piece in cells_of(setup.board) if piece == VOID]
        size = len(setup.board), len(setup.board[0])
        if is_reshaped := (voids, size) != (self._voids, (self.rows, self.columns)):
            self._voids = voids
            self.set_shape(setup.board)
            self.cells = frozenset(cell for cell, _ in cells_of(setup.board))
        for item in (*self.floor.items, *self.tile_layer.items):
            item.remove()
        self.views, self.overlays, self.lights, self.props = {}, {}, {}, []
        self._game = CampaignGame(replace(setup, goals={}, weights=EQUAL_WEIGHTS), 0, as_it_stands=True)
        views_for(self, self._game)
        self._put_tiles(draft)
        for cell, arrow in {} if setup.currents else draft.arrows.items():  # A broken lane has no water.
            Arrow(self, cell, ARROWS[arrow], WHITE)
        self.mark("void", voids)
        if is_reshaped and self.box.width:
            self.arrange()
        return is_reshaped

    def read(self, draft: Draft, cell: Cell) -> Phrase:
        """A cell of the draft that is on show, in words."""
        kit, piece = self.kit, draft.setup.board[cell.row][cell.column]
        name = kit.phrase(_UNPAINTED.get(piece) or f"pieces.{PIECE_NAMES[piece]}")
        parts = [name, *overlays_on(kit, self._game, cell)]
        if cell in draft.arrows and not draft.setup.currents:  # A broken lane.
            way = step_name(kit, cell, cell.step(*ARROWS[draft.arrows[cell]]))
            parts.append(joined([kit.phrase("pieces.current"), kit.phrase("speech.flows", way=way)]))
        return cell_phrase(self, joined(parts, ", "), cell)

    def show_heat(self, clears: Mapping[Cell, int] | None) -> None:
        cold, warm, hot = self.kit.library.tuning(WorkshopTuning).heat
        self._heat.shown = bool(clears)
        if clears:
            most, colours = max(clears.values()), {}
            for cell in self.cells.difference(self._voids or ()):
                heat = 2 * clears.get(cell, 0) / most
                colours[cell] = (
                    *(blended(cold, warm, heat) if heat < 1 else blended(warm, hot, heat - 1))[:3],
                    warm[3],
                )
            self._heat.rows = [
                [colours.get(Cell(row, at)) for at in range(self.columns)] for row in range(self.rows)
            ]
            side = max(self.rows, self.columns, _FEWEST_ACROSS)
            self._heat.arrange(Box((self.columns - 1) / 2, (self.rows - 1) / 2, side, side))

    def scroll(self, steps: int) -> None:
        self.wheel_turned.emit(steps)

    def _put_tiles(self, draft: Draft) -> None:
        """A faint food stands for a cell that is drawn at random. They are laid so that none match."""
        foods = list(draft.setup.weights) or FOODS
        opacity = self.kit.library.tuning(WorkshopTuning).random_tile_opacity
        for number, (cell, piece) in enumerate(cells_of(draft.setup.board)):
            if piece == EMPTY:
                if overlay := self.overlays.pop(cell, None):  # It must not fade with its food.
                    Decal(self.tile_layer, cell, overlay, self.cell_pixels, Depth.OVER)
                self.put(Tile(number, foods[(2 * cell.row + cell.column) % len(foods)], cell)).set_opacity(
                    opacity
                )
            elif piece != VOID:
                self.put(Tile(number, piece, cell))

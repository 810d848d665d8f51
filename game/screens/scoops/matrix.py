"""The table of combinations. Any cell plays its own on a real board, by the real rules."""

from collections.abc import Iterator
from functools import partial

from game.content.scoops.level import CLASSIC, LevelFile, setup_of
from game.content.scoops.tuning import ScoopsTuning
from game.flow.director import Beat, Director, Policy
from game.flow.screen import Overlay
from game.rules.events import Fell
from game.rules.grid import Cell
from game.rules.scoops import Cleared, Gift, ScoopsGame, Serve, Setup
from game.rules.scoops.pieces import PIECE_NAMES
from game.scene.board import BoardView
from game.scene.description import Description
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.sprite import DAYLIGHT, Sprite
from game.scene.viewport import Box, CellSpace
from game.scene.widgets.button import Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.scoops.beats import wave_beat
from game.screens.scoops.blasts import cells_reached, tier_of
from game.screens.scoops.board import CASE
from game.screens.scoops.names import area_of, names_of
from game.screens.scoops.ribbon import Ribbon

Pair = tuple[Gift, Gift]
_AIM_SECONDS = 0.8
_BETWEEN_WAVES = 0.25
_SEED = 7


def classic_setup(kit: Kit) -> Setup:
    return setup_of(kit.library.get(LevelFile.load, CLASSIC), kit.library.tuning(ScoopsTuning))


class _DemoBoard(BoardView):
    TAKES_INPUT = False


class _Entry(Pressable):
    """Says how many scoops its pair clears."""

    def __init__(self, kit: Kit, setup: Setup, pair: Pair) -> None:
        super().__init__(kit)
        self._plate = self.face.add(Plate(kit, f"scoops_tier_{tier_of(setup, pair)}"))
        self.mark = self.face.add(Plate(kit, "scoops_chosen"))
        self._label = self.face.add(Label(kit, str(cells_reached(setup, pair)), "button"))
        self._name = names_of(kit, pair)

    def describe(self) -> Description:
        return Description(self._name(), "button", self._label.text)

    def fit(self) -> None:
        super().fit()
        self._plate.box = self.mark.box = Box(0, 0, self.box.width, self.box.height)
        self._label.box = Box(0, 0, 0.8 * self.box.width, 0.8 * self.box.height)


class _Table(Node):
    def __init__(self, kit: Kit, setup: Setup) -> None:
        super().__init__(kit)
        self.entries: dict[Pair, _Entry] = {}
        self._places: dict[Node, Cell] = {}
        for row, first in enumerate(Gift, start=1):
            for place in (Cell(row, 0), Cell(0, row)):
                self._places[self.add(Sprite(kit, PIECE_NAMES[first]))] = place
            for column, second in enumerate(Gift, start=1):
                entry = self.entries[first, second] = self.add(_Entry(kit, setup, (first, second)))
                self._places[entry] = Cell(row, column)

    def fit(self) -> None:
        self.fill_parent()
        side = len(Gift) + 1
        space = CellSpace.fitted(self.box, side, side, margin=0, largest=self.box.height)
        for node, place in self._places.items():
            node.box = Box(*space.point_of(*place), 0.9 * space.size, 0.9 * space.size)


class MatrixOverlay(Overlay):
    LAYOUT = "scoops_matrix"
    pair = Gift.LINE, Gift.BOMB

    def wire(self) -> None:
        self._setup = classic_setup(self.kit)
        self.director = self.add(Director(self.kit, Policy.FINISH))
        self.entries = self.find("matrix", Node).add(_Table(self.kit, self._setup)).entries
        for pair, entry in self.entries.items():
            self.listen(entry.activated, partial(self.play, pair))
        self.button("close", self.back)
        self.focus.give_to(self.entries[self.pair])
        self._lay_out()

    def enter(self) -> None:
        super().enter()
        self.director.play(self._beats())

    def play(self, pair: Pair) -> None:
        self.director.accepts_move()
        self.pair = pair
        self._lay_out()
        self.find("board", Node).arrange()
        self.director.play(self._beats())

    def _lay_out(self) -> None:
        kit, setup, holder = self.kit, self._setup, self.find("board", Node)
        centre = Cell((setup.rows - 1) // 2, (setup.columns - 1) // 2)
        self._chain = centre.step(0, -1), centre
        rows = [list(row) for row in ScoopsGame(setup, _SEED).rows]
        for cell, gift in zip(self._chain, self.pair, strict=True):
            rows[cell.row][cell.column] = gift
        self.game = ScoopsGame(setup, _SEED, board=tuple(map(tuple, rows)))
        holder.clear()
        self.showcase = holder.add(_DemoBoard(kit, self.game.rows, PIECE_NAMES, CASE))
        self.showcase.tile_layer.path.set_shader_input(
            "ambient", (DAYLIGHT.constant,) * 3
        )  # No lantern lights it here.
        self.showcase.fill(self.game.tiles)
        self.label("pair").set_text(names_of(kit, self.pair))
        self.label("effect").set_text(
            kit.phrase("scoops.clears", area=area_of(kit, setup.waves_of(self.pair)))
        )
        for pair, entry in self.entries.items():
            entry.mark.shown = pair == self.pair

    def _beats(self) -> Iterator[Beat]:
        board, feel = self.showcase, self.kit.library.tuning(ScoopsTuning).feel
        ribbon = board.add(Ribbon(board, self.game))
        ribbon.show(self._chain)
        yield Beat("aim", _AIM_SECONDS)
        ribbon.show(())
        events = self.game.play(Serve(0, self._chain))
        waves = (event for event in events if isinstance(event, Cleared))
        for wave, fell in zip(waves, (event for event in events if isinstance(event, Fell)), strict=True):
            yield wave_beat(board, self._setup, feel, wave, fell)
            yield Beat("rest", _BETWEEN_WAVES)

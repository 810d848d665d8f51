"""The help of Scoop Rush. Its numbers come from the tuning, and the rules mark what each move clears."""

from collections.abc import Sequence
from functools import partial

from game.rules.grid import EMPTY, Cell
from game.rules.scoops import Gift, ScoopsGame, Setup
from game.rules.scoops.pieces import PIECE_NAMES
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.viewport import Box
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.scene.widgets.scroller import Row
from game.screens.help_cards import Card, cards_from_file
from game.screens.scoops.matrix import MatrixOverlay, classic_setup
from game.screens.scoops.wording import area_of

_KINDS = {name: kind for kind, name in PIECE_NAMES.items()}
_MATRIX_ROW = 2
_BUTTON_HEIGHT = 96


class _FakeButton(Node):
    """It looks like a button. The whole of its card answers."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._plate = self.add(Plate(kit, "go"))
        self._label = self.add(Label(kit, kit.phrase("scoops_help.try"), "button"))

    def fit(self) -> None:
        self._plate.box = Box(0, 0, self.box.width, self.box.height)
        self._label.box = Box(0, 0, 0.8 * self.box.width, 0.8 * self.box.height)


def cards(kit: Kit) -> list[Row]:
    setup = classic_setup(kit)
    blanks = {
        "shortest": setup.shortest_chain,
        "seconds": (setup.round_ms or 0) // 1000,
        "points": setup.scoop_points,
        "streak": f"{setup.streak_ms / 1000:g}",
        "top": setup.top_multiplier,
        "bar": setup.bar_points,
        **{f"{gift.name.lower()}_chain": setup.gift_chains[gift] for gift in Gift},
        **{f"{gift.name.lower()}_area": area_of(kit, setup.waves_of((gift,))) for gift in Gift},
    }
    rows = cards_from_file(kit, "scoops", partial(cleared_by, setup), swaps=False, **blanks)
    title, text = kit.phrase("scoops_help.matrix"), kit.phrase("scoops_help.matrix_text")
    matrix = Card(kit, _FakeButton(kit), _BUTTON_HEIGHT, title, text)
    matrix.opens = MatrixOverlay
    rows.insert(_MATRIX_ROW, matrix)
    return rows


def cleared_by(
    setup: Setup, models: Sequence[Sequence[str | None]], picked: Sequence[Cell]
) -> Sequence[Cell]:
    board = tuple(tuple(_KINDS.get(model or "", EMPTY) for model in row) for row in models)
    return ScoopsGame(setup, 0, board=board).cells_cleared_by(picked)

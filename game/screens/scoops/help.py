"""The help of Scoop Rush. Its numbers come from the tuning, and the rules mark what each move clears."""

from collections.abc import Sequence
from functools import partial

from game.rules.grid import Cell
from game.rules.scoops import Gift, ScoopsGame, Setup
from game.rules.scoops.pieces import PIECE_NAMES
from game.scene.kit import Kit
from game.scene.widgets.badge import Badge
from game.scene.widgets.label import Label
from game.scene.widgets.scroller import Row
from game.screens.help_cards import Card, Models, cards_from_file, rows_of
from game.screens.scoops.matrix import MatrixOverlay, classic_setup
from game.screens.scoops.names import area_of

_MATRIX_ROW = 2
_BUTTON_HEIGHT = 96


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
    button = Badge("go", Label(kit, kit.phrase("scoops_help.try"), "button"), 0.8)  # The whole card answers.
    matrix = Card(kit, button, _BUTTON_HEIGHT, title, text)
    matrix.opens = MatrixOverlay
    rows.insert(_MATRIX_ROW, matrix)
    return rows


def cleared_by(setup: Setup, models: Models, picked: Sequence[Cell]) -> Sequence[Cell]:
    board = rows_of(models, PIECE_NAMES)
    return ScoopsGame(setup, 0, board=board).cells_cleared_by(picked)

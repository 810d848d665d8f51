"""The campaign's help. The rules themselves mark what each pictured move clears."""

from collections.abc import Sequence

from game.content.campaign.tuning import CampaignTuning
from game.rules.campaign import CampaignGame, Food, Setup, Swap
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.grid import Cell
from game.scene.kit import Kit
from game.scene.widgets.scroller import Row
from game.screens.help_cards import Models, cards_from_file, rows_of


def cards(kit: Kit) -> list[Row]:
    boost = kit.library.tuning(CampaignTuning).boost
    blanks = {"grant": boost.grant, "wait": f"{boost.wait_seconds:g}", "cap": boost.cap}
    return cards_from_file(kit, "campaign", cleared_by, swaps=True, **blanks)


def cleared_by(models: Models, picked: Sequence[Cell]) -> Sequence[Cell]:
    """The cells of the pattern or the blast, the one that turns into a special included."""
    board = rows_of(models, PIECE_NAMES)
    game = CampaignGame(Setup(board, 1, dict.fromkeys(Food, 1), {Food.PHO: 1}), 0, as_it_stands=True)
    swap = Swap(picked[0], picked[-1])
    if not game.is_legal(swap):
        return ()
    made = [swap.second] if game.outlook(swap).made else []
    return [*game.cells_cleared_by(swap), *made]

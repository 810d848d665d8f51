"""The campaign's help. The rules themselves mark what each pictured move clears."""

from collections.abc import Sequence
from functools import partial

from game.content.campaign.journey_tuning import JourneyTuning
from game.content.campaign.tuning import CampaignTuning
from game.rules.campaign import CampaignGame, Delivered, Food, Setup, Swap, Tap
from game.rules.campaign.obstacles import LAYERS, PIECE_NAMES, layered_name
from game.rules.grid import Cell, Rows
from game.scene.kit import Kit
from game.scene.widgets.scroller import Row
from game.screens.help_cards import Models, cards_from_file, rows_of


def cards(kit: Kit) -> list[Row]:
    boost = kit.library.tuning(CampaignTuning).boost
    blanks = {"grant": boost.grant, "wait": f"{boost.wait_seconds:g}", "cap": boost.cap}
    journey = kit.library.tuning(JourneyTuning)
    rewards = {
        "stars": journey.stars_per_envelope,
        "moves": journey.extra_moves,
        "losses": journey.losses_to_skip,
    }
    return [
        *cards_from_file(kit, "campaign", cleared_by, swaps=True, **blanks),
        *cards_from_file(kit, "obstacles", partial(cleared_by, grand=True), swaps=True),
        *cards_from_file(kit, "journey", cleared_by, swaps=True, **rewards),
    ]


def cleared_by(models: Models, picked: Sequence[Cell], *, grand: bool = False) -> Sequence[Cell]:
    """The cells of the pattern or the blast, the one that turns into a special, and any delivered."""
    layers = {name: _layer_in(models, name) for name in LAYERS}
    setup = Setup(
        rows_of(models, PIECE_NAMES),
        1,
        dict.fromkeys(Food, 1),
        {Food.PHO: 1},
        grand_combos=grand,
        layers=layers,
    )
    game = CampaignGame(setup, 0, as_it_stands=True)
    move = Swap(*picked) if len(picked) == 2 else Tap(picked[0])
    if not game.is_legal(move):
        return ()
    made = [move[-1]] if game.outlook(move).made else []
    cleared, starts = game.cells_cleared_by(move), {tile.id: tile.cell for tile in game.tiles}
    delivered = (tile for event in game.play(move) if isinstance(event, Delivered) for tile in event.tiles)
    return [*cleared, *made, *(starts[tile.id] for tile in delivered)]


def _layer_in(models: Models, name: str) -> Rows:
    depths = {layered_name(name, depth): depth for depth in range(1, len(LAYERS[name].signs))}
    return rows_of(models, {depth: model for model, depth in depths.items()})

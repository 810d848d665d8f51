"""Each example stage does what its comments say."""

from dataclasses import replace

from game.content.campaign.names import ALIASES
from game.content.campaign.stage_file import StageFile
from game.content.checking import KINDS
from game.content.paths import DATA, STAGES
from game.content.stage import load_stage, parse_stage
from game.rules.campaign.game import CampaignGame
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.campaign.pieces import Special
from game.rules.grid import Cell
from game.rules.swaps import Swap


def example(name):
    return load_stage(STAGES / "examples" / f"{name}.yaml")


def test_a_popper_sweeps_its_lane_of_scooters():
    setup = example("specials-clear-scooters").setup
    swap = Swap(Cell(2, 3), Cell(2, 4))
    assert CampaignGame(setup, 1).outlook(swap).scooters >= 4
    assert CampaignGame(replace(setup, specials_clear_scooters=False), 1).outlook(swap).scooters < 4


def test_two_firecrackers_set_off_the_poppers():
    setup = example("festival-combos").setup
    swap = Swap(Cell(3, 3), Cell(3, 4))
    assert {Cell(7, 2), Cell(7, 5)} <= set(CampaignGame(setup, 1).cells_cleared_by(swap))
    assert len(CampaignGame(replace(setup, festival_combos=False), 1).cells_cleared_by(swap)) < 25


def test_the_lessons_only_move_makes_a_popper_whatever_the_seed():
    for seed in range(5):
        game = CampaignGame(example("scripted-refill").setup, seed)
        (swap,) = game.legal_swaps()
        game.play(swap)
        assert Special.ROW_POPPER in {tile.kind for tile in game.tiles}


def test_the_breakfast_stall_deals_three_kinds():
    assert len({tile.kind for tile in CampaignGame(example("three-kinds").setup, 1).tiles}) == 3


def test_the_puzzle_has_its_seed():
    assert example("fixed-seed").seed == 2048


def test_the_manuals_stage_loads_and_its_tables_are_complete():
    manual = (DATA / "docs/designers/formats.md").read_text(encoding="utf-8")
    assert parse_stage(manual.split("```yaml\n")[1].partition("```")[0], "formats.md").setup.moves == 16
    aliases = [alias for names in ALIASES.values() for alias in names]
    for word in (*StageFile.model_fields, *PIECE_NAMES.values(), *aliases, *(kind.name for kind in KINDS)):
        assert f"`{word}`" in manual

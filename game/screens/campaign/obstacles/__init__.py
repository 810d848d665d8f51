"""Every obstacle's view."""

from game.rules.campaign import KIND_NAMES, CampaignGame
from game.rules.campaign.obstacles import GOALS
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.obstacles.base import ObstacleView
from game.screens.campaign.obstacles.coconut import CoconutView
from game.screens.campaign.obstacles.current import CurrentView
from game.screens.campaign.obstacles.hyacinth import HyacinthView
from game.screens.campaign.obstacles.lamp import LampView
from game.screens.campaign.obstacles.scooter import ScooterView
from game.screens.campaign.obstacles.steamer import SteamerView
from game.screens.campaign.obstacles.tiffin import TiffinView
from game.screens.campaign.obstacles.tree import TreeView
from game.screens.campaign.obstacles.wrap import WrapView

VIEWS = {
    view.name: view
    for view in (
        CoconutView,
        CurrentView,
        HyacinthView,
        LampView,
        ScooterView,
        SteamerView,
        TiffinView,
        TreeView,
        WrapView,
    )
}


def views_for(board: CampaignBoard, game: CampaignGame) -> dict[str, ObstacleView]:
    return {name: VIEWS[name](board, game) for name in game.obstacles}


def icon_of(kind: int) -> str:
    """The model that stands for a goal."""
    return (VIEWS[GOALS[kind].name].icon if kind in GOALS else None) or KIND_NAMES[kind]

"""The table of the games' screens. Each is imported when it is first asked for, to shorten start-up."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.screens.game import GameScreen


def screen_of(game: str) -> "type[GameScreen[Any, Any]]":
    match game:
        case "campaign":
            from game.screens.campaign.screen import CampaignScreen

            return CampaignScreen
        case "scoops":
            from game.screens.scoops.screen import ScoopsScreen

            return ScoopsScreen
        case "link":
            from game.screens.link.screen import LinkScreen

            return LinkScreen
        case "tray":
            from game.screens.tray.screen import TrayScreen

            return TrayScreen
        case "2048":
            from game.screens.twenty48.screen import Twenty48Screen

            return Twenty48Screen
    raise KeyError(game)

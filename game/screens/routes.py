"""Every screen, by the name that others call it. A module is imported when its screen is first shown."""

import importlib
from typing import Any

from game.flow.context import Context
from game.flow.screen import Screen

GAMES = {
    "campaign": "campaign",
}
"""A game's name on the command line → its package, which has `screen.SCREEN` and `help.cards`."""

_SCREENS = {
    "menu": "menu:MenuScreen",
    "help": "help:HelpOverlay",
    "settings": "settings:SettingsOverlay",
    "keys": "keys:KeysOverlay",
    "pause": "pause:PauseOverlay",
    "map": "campaign.map:MapScreen",
    "progress": "campaign.progress:ProgressOverlay",
    "win": "campaign.results:WinOverlay",
    "lose": "campaign.results:LoseOverlay",
    "finale": "campaign.finale:FinaleScreen",
    **{game: f"{package}.screen:SCREEN" for game, package in GAMES.items()},
}


def find(target: str) -> Any:
    """`module:name`, below game.screens."""
    module, _, name = target.partition(":")
    return getattr(importlib.import_module(f"game.screens.{module}"), name)


def make_screen(context: Context, route: str, **arguments: Any) -> Screen:
    """A route is a name from the table or, for a game's own overlays, `module:name`."""
    screen: Screen = find(_SCREENS.get(route, route))(context, **arguments)
    return screen

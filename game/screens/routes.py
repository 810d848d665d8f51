"""Every screen, by the name that others call it. A module is imported when its screen is first shown."""

import importlib
from typing import Any

from game.flow.context import Context
from game.flow.screen import Screen
from game.games import PACKAGES

_SCREENS = {
    "menu": "menu:MenuScreen",
    "help": "help:HelpOverlay",
    "settings": "settings:SettingsOverlay",
    "keys": "keys:KeysOverlay",
    "pause": "pause:PauseOverlay",
    "question": "question:QuestionOverlay",
    "map": "campaign.map:MapScreen",
    "progress": "campaign.progress:ProgressOverlay",
    "win": "campaign.results:WinOverlay",
    "lose": "campaign.results:LoseOverlay",
    "finale": "campaign.finale:FinaleScreen",
    "stall_front": "stall_overlays:FrontOverlay",
    "stall_result": "stall_overlays:ResultOverlay",
    **{game: f"{package}.screen:SCREEN" for game, package in PACKAGES.items()},
}


def screen_for(route: str) -> type[Screen]:
    """A route is a name from the table or, for a game's own overlays, `module:name` below game.screens."""
    module, _, name = _SCREENS.get(route, route).partition(":")
    screen: type[Screen] = getattr(importlib.import_module(f"game.screens.{module}"), name)
    return screen


def make_screen(context: Context, route: str, **arguments: Any) -> Screen:
    return screen_for(route)(context, **arguments)

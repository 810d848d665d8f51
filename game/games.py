"""The five games. Shared code finds a game's parts by name, so that no game has to import another."""

import importlib
from typing import Any

PACKAGES = {"campaign": "campaign", "scoops": "scoops", "link": "link", "tray": "tray", "2048": "twenty48"}
"""A game's name on the command line and in files → the name of its packages."""
GAMES = tuple(PACKAGES)
STALLS = GAMES[1:]


def part_of(game: str, target: str) -> Any:
    """`part_of("2048", "screens.{}.help:cards")` is `cards` in game.screens.twenty48.help."""
    module, _, name = target.format(PACKAGES[game]).partition(":")
    return getattr(importlib.import_module(f"game.{module}"), name)

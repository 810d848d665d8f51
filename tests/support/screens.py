"""Every screen and overlay, for tests that hold for all of them."""

import importlib

from game.games import GAMES, PACKAGES, STALLS
from game.screens.campaign.posing import play_out
from game.screens.launch import Launch
from tests.support.campaign_moves import open_stage


def moves_of(game):
    return importlib.import_module(f"tests.support.{PACKAGES[game]}_moves")


def start(player, game, seed=1):
    return open_stage(player, 22, seed) if game == "campaign" else player.show(game, launch=Launch(seed=seed))


def _over(below, route, **arguments):
    def show(player):
        player.show(below)
        player.router.open(route, **arguments)

    return show


SCREENS = {
    **{route: lambda player, route=route: player.show(route) for route in ("menu", "map", "finale")},
    **{game: lambda player, game=game: start(player, game) for game in GAMES},
    "lesson": lambda player: player.show("campaign", launch=Launch(seed=1)),
    "settings": _over("menu", "settings"),
    "keys": _over("menu", "keys"),
    "progress": _over("map", "progress"),
    "pause": lambda player: start(player, "campaign").pause(),
    "win": lambda player: play_out(player.router, Launch(seed=1), win=True),
    "lose": lambda player: play_out(player.router, Launch(seed=1), win=False),
    **{f"{game} help": _over("menu", "help", game=game) for game in GAMES},
    **{f"{stall} front": lambda player, stall=stall: start(player, stall).choose_game() for stall in STALLS},
}

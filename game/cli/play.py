"""`pho-logic play`: opens the game."""

import argparse
from contextlib import closing
from typing import Any

from game.cli.options import add_launch, launch_for
from game.games import GAMES
from game.profile.store import Store
from game.scene.window import Window
from game.screens.app import App


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, metavar="GAME", help=f"one of: {', '.join(GAMES)}")
    add_launch(parser)
    parser.add_argument("--watch", action="store_true", help="reload YAML files as they are saved")


def run(arguments: argparse.Namespace) -> int:
    asks_for_game = any(value is not None for value in (arguments.stage, arguments.level, arguments.seed))
    game = arguments.game or ("campaign" if asks_for_game else None)
    given = {"launch": launch_for(game, arguments)} if game else {}
    return play(game or "menu", arguments.size, Store.open(), watch=arguments.watch, **given)


def play(route: str, size: tuple[int, int] | None, store: Store, *, watch: bool = False, **given: Any) -> int:
    with closing(store), closing(App(Window(size), store, watch=watch)) as app:
        app.router.show(route, **given)
        app.run()
    return 0

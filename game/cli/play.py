"""`pho-logic play`: opens the game."""

import argparse
from contextlib import closing, suppress
from typing import Any

from game.cli.main import SPEAK_HELP, PlayStoppedError
from game.cli.options import PLAYABLE, add_launch, launch_for, route_for
from game.content.integrity import verify_files
from game.content.paths import DATA
from game.errors import UserError
from game.profile.store import Store
from game.scene.render.placement import Placement
from game.scene.render.window import Window, WindowClosed
from game.screens.app import App

_PLACEMENT = "window"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", choices=PLAYABLE, metavar="GAME", help=f"one of: {', '.join(PLAYABLE)}"
    )
    add_launch(parser)
    parser.add_argument("--watch", action="store_true", help="reload YAML files as they are saved")
    parser.add_argument("--speak", action="store_true", help=SPEAK_HELP)


def run(arguments: argparse.Namespace) -> int:
    asks_for_game = any(value is not None for value in (arguments.stage, arguments.level, arguments.seed))
    game = arguments.game or ("campaign" if asks_for_game else None)
    given = {"launch": launch_for(game, arguments)} if game else {}
    store = Store.snapshot() if arguments.watch else Store.open()
    route = route_for(game, **given) if game else "menu"
    return play(route, arguments.size, store, watch=arguments.watch, speak=arguments.speak, **given)


def play(
    route: str,
    size: tuple[int, int] | None,
    store: Store,
    *,
    watch: bool = False,
    speak: bool = False,
    **given: Any,
) -> int:
    with closing(store):
        verify_files(DATA)
        placement = Placement.from_json(store.value(_PLACEMENT))
        with closing(Window(size, placement=placement)) as window, suppress(WindowClosed):
            _run(App(window, store, watch=watch, speak=speak), route, given, keeps_placement=size is None)
    return 0


def _run(app: App, route: str, given: dict[str, Any], *, keeps_placement: bool) -> None:
    def close() -> None:
        if keeps_placement:
            app.context.store.set_value(_PLACEMENT, [*app.window.placement])
        app.close()

    has_begun = False
    try:
        app.router.show(route, **given)
        has_begun = True
        app.run()
    except Exception as error:
        reason = error if isinstance(error, UserError) else _logged(error, app)
        with suppress(Exception):  # Closing may fail for the same reason.
            close()
        raise (PlayStoppedError(reason) if has_begun else reason) from None
    except (KeyboardInterrupt, WindowClosed):
        close()
        raise
    close()


def _logged(error: Exception, app: App) -> UserError:
    from game.cli.crash import log_crash
    from game.screens.game import GameScreen

    game = next((screen for screen in app.router.screens if isinstance(screen, GameScreen)), None)
    return log_crash(error, app.context.store, game.session.replay if game else None)

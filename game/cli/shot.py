"""`pho-logic shot`: draws a screen into a PNG file, with no display. It saves nothing."""

import argparse
import random
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from panda3d.core import StringStream

from game.cli.edit import editor_arguments
from game.cli.options import PLAYABLE, add_launch, launch_for, route_for
from game.cli.output_files import refuse_other_kinds
from game.content.reader.text import read_bytes
from game.content.reader.writer import save_file
from game.content.ui.strings import LANGUAGES
from game.errors import UserError
from game.profile.settings import load_settings
from game.profile.store import Store
from game.scene.render.window import Window
from game.screens.app import App
from game.screens.campaign.map import MapScreen
from game.screens.campaign.screenshot_states import play_out
from game.screens.game import GameScreen
from game.session.launch import Launch

_OVER = {"help": "menu", "settings": "menu", "keys": "menu", "progress": "map", "chef_front": "menu"}
_ON_CAMPAIGN = ("pause", "win", "lose")
SCREENS = (
    *PLAYABLE,
    "menu",
    "map",
    "journey_map",
    "finale",
    "editor",
    "packs",
    "daily",
    *_OVER,
    *_ON_CAMPAIGN,
)
_PNG = b"\x89PNG\r\n\x1a\n"
_STEP = 0.05
_SECONDS_TO_SETTLE = 2.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("screen", choices=SCREENS, metavar="SCREEN", help=f"one of: {', '.join(SCREENS)}")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.png")
    parser.add_argument("--lang", choices=LANGUAGES, help="the default is the player's own")
    add_launch(parser)
    parser.add_argument("--force", action="store_true", help="replace a file that is not a PNG picture")


def run(arguments: argparse.Namespace) -> int:
    screen = arguments.screen
    if arguments.out.suffix.lower() != ".png":
        arguments.parser.error("--out must name a .png file")
    route = screen if screen in PLAYABLE else "campaign"
    editor = editor_arguments(arguments.stage) if screen == "editor" else {}
    launch = Launch() if editor else launch_for(route, arguments)
    route = route_for(route, launch)
    if not arguments.force:
        refuse_other_kinds([arguments.out], "a PNG picture", lambda path: read_bytes(path).startswith(_PNG))
    random.seed(launch.seed or 0)  # The same call draws the same picture, particles and all.
    store = Store.snapshot()
    settings = load_settings(store)
    settings = replace(settings, language=arguments.lang or settings.language)
    with closing(App(Window(arguments.size, offscreen=True), store, settings=settings)) as app:
        router = app.router
        if screen in ("win", "lose"):
            play_out(router, launch, win=screen == "win", route=route)
        elif screen in PLAYABLE or screen == "pause":
            game = router.show(route, launch=replace(launch, pauses=False))
            if screen == "pause" and isinstance(game, GameScreen):
                _wait(app)
                game.pause()
        elif screen == "editor":
            router.show(screen, **editor)
            while app.context.jobs.busy:  # For the win rate.
                time.sleep(_STEP)
                app.step(0)
        else:
            below = router.show(_OVER.get(screen, screen))
            if screen == "progress" and isinstance(below, MapScreen):
                below.show_progress()
            elif screen == "journey_map":
                router.close_all()  # The arrival would hide it.
            elif screen in _OVER:
                router.open(screen)
        _wait(app)
        png = StringStream()
        if not app.window.picture().write(png, "shot.png"):
            raise UserError("The screen could not be drawn, so no picture was written.")
    save_file(arguments.out, png.data)
    return 0


def _wait(app: App) -> None:
    for _ in range(round(_SECONDS_TO_SETTLE / _STEP)):
        app.step(_STEP)

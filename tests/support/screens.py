"""Every screen and overlay, for tests that hold for all of them."""

import importlib
import shutil
from datetime import date
from functools import partial
from pathlib import Path

from game.content.campaign.draft import Draft
from game.content.games import GAMES, STALLS
from game.content.stage import Difficulty, find_stage, load_stage
from game.screens.campaign.journey.arrival import ArrivalOverlay
from game.screens.campaign.journey.results import OfferOverlay
from game.screens.campaign.screenshot_states import play_out
from game.screens.generated.chef import chef_profile
from game.screens.scoops.matrix import MatrixOverlay
from game.screens.waiting import WaitOverlay
from game.screens.workshop.tune import TuneOverlay
from game.session.launch import Launch
from game.session.workshop.pack_document import PackDocument
from tests.support.campaign_moves import EVERY_OBSTACLE, open_stage


def moves_of(game):
    return importlib.import_module(f"tests.support.{game}_moves".replace("2048", "twenty48"))


def start(player, game, seed=1):
    return open_stage(player, 22, seed) if game == "campaign" else player.show(game, launch=Launch(seed=seed))


def _over(below, route, **arguments):
    def show(player):
        player.show(below)
        player.router.open(route, **arguments)

    return show


def _in_tray(*steps):
    def show(player):
        start(player, "tray")
        for step in steps:
            moves_of("tray").make_a_move(player) if step == "move" else player.click(step)
            player.settle()

    return show


def _levels(player, stall):
    start(player, stall).choose_game()
    player.click("levels")


def replay_of(player, game, moves=3):
    screen = start(player, game)
    for _ in range(moves):
        moves_of(game).make_a_move(player)
        player.settle()
    return screen.session.replay()


def _replays(player):
    folder = player.context.store.folder / "replays"
    folder.mkdir()
    for number in range(12):
        shutil.copy(Path(__file__).parents[1] / "fixtures/replays/version-1.yaml", folder / f"{number}.yaml")
    player.show("replays")


def _paused_replay(player, game):
    player.router.show(game, launch=Launch(replay=replay_of(player, game)))
    player.act("next")
    player.settle()


def _won_2048(player):
    moves_of("2048").heaviest_moment(player)()
    player.wait_until(lambda: player.top is not player.screen, step=0.1)


def _arrival(player):
    pack = (screen := player.show("journey_map")).catalog.journey
    player.router.close_all()
    player.router.push(ArrivalOverlay(screen.context, pack, pack.stages[-1]))


def _journey_ending(player, *, win):
    play_out(player.router, Launch(stage=find_stage("10", "journey"), seed=1), win=win, route="journey")


def _offer(player):
    player.router.push(
        OfferOverlay(player.show("journey", launch=Launch(stage=find_stage("100", "journey"))))
    )


def _in_editor(*buttons):
    def show(player):
        editor = player.show("editor", copy=Draft.of(load_stage(EVERY_OBSTACLE)))
        editor.state.estimate.stop()  # Its figures would arrive at any time.
        player.click(*buttons)
        if isinstance(player.top, TuneOverlay):
            player.top.clean_up("poll")

    return show


def _screen_keyboard(player):
    _in_editor("details")(player)
    player.act("confirm", device="gamepad")


def _conflict(player):
    _in_editor()(player)
    player.screen.document.save()
    player.screen.document.key.write_text("# changed")
    player.click("save")


def _with_a_pack(route):
    def show(player):
        document = PackDocument.create(player.context.store, {"en": "Kites", "vi": "Những cánh diều"})
        for number in ("1", "13", "25"):
            document.add_stage(0, find_stage(number))
        (document.folder.parent / "notes.rar").touch()
        player.show(route, **({"folder": document.folder} if route == "pack_editor" else {}))

    return show


def _chef_front(player):
    chef_profile(player.context).serve(load_stage(EVERY_OBSTACLE))
    player.show("menu")
    player.click("chef")


def _generated_ending(player):
    stage = chef_profile(player.context).in_stock(Difficulty.EASY)
    play_out(player.router, Launch(given_stage=stage, seed=1), win=True, route="daily_stage")


SCREENS = {
    "editor": _in_editor(),
    **{f"editor {name}": _in_editor(name) for name in ("details", "goals", "lesson", "tune", "open")},
    "editor keyboard": _screen_keyboard,
    "editor conflict": _conflict,
    "waiting": lambda player: (
        player.show("menu"),
        player.router.push(WaitOverlay(player.context, lambda: None, print)),
    ),
    **{route: _with_a_pack(route) for route in ("packs", "pack_editor")},
    "chef": _chef_front,
    "generated ending": _generated_ending,
    "daily": lambda player: player.show("daily", day=date(2026, 3, 2)),
    **{route: lambda player, route=route: player.show(route) for route in ("menu", "map", "finale")},
    **{game: lambda player, game=game: start(player, game) for game in GAMES},
    "lesson": lambda player: player.show("campaign", launch=Launch(seed=1)),
    "journey map": lambda player: (player.show("journey_map"), player.router.close_all()),
    "journey arrival": _arrival,
    "journey lesson": lambda player: player.show("journey", launch=Launch(seed=1, fresh=True)),
    "journey win": partial(_journey_ending, win=True),
    "journey lose": partial(_journey_ending, win=False),
    "journey offer": _offer,
    "settings": _over("menu", "settings"),
    "keys": _over("menu", "keys"),
    "progress": lambda player: player.show("map").show_progress(),
    "pause": lambda player: start(player, "campaign").pause(),
    "win": lambda player: play_out(player.router, Launch(seed=1), win=True),
    "lose": lambda player: play_out(player.router, Launch(seed=1), win=False),
    **{f"{game} help": _over("menu", "help", game=game) for game in GAMES},
    **{f"{stall} front": lambda player, stall=stall: start(player, stall).choose_game() for stall in STALLS},
    **{f"{stall} levels": partial(_levels, stall=stall) for stall in STALLS},
    "replays": _replays,
    **{f"{game} replay": partial(_paused_replay, game=game) for game in ("campaign", "scoops", "2048")},
    "scoops matrix": lambda player: (player.show("menu"), player.router.push(MatrixOverlay(player.context))),
    "tray keypad": _in_tray("deal"),
    "tray shop": _in_tray("shop"),
    "question": _in_tray("move", "deal", "random"),
    "stall result": _in_tray("give_up"),
    "2048 ending": _won_2048,
}

"""Photographs the real game for the README. It needs Pillow: python -m tests.support.readme_pictures"""

import os
import tempfile
from pathlib import Path

from PIL import Image

from game.content.games import STALLS
from game.content.stage import find_stage, load_stage
from game.content.twenty48.tuning import Twenty48Tuning
from game.content.ui.strings import Strings
from game.profile.market import market_stars, set_stars_seen
from game.profile.settings import Settings
from game.profile.stalls import StallProfile
from game.profile.store import Store
from game.rules.campaign import CampaignGame, Cleared
from game.rules.twenty48 import best_slide
from game.scene.render.window import Window
from game.screens.app import App
from game.session.launch import Launch
from tests.support.player import Player
from tests.support.screens import moves_of
from tests.support.sessions import open_session
from tests.support.wins import journey_wins

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FRAME = 0.05
STAGES_WON = 65
THUMB = (640, 360)
MOVES = {
    "scoops": ("classic", 6),
    "link": ("pictures/12", 0),
    "tray": ("puzzles/40", 0),
    "2048": ("4x4", 478),
}


def photo(player, size):
    return Image.fromarray(player.picture().astype("uint8")).resize(size, Image.Resampling.LANCZOS)


def travel(store):
    """Wins the Journey's first stages, so that the menu and the map have something to show."""
    for number, (seed, moves) in enumerate(list(journey_wins().values())[:STAGES_WON], start=1):
        session = open_session("journey", store, stage=find_stage(str(number), "journey"), seed=seed)
        for move in moves:
            session.play(move)
    for lesson in Strings(session.library).keys("lessons"):
        session.profile.mark_taught(lesson.removeprefix("lessons."))
    set_stars_seen(store, market_stars(store))
    for stall in STALLS:
        StallProfile(store, stall).mark_taught()


def liveliest_turn():
    """Of the recorded wins, the combination that hits most obstacles: its stage, seed and moves."""
    turns = []
    for number, (seed, moves) in enumerate(journey_wins().values(), start=1):
        game = CampaignGame(load_stage(path := find_stage(str(number), "journey")).setup, seed)
        for count, move in enumerate(moves[:-1]):
            passes = [event for event in game.play(move) if isinstance(event, Cleared)]
            if 1 < len(passes) < 4 and passes[0].combination:
                turns.append((len(passes[0].damaged), path, seed, moves[: count + 1]))
    return max(turns)[1:]


def film_a_turn(player):
    path, seed, (*earlier, move) = liveliest_turn()
    screen, frames = player.show("journey", launch=Launch(stage=path, seed=seed, fresh=True)), []
    for each in earlier:
        screen.play(each)
        screen.director.finish()
    player.wait(1, FRAME)
    player.each_frame.append(lambda: frames.append(photo(player, (832, 468))))
    for cell in move:
        player.click(cell)
        player.wait(0.3, FRAME)
    player.settle(FRAME)
    player.wait(0.9, FRAME)
    player.each_frame.clear()
    options = {"duration": round(1000 * FRAME), "quality": 56, "method": 5}
    frames[0].save(IMAGES / "turn.webp", save_all=True, append_images=frames[1:], **options)


def make_a_move(player, game):
    if game == "2048":
        rules = player.screen.game
        player.act(best_slide(rules.rows, rules.setup.spawns, Twenty48Tuning.load().hint.outlook))
    else:
        moves_of(game).make_a_move(player)


def photograph_the_market(player):
    sheet = Image.new("RGB", (3 * THUMB[0], 3 * THUMB[1]))
    screens = {
        "menu": {},
        "journey_map": {},
        "journey": {"launch": Launch(stage=find_stage("66", "journey"), seed=1)},
        "editor": {"path": find_stage("47", "journey")},
        "daily": {},
        **{game: {"launch": Launch(level=level, seed=5)} for game, (level, _) in MOVES.items()},
    }
    for place, (route, arguments) in enumerate(screens.items()):
        player.show(route, **arguments)
        player.router.close_all()
        for _ in range(MOVES[route][1] if route in MOVES else 0):
            make_a_move(player, route)
            player.settle()
        if route == "editor":
            player.wait(0.2)
            player.await_jobs(lambda: not player.context.jobs.busy)
        player.move_to((0, 9999))
        player.wait(6 if route == "menu" else 0.8, FRAME)
        sheet.paste(photo(player, THUMB), (place % 3 * THUMB[0], place // 3 * THUMB[1]))
    sheet.save(IMAGES / "market.jpg", quality=86)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHO_LOGIC_HOME"] = home
        app = App(Window((1280, 720), offscreen=True), Store.open(), settings=Settings("en", hints=False))
        travel(app.context.store)
        photograph_the_market(Player(app))
        film_a_turn(Player(app))
        app.close()

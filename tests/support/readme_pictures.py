"""Photographs the real game for the README. It needs Pillow: python -m tests.support.readme_pictures"""

import os
import tempfile
from pathlib import Path

from PIL import Image

from game.content.twenty48.tuning import Twenty48Tuning
from game.profile.settings import Settings
from game.profile.store import Store
from game.rules.twenty48 import best_slide
from game.scene.render.window import Window
from game.screens.app import App
from game.session.campaign import best_move
from game.session.launch import Launch
from tests.support.campaign_moves import open_stage
from tests.support.player import Player
from tests.support.screens import moves_of

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FRAME = 0.05
THUMB = (640, 360)
MOVES = {"scoops": ("classic", 6), "link": ("medium", 9), "tray": ("medium", 2), "2048": ("4x4", 478)}


def photo(player, size):
    return Image.fromarray(player.picture().astype("uint8")).resize(size, Image.Resampling.LANCZOS)


def film_a_turn(player):
    screen, frames = open_stage(player, 21, seed=4), []
    player.each_frame.append(lambda: frames.append(photo(player, (832, 468))))
    for cell in best_move(screen.game):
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
    sheet = Image.new("RGB", (3 * THUMB[0], 2 * THUMB[1]))
    for place, route in enumerate(("menu", "map", *MOVES)):
        level, moves = MOVES.get(route, (None, 0))
        player.show(route, **({"launch": Launch(level=level, seed=5)} if level else {}))
        for _ in range(moves):
            make_a_move(player, route)
            player.settle()
        player.move_to((0, 9999))
        player.wait(0.8, FRAME)
        sheet.paste(photo(player, THUMB), (place % 3 * THUMB[0], place // 3 * THUMB[1]))
    sheet.save(IMAGES / "market.jpg", quality=86)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHO_LOGIC_HOME"] = home
        app = App(Window((1280, 720), offscreen=True), Store.open(), settings=Settings("en", hints=False))
        photograph_the_market(Player(app))
        film_a_turn(Player(app))
        app.close()

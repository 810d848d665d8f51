"""Photographs the workshop for the docs. It needs Pillow: python -m tests.support.workshop_pictures"""

import os
import tempfile
from contextlib import closing

from game.content.stage import find_stage
from game.profile.settings import Settings
from game.profile.store import Store
from game.rules.grid import Cell
from game.scene.render.window import Window
from game.screens.app import App
from game.session.workshop.brushes import resized
from game.session.workshop.pack_document import PackDocument
from tests.support.player import Player
from tests.support.readme_pictures import IMAGES, photo

CUT_FROM_EACH_ROW = (3, 2, 1, 0, 0, 1, 2, 3)


def save(player, name, size):
    player.move_to((0, 9999))
    player.wait(0.5, 0.1)
    photo(player, size).save(IMAGES / f"{name}.jpg", quality=82)


def paint_a_kite(player):
    editor = player.show("editor")
    editor.change(resized(editor.draft, 8, 9).with_stage(name={"en": "Kite", "vi": "Cánh Diều"}))
    player.click(editor.switches["mirrors_across"])
    for row, cut in enumerate(CUT_FROM_EACH_ROW):
        player.click(*(Cell(row, column) for column in range(cut)))
    brushes = editor.palette.swatches
    player.click(brushes["steamer"], Cell(3, 0), Cell(4, 0), brushes["scooter"], Cell(7, 4))
    player.click(editor.switches["mirrors_across"], brushes["lamp"])
    player.drag(Cell(1, 3), Cell(1, 5))
    player.click(brushes["current"])
    player.drag(Cell(4, 2), Cell(4, 6))
    editor.change(editor.draft.with_setup(moves=18))
    editor.document.save()
    editor.refresh()
    player.wait(0.2)
    player.await_jobs(lambda: not player.context.jobs.busy)
    save(player, "editor", (1024, 576))
    player.act("hint")
    save(player, "editor-heat", (768, 432))
    return editor.document.key


def arrange_a_pack(player, kite):
    document = PackDocument.create(player.context.store, {"en": "Windy Days", "vi": "Ngày Lộng Gió"})
    for path in (kite, *(find_stage(number, "journey") for number in ("24", "47", "68"))):
        document.add_stage(0, path)
    document.set_place(0, "bay")
    document.add_chapter(1)
    player.show("pack_editor", folder=document.folder)
    save(player, "pack-editor", (768, 432))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHO_LOGIC_HOME"] = home
        with closing(App(Window((1280, 720), offscreen=True), Store.open(), settings=Settings("en"))) as app:
            arrange_a_pack(player := Player(app), paint_a_kite(player))

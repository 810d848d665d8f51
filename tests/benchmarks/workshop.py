"""Measures the stage editor: python -m tests.benchmarks.workshop [--edits N]

It paints in the real editor, with no display, at 60 steps a second of real time, while the bot plays in its
own process. No frame is drawn, so the times are free of the graphics card.
"""

import argparse
import os
import random
import tempfile
import time
from contextlib import closing
from statistics import median

from game.content.campaign.draft import Draft
from game.content.stage import find_stage, load_stage
from game.profile.store import Store
from game.rules.grid import EMPTY, cells_of
from game.scene.render.window import Window
from game.screens.app import App
from game.session.workshop.brushes import resized
from game.session.workshop.stage_document import blank_draft
from tests.support.campaign_moves import EVERY_OBSTACLE
from tests.support.player import STEP, Player

BRUSHES = ("void", "steamer", "lamp")


def drafts(store):
    blank = blank_draft(store)
    return {
        "Blank, 8x8": blank,
        "Stage 25": Draft.of(load_stage(find_stage("25"))),
        "Every obstacle": Draft.of(load_stage(EVERY_OBSTACLE)),
        "12x12, 60 moves": resized(blank, 12, 12).with_setup(moves=60, goals={1: 400}),
    }


def run_until(player, condition):
    """Returns the longest step, which is what the window would stall for."""
    longest, last = 0, time.perf_counter()
    while not condition():
        time.sleep(STEP)
        start = time.perf_counter()
        player.app.step(start - last)
        longest, last = max(longest, time.perf_counter() - start), start
    return longest


def edit(player, brush, cell):
    """Paints one cell and undoes it. None if that made a fault, which has no figure."""
    editor = player.screen
    estimate, old = editor.state.estimate, editor.state.estimate.trial
    player.click(editor.palette.swatches[brush])
    start = time.perf_counter()
    player.click(cell)
    stroke = time.perf_counter() - start
    stall = run_until(player, lambda: estimate.trial != old and (editor.problems or estimate.win_rate))
    times = None if editor.problems else (stroke, stall, time.perf_counter() - start)
    player.act("undo")
    run_until(player, lambda: estimate.trial == old and estimate.win_rate)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--edits", type=int, default=15, help="on each stage")
    edits, rng = parser.parse_args().edits, random.Random(1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHO_LOGIC_HOME"] = home
        with closing(App(Window((1280, 720), offscreen=True), Store.open())) as app:
            player = Player(app)
            print("Milliseconds, as median / most")
            print(f"{'':16}{'Opening':>8}{'Painting a cell':>18}{'Longest step':>18}{'First figure':>18}")
            for name, draft in drafts(app.context.store).items():
                estimate, start = player.show("editor", copy=draft).state.estimate, time.perf_counter()
                run_until(player, lambda estimate=estimate: estimate.win_rate)
                opening = time.perf_counter() - start
                setup = draft.setup
                layered = {cell for rows in setup.layers.values() for cell, depth in cells_of(rows) if depth}
                free = [
                    cell for cell, piece in cells_of(setup.board) if piece == EMPTY and cell not in layered
                ]
                rows = [edit(player, rng.choice(BRUSHES), rng.choice(free)) for _ in range(edits)]
                columns = zip(*filter(None, rows), strict=True)
                figures = (f"{1000 * median(each):.0f} / {1000 * max(each):.0f}" for each in columns)
                print(f"{name:16}{1000 * opening:8.0f}", *(f"{each:>17}" for each in figures), flush=True)
    if hasattr(os, "getloadavg"):
        print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()

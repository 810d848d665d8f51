"""Measures the running game against its speed targets, in a real window.

    xvfb-run -s "-screen 0 1400x900x24" python -m tests.benchmarks.game_speed

Run it on a quiet machine. Each part that needs a fresh process starts this file again, and so can you.
With a size, the heaviest moment is drawn with no display, as a server's GPU needs:

    python -m tests.benchmarks.game_speed heaviest campaign high 3840x2160
"""

import ctypes
import gc
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

SIZE = (1280, 720)
GAMES = ("campaign", "scoops", "link", "tray", "2048")
STARTS = 25
TOURS = 3
HEAVY_FRAMES = 90
HEAVY_ROUNDS = 5
IDLE_SECONDS = 20

READY = """
def ready():
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
"""
BARE = f"""
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size {SIZE[0]} {SIZE[1]}")
from direct.showbase.ShowBase import ShowBase
base = ShowBase()
for _ in range(2):  # The second shows the first.
    base.graphicsEngine.render_frame()
ready()
"""
MENU = f"""
from game.cli.main import main
from game.screens.frame_pacing import Pacing
def after_the_first_frame(*_):
    ready()
    raise KeyboardInterrupt
Pacing.note_frame = after_the_first_frame
main(["play", "--size", "{SIZE[0]}x{SIZE[1]}"])
"""


def launch(code):
    """Seconds until it has drawn, and its megabytes."""
    began = time.perf_counter()
    command = [sys.executable, "-c", READY + code]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        megabytes = float(process.stdout.readline())
        return time.perf_counter() - began, megabytes


def timed(call):
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def open_app(offscreen=None, **settings):
    from panda3d.core import load_prc_file_data

    from game.profile.settings import Settings
    from game.profile.store import Store
    from game.scene.render.window import Window
    from game.screens.app import App

    gc.freeze()
    load_prc_file_data("", "sync-video false")
    store = Store.open()
    window = Window(offscreen or SIZE, offscreen=bool(offscreen))
    if offscreen:  # With no flip, nothing else would wait for the GPU.
        draw, finish = window.draw, ctypes.CDLL("libGL.so.1").glFinish
        window.draw = lambda: (draw(), finish())
    app = App(window, store, settings=Settings(hints=False, **settings), cache=store.folder / "cache")
    app.router.show("menu")
    frames(app, 60)
    return app


def frames(app, count=1, act=None):
    """Of the last frame: the main thread's time without the drawing and with it, and the whole frame's."""
    for _ in range(count):
        began, used = time.perf_counter(), time.thread_time()
        if act:
            act()
        app.step(1 / 60)
        python = time.thread_time() - used
        app.window.draw()
        thread, whole = time.thread_time() - used, time.perf_counter() - began
    return python, thread, whole


def quad_timer(app):
    """Returns what times a frame of one full-window textured quad, and nothing else."""
    from panda3d.core import SamplerState, Texture, TransparencyAttrib

    from game.scene.render.art import unit_quad

    texture = Texture()
    texture.setup_2d_texture(*SIZE, Texture.T_unsigned_byte, Texture.F_rgb)
    texture.set_ram_image(os.urandom(SIZE[0] * SIZE[1] * 3))
    texture.set_minfilter(SamplerState.FT_linear)
    visible = app.kit.viewport.visible
    quad = unit_quad(app.window.root)
    quad.set_scale(visible.width, 1, visible.height)
    quad.set_texture(texture, 1)
    quad.set_transparency(TransparencyAttrib.M_none)
    quad.hide()
    batches = app.window.root.find("batches")

    def time_a_frame():
        batches.hide()
        quad.show()
        seconds = timed(app.window.engine.render_frame)
        quad.hide()
        batches.show()
        return seconds

    return time_a_frame


def measure_heaviest(game, quality, offscreen=""):
    """The quad is timed between the game's frames, so that a busy machine slows both alike."""
    from tests.support.campaign_moves import turn_among_obstacles
    from tests.support.player import Player
    from tests.support.screens import moves_of

    class PatientPlayer(Player):
        def show(self, route, **arguments):
            screen = super().show(route, **arguments)
            frames(app, 15)  # No one moves sooner, and the screen is still preloading.
            return screen

    app = open_app(offscreen and tuple(map(int, offscreen.split("x"))), quality=quality)
    set_up = turn_among_obstacles if game == "obstacles" else moves_of(game).heaviest_moment
    app.router.show(game if game in GAMES else "campaign")
    frames(app, 45)
    time_the_quad, quads, rounds = quad_timer(app), [], []
    player = PatientPlayer(app)
    for _ in range(HEAVY_ROUNDS):
        act = set_up(player)
        app.window.draw()  # This is the first frame of the screen that was set up for it.
        rounds.append([frames(app, act=act)])
        while len(rounds[-1]) < HEAVY_FRAMES and not player.screen.director.is_idle:
            rounds[-1].append(frames(app))
            if len(rounds[-1]) % 4 == 0 and not offscreen:
                quads.append(time_the_quad())
    python = sorted(seconds for each in rounds for seconds, _, _ in each)
    whole = median(seconds for each in rounds for _, _, seconds in each)
    first, *later = (max(seconds for _, _, seconds in each) for each in rounds)
    set_up(player)
    frames(app, 60)
    resting_calls = player.draw_calls()
    app.close()
    ratio = {} if offscreen else {"× quad": whole / median(quads)}
    return {
        "resting draw calls": resting_calls,
        "Python median ms": 1000 * median(python),
        "Python p99 ms": 1000 * python[int(0.99 * (len(python) - 1))],
        "main thread ms": 1000 * median(seconds for each in rounds for _, seconds, _ in each),
        "frame ms": 1000 * whole,
        **ratio,
        "worst frame the first time ms": 1000 * first,
        "and later ms": 1000 * median(later),
    }


def measure_tour(quality="auto"):
    """Enters each game from the menu, in one process that has nothing of the tests' in it."""
    app, figures = open_app(quality=quality), {}
    for game in GAMES:
        figures[f"{game} ms"] = 1000 * timed(lambda game=game: (app.router.show(game), frames(app)))
        frames(app, 60)
        app.router.show("menu")
        frames(app, 20)
    figures["peak MB"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    app.close()
    return figures


def measure_idle(how):
    """The share of a core that the real loop takes, music included."""
    app = open_app(reduced_motion=how == "still")
    app.router.show("campaign")
    app.set_focus(how == "still")

    def run_for(seconds):
        app.context.quitting = False
        app.router.after("stop", seconds, lambda: setattr(app.context, "quitting", True))
        app.run()

    run_for(4)
    used = time.process_time()
    seconds = timed(lambda: run_for(IDLE_SECONDS))
    share = (time.process_time() - used) / seconds
    app.close()
    return {"% of a core": 100 * share}


PARTS = {
    "heaviest": measure_heaviest,
    "tour": measure_tour,
    "idle": measure_idle,
}


def part(*words):
    command = [sys.executable, "-m", __spec__.name, *words]
    return json.loads(subprocess.check_output(command, text=True).splitlines()[-1])


FIRST_RUNS = {"launch": lambda: {"launch ms": 1000 * launch(MENU)[0]}, "tour": lambda: part("tour")}
"""Each has folders of its own, so that one leaves nothing ready for the other."""


def report(name, figures):
    print(f"{name}: {', '.join(f'{key} {value:.2f}' for key, value in figures.items())}", flush=True)


def main(scratch):
    os.environ |= {"ALSOFT_DRIVERS": "null", "PYTHONPYCACHEPREFIX": str(scratch / "pyc")}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    subprocess.run([sys.executable, "-m", "compileall", "-q", "game"], check=True)
    launch(BARE)
    tours = defaultdict(list)
    for tour in range(TOURS):
        for home in ("a new machine", "an empty cache"):
            figures = {}
            for name, measure in FIRST_RUNS.items():
                # On the new machine, Mesa's own cache of compiled shaders is empty too.
                os.environ["MESA_SHADER_CACHE_DIR"] = str(scratch / f"shaders {name} {tour}")
                os.environ["PHO_LOGIC_HOME"] = str(scratch / f"{home} {name} {tour}")
                figures |= measure()
            tours[f"with {home}"].append(figures)
        part("tour", "high")
        for quality in ("low", "high"):
            tours[f"on later days, {quality}"].append(part("tour", quality))
    for name, runs in tours.items():
        report(f"entering {name}", {key: median(run[key] for run in runs) for key in runs[0]})

    starts = [(launch(BARE), launch(MENU)) for _ in range(STARTS)]
    bare, menu = (median(pair[side][0] for pair in starts) for side in (0, 1))
    figures = {"bare ms": 1000 * bare, "menu ms": 1000 * menu, "×": menu / bare}
    report("launch", figures | {"bare MB": starts[0][0][1]})
    for game in (*GAMES, "obstacles"):
        for quality in ("high", "low"):
            report(f"{game}, {quality}", part("heaviest", game, quality))
        report(f"{game}, low, 64×36", part("heaviest", game, "low", "64x36"))
    for how in ("unfocused", "still"):
        report(how, part("idle", how))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(PARTS[sys.argv[1]](*sys.argv[2:])))
    else:
        with tempfile.TemporaryDirectory() as folder:
            main(Path(folder))

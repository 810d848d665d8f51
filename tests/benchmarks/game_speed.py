"""Measures the running game against its speed targets, in a real window.

    xvfb-run -s "-screen 0 1400x900x24" python -m tests.benchmarks.game_speed

Run it on a quiet machine. Each part that needs a fresh process starts this file again.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time

SIZE = (1280, 720)
GAMES = ("campaign", "scoops", "link", "tray", "2048")
STARTS = 7
HEAVY_FRAMES = 90
IDLE_SECONDS = 8

BARE = f"""
from panda3d.core import load_prc_file_data
load_prc_file_data("", "win-size {SIZE[0]} {SIZE[1]}")
from direct.showbase.ShowBase import ShowBase
base = ShowBase()
for _ in range(2):
    base.graphicsEngine.render_frame()
"""
MENU = f"""
from game.cli.main import main
from game.screens.app import App
def two_frames(app):
    for _ in range(2):
        app.step(0)
        app.window.draw()
    ready()
App.run = two_frames
main(["play", "--size", "{SIZE[0]}x{SIZE[1]}"])
"""
READY = """
def ready():
    import os, resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, flush=True)
    os._exit(0)
"""


def launch(code):
    """Seconds until it has drawn, and its megabytes."""
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", f"{READY}{code}\nready()"], stdout=subprocess.PIPE
    ) as process:
        megabytes = float(process.stdout.readline())
        return time.perf_counter() - began, megabytes


def open_player(**settings):
    from panda3d.core import load_prc_file_data

    from game.profile.settings import Settings
    from game.profile.store import Store
    from game.scene.window import Window
    from game.screens.app import App
    from tests.support.player import Player

    load_prc_file_data("", "sync-video false")
    player = Player(App(Window(SIZE), Store.open(), settings=Settings(**settings)))
    player.show("menu")
    for _ in range(60):
        frame(player)
    return player


def frame(player):
    """The seconds of one frame's Python, and of the whole frame."""
    began = time.perf_counter()
    player.wait()
    stepped = time.perf_counter()
    player.app.window.draw()
    return stepped - began, time.perf_counter() - began


def quad_timer(player):
    """Returns what times a frame of one full-window textured quad, and nothing else."""
    from panda3d.core import SamplerState, Texture, TransparencyAttrib

    texture = Texture()
    texture.setup_2d_texture(*SIZE, Texture.T_unsigned_byte, Texture.F_rgb)
    texture.set_ram_image(os.urandom(SIZE[0] * SIZE[1] * 3))
    texture.set_minfilter(SamplerState.FT_linear)
    window, visible = player.app.window, player.kit.viewport.visible
    quad = player.kit.art.quad(window.root)
    quad.set_scale(visible.width, 1, visible.height)
    quad.set_texture(texture, 1)
    quad.set_transparency(TransparencyAttrib.M_none)
    quad.hide()

    def time_a_frame():
        player.router.shown = False
        quad.show()
        seconds = timed(window.engine.render_frame)
        quad.hide()
        player.router.shown = True
        return seconds

    return time_a_frame


def timed(call):
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def measure_game(game, quality):
    from tests.support.screens import moves_of

    player = open_player(quality=quality, hints=False)
    entering = timed(lambda: (player.router.show(game), player.app.window.draw()))
    for _ in range(45):
        frame(player)

    rounds = []
    for _ in range(3):
        moves_of(game).heaviest_moment(player)
        frames = []
        while len(frames) < HEAVY_FRAMES and not player.screen.director.is_still:
            frames.append(frame(player))
        rounds.append(frames)
    python = sorted(seconds for frames in rounds[1:] for seconds, _ in frames)
    whole = [seconds for frames in rounds[1:] for _, seconds in frames]
    return {
        "entering ms": 1000 * entering,
        "python median ms": 1000 * statistics.median(python),
        "python p99 ms": 1000 * python[int(0.99 * (len(python) - 1))],
        "frame median ms": 1000 * statistics.median(whole),
        "× quad": statistics.median(whole) / quad_frame(player),
        "worst frame, first use ms": 1000 * max(seconds for _, seconds in rounds[0]),
        "worst frame, later ms": 1000 * max(whole),
        "MB": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def measure_idle(how):
    """The share of a core that the real loop takes, music included."""
    from tests.support.screens import start

    player = open_player(reduced_motion=how == "still", hints=False)
    start(player, "campaign")
    player.wait(2, step=0.1)
    player.app.set_focus(how == "still")
    player.router.after("stop", 1.5, lambda: setattr(player.context, "quitting", True))
    player.app.run()
    player.context.quitting = False
    player.router.after("stop", IDLE_SECONDS, lambda: setattr(player.context, "quitting", True))
    began, used = time.perf_counter(), time.process_time()
    player.app.run()
    return {"% of a core": 100 * (time.process_time() - used) / (time.perf_counter() - began)}


def part(*words):
    answer = subprocess.check_output([sys.executable, "-m", __spec__.name, *words], text=True)
    return json.loads(answer.splitlines()[-1])


def report(name, figures):
    text = ", ".join(
        f"{key} {value:.1f}" if isinstance(value, float) else f"{key} {value}"
        for key, value in figures.items()
    )
    print(f"{name}: {text}", flush=True)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"PHO_LOGIC_HOME": home, "ALSOFT_DRIVERS": "null", "PYTHONPYCACHEPREFIX": f"{home}/pyc"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        launch(BARE)
        subprocess.run([sys.executable, "-c", "import game.cli.play, game.screens.menu, gltf"], check=True)
        first, _ = launch(MENU)
        starts = [(launch(BARE), launch(MENU)) for _ in range(STARTS)]
        bare, menu = (statistics.median(pair[side][0] for pair in starts) for side in (0, 1))
        figures = {
            "bare ms": 1000 * bare,
            "menu ms": 1000 * menu,
            "×": menu / bare,
            "very first ms": 1000 * first,
        }
        report("launch", figures | {"bare MB": starts[0][0][1]})
        for game in GAMES:
            for quality in ("high", "low"):  # The first is also the first time that its models are baked.
                report(f"{game}, {quality}", part("game", game, quality))
        for how in ("unfocused", "still"):
            report(how, part("idle", how))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        main()
    else:
        print(
            json.dumps({"game": measure_game, "idle": measure_idle}[sys.argv[1]](*sys.argv[2:])), flush=True
        )
        os._exit(0)

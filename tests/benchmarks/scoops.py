"""Scoop Rush's scores at three paces, and the Python work of its heaviest frames.

Run it from the top of the checkout: python -m tests.benchmarks.scoops
"""

import os
import statistics
import tempfile
import time

from game.profile.settings import Settings
from game.profile.store import Store
from game.rules.events import Shuffled
from game.rules.scoops import Awarded, Cleared, ScoopsGame
from game.scene.window import Window
from game.screens.app import App
from tests.support.player import Player
from tests.support.scoops_moves import heaviest_moment
from tests.support.scoops_rounds import play_round, setup

ROUNDS = 30
FRAMES = 72
REPEATS = 5


def rounds(thinking):
    games = [ScoopsGame(setup(), seed) for seed in range(ROUNDS)]
    events = [event for game in games for move in play_round(game, thinking) for event in move]
    gifts, shuffles = (sum(isinstance(event, kind) for event in events) for kind in (Awarded, Shuffled))
    pairs = sum(isinstance(event, Cleared) and len(event.path) == 2 for event in events)
    print(f"{thinking} ms a move: median score {statistics.median(game.score for game in games):.0f}")
    print(f"  a round: {pairs / ROUNDS:.1f} combinations, {gifts / ROUNDS:.1f} gifts from the bar")
    print(f"  {shuffles} shuffles in {ROUNDS} rounds")


def frames():
    player = Player(App(Window((1280, 720), offscreen=True), Store.open(), settings=Settings()))
    taken = []
    for _ in range(REPEATS):
        heaviest_moment(player)
        for _ in range(FRAMES):
            start = time.thread_time()
            player.wait()
            taken.append(1000 * (time.thread_time() - start))
    median, high = statistics.median(taken), statistics.quantiles(taken, n=20)[-1]
    print(f"Full + Full, ms of Python a frame: median {median:.1f}, 95% {high:.1f}, worst {max(taken):.1f}")
    player.app.close()


if __name__ == "__main__":
    for pace in (1000, 2500, 4000):
        rounds(pace)
    with tempfile.TemporaryDirectory() as home:
        os.environ["PHO_LOGIC_HOME"] = home
        frames()

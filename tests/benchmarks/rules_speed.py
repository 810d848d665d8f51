"""Random legal turns a second on one core, beside those of tile-match-gym 1.0.6.

    python -m venv PEER && PEER/bin/pip install tile-match-gym==1.0.6
    python tests/benchmarks/rules_speed.py --peer PEER/bin/python

Both play 30-move games on a full 8×7 board, with six kinds and all their specials. Dealing and finding
the legal swaps are part of the time. The two take turns, round by round, so that they meet the same load.
With a peer, it fails unless we are 15 times as fast by processor time, and 8 times on a board that has
lamps, steamers, wraps and a current, with taps and grand combinations.
"""

import argparse
import statistics
import subprocess
import sys
import time
from itertools import count
from random import Random

ROWS, COLUMNS, KINDS, MOVES = 8, 7, 6, 30
TARGETS = {"Pho Logic": 15, "Pho Logic, with obstacles": 8}
OBSTACLES = """
version: 1
name: Benchmark
difficulty: easy
moves: 30
grand_combos: true
goals: {pho: 9999, lamp: all, steamer: all}
legend: {A: steamer_3}
board: "ooooooo\\nooooooo\\nooooooo\\nooooooo\\nooooooo\\nooooooo\\noAoAoAo\\nAoAoAoA"
lamps: ".......\\n.22222.\\n.22222.\\n.22222.\\n.22222.\\n.......\\n.......\\n......."
wraps: "w.....w\\n.......\\nw.....w\\n.......\\n.......\\nw..w..w\\n.......\\n......."
currents: ".......\\n.......\\n.......\\n>>>>>>>\\n.......\\n.......\\n.......\\n......."
"""


def our_games(*, events=False, obstacles=False):
    from game.content.stage import parse_stage
    from game.rules.campaign import CampaignGame, Setup

    board = ((0,) * COLUMNS,) * ROWS
    setup = Setup(board, MOVES, weights=dict.fromkeys(range(1, KINDS + 1), 1), goals={1: 9999})
    if obstacles:
        setup = parse_stage(OBSTACLES, "benchmark").setup
    choose = Random(0).choice
    for seed in count():
        game = CampaignGame(setup, seed, events=events)
        while moves := game.legal_moves():
            game.play(choose(moves))
        yield game.tally.swaps


def peer_games():
    from tile_match_gym.tile_match_env import TileMatchEnv

    specials = ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"]
    environment = TileMatchEnv(ROWS, COLUMNS, KINDS, MOVES, *specials, seed=0)
    choose = Random(0).choice
    while True:
        _, info = environment.reset()
        while actions := info["effective_actions"]:
            *_, info = environment.step(choose(actions))
        yield environment.timer


def speed(games, seconds):
    """Turns a second, by processor time and by the wall clock."""
    for _ in range(5):  # The peer compiles itself during its first games.
        next(games)
    turns, processor, wall = 0, time.process_time(), time.perf_counter()
    while time.process_time() - processor < seconds:
        turns += next(games)
    return turns / (time.process_time() - processor), turns / (time.perf_counter() - wall)


def peer_speed(python, seconds):
    command = [python, __file__, "--be-the-peer", "--seconds", str(seconds)]
    return tuple(map(float, subprocess.check_output(command, text=True).split()[-2:]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", metavar="PYTHON", help="an interpreter that has tile-match-gym")
    parser.add_argument("--seconds", type=float, default=2, help="of processor time, in each round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--be-the-peer", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.be_the_peer:
        print(*speed(peer_games(), arguments.seconds))
        return 0

    runners = {
        "Pho Logic": lambda: speed(our_games(), arguments.seconds),
        "Pho Logic, with events": lambda: speed(our_games(events=True), arguments.seconds),
        "Pho Logic, with obstacles": lambda: speed(our_games(obstacles=True), arguments.seconds),
    }
    if arguments.peer:
        runners["tile-match-gym"] = lambda: peer_speed(arguments.peer, arguments.seconds)
    rounds = [{name: run() for name, run in runners.items()} for _ in range(arguments.rounds)]

    print(f"{'Turns a second (median)':26}{'processor':>10}{'wall':>10}")
    medians = {}
    for name in runners:
        medians[name], wall = (statistics.median(each[name][clock] for each in rounds) for clock in (0, 1))
        print(f"{name:26}{medians[name]:10,.0f}{wall:10,.0f}")
    if not arguments.peer:
        return 0
    ratios = {name: medians[name] / medians["tile-match-gym"] for name in TARGETS}
    for name, ratio in ratios.items():
        print(f"{name}: {ratio:.1f} times the peer; the target is {TARGETS[name]}.")
    return any(ratio < TARGETS[name] for name, ratio in ratios.items())


if __name__ == "__main__":
    sys.exit(main())

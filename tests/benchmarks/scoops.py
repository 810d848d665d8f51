"""Scoop Rush's scores at three paces.

Run it from the top of the checkout: python -m tests.benchmarks.scoops
"""

import statistics

from game.rules.events import Shuffled
from game.rules.scoops import Awarded, Cleared, ScoopsGame
from tests.support.scoops_rounds import play_round, setup

ROUNDS = 30


def rounds(thinking):
    games = [ScoopsGame(setup(), seed) for seed in range(ROUNDS)]
    events = [event for game in games for move in play_round(game, thinking) for event in move]
    gifts, shuffles = (sum(isinstance(event, kind) for event in events) for kind in (Awarded, Shuffled))
    pairs = sum(isinstance(event, Cleared) and len(event.path) == 2 for event in events)
    print(f"{thinking} ms a move: median score {statistics.median(game.score for game in games):.0f}")
    print(f"  a round: {pairs / ROUNDS:.1f} combinations, {gifts / ROUNDS:.1f} gifts from the bar")
    print(f"  {shuffles} shuffles in {ROUNDS} rounds")


if __name__ == "__main__":
    for pace in (1000, 2500, 4000):
        rounds(pace)

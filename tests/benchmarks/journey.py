"""Has a bot play the whole Journey with its rewards, many times: python -m tests.benchmarks.journey

It plays the real sessions, on a save in memory. The bot is greedy, and spends as a thrifty player would.
It takes every offer of extra moves. From its second try at a stage, it uses up to two boosters when its
moves run low. It never skips. The run fails on a wall, on starving or on hoarding.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import mean, median, quantiles

from game.content.campaign.playtest_tuning import PlaytestTuning
from game.jobs import Jobs
from game.playtest.bots import greedy_move, next_booster
from game.playtest.trial import derive
from game.profile.store import Store
from game.rules.campaign import Outcome
from game.rules.rng import Rng
from tests.support.sessions import open_session

BOOSTERS_A_GAME = 2
WALL = 12
"""Tries that one run in ten needs, or more."""
HOARD = 12
"""Gifts in hand, in the median run."""
STARVING = 0.5
"""The share of a chapter's stages that are begun with nothing in hand, after the first chapter."""


def play_once(session, rng, *, spends):
    belt = [special for special, count in session.profile.inventory().items() for _ in range(count)]
    rng.shuffle(belt)
    boosters = PlaytestTuning.load().boosters.model_copy(update={"kit": belt[: BOOSTERS_A_GAME * spends]})
    while not session.is_finished:
        game = session.game
        if game.is_over:
            session.play(session.offer)
            continue
        if booster := next_booster(game, boosters, rng):
            session.play(booster)
        session.play(greedy_move(game, rng))
    return session.game.outcome is Outcome.WON


def whole_journey(run):
    """For each stage: its chapter, its tries, the gifts in hand before it and the stars after."""
    with tempfile.TemporaryDirectory() as folder:
        store, rng, rows = Store.snapshot(Path(folder)), Rng(run), []
        session = open_session("journey", store)
        for stage in session.pack.stages:
            in_hand, tries = sum(session.profile.inventory().values()) + session.profile.extra_moves(), 1
            while True:
                session = open_session(
                    "journey", store, stage=stage.path, seed=derive("journey", run, stage.id, tries)
                )
                if play_once(session, rng, spends=tries > 1):
                    break
                tries += 1
            rows.append((stage.chapter, tries, in_hand, session.profile.stars()))
        return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=50)
    with closing(Jobs()) as jobs:
        runs = list(jobs.map(partial(whole_journey, run) for run in range(parser.parse_args().runs)))

    faults, chapters = [], defaultdict(list)
    print("Stage  Tries: mean  9 in 10  most  In hand")
    for number, rows in enumerate(zip(*runs, strict=True), start=1):
        _, tries, in_hand, _ = zip(*rows, strict=True)
        unlucky = quantiles(tries, n=10, method="inclusive")[-1]
        print(f"{number:5} {mean(tries):12.1f} {unlucky:8.0f} {max(tries):5} {median(in_hand):8.0f}")
        faults += [f"Stage {number} is a wall."] * (unlucky >= WALL)
        faults += [f"The bot hoards by stage {number}."] * (median(in_hand) >= HOARD)
        chapters[rows[0][0] + 1] += rows
    print("\nChapter  Tries a stage  In hand  Empty-handed  Stars at its end")
    for chapter, rows in chapters.items():
        _, tries, in_hand, stars = zip(*rows, strict=True)
        empty = in_hand.count(0) / len(in_hand)
        total = median(stars[-len(runs) :])
        print(f"{chapter:7} {mean(tries):14.2f} {mean(in_hand):8.1f} {empty:13.0%} {total:17.0f}")
        faults += [f"The bot starves in chapter {chapter}."] * (chapter > 1 and empty >= STARVING)
    print("", *faults or ["No wall, no starving and no hoarding."], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())

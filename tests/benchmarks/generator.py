"""Measures the stage generator: python -m tests.benchmarks.generator [--stages N] [--skill N] [--out DIR]

It makes stages of each label in turn, for the seeds S, S+1 and so on, and asks for obstacles in half of them.
Each is then held to the Journey's gate, on games that the generator never saw. The expert plays those
that are not easy, which takes half of the 30 processor minutes.
"""

import argparse
import time
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from typing import NamedTuple

from game.content.campaign.generator.fields import OBSTACLE_NAMES
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.catalog.pack import load_pack
from game.content.paths import STAGES
from game.content.stage import Difficulty, Stage, dump_stage, load_stage, parse_stage
from game.jobs import Jobs
from game.playtest import gate
from game.playtest.expert import Expert
from game.playtest.generator import Request, generate
from game.playtest.simulation import Simulation
from game.playtest.skill import SkillTest, mean_gap, points
from game.playtest.trial import Trial
from game.rules.campaign.position import Position
from game.rules.grid import VOID, cells_of

JOURNEY = load_pack(STAGES / "journey", "journey")


class Row(NamedTuple):
    request: Request
    stage: Stage
    cpu_seconds: float
    wall_seconds: float
    win_rate: float
    in_band: bool
    failures: list[str]


def request_for(seed):
    """Four seeds ask for no obstacle, and the next four for one, two or three."""
    turn, label = divmod(seed, len(Difficulty))
    rng = Random(seed)
    required = rng.sample(OBSTACLE_NAMES, rng.choice((1, 1, 2, 2, 3))) if turn % 2 else ()
    return Request(list(Difficulty)[label], tuple(sorted(required)))


def made_and_played(seed, games):
    request, cpu, wall = request_for(seed), time.process_time(), time.perf_counter()
    stage = generate(request, seed)
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    assert parse_stage(dump_stage(stage), "generated.yaml") == stage
    assert set(request.required) <= {obstacle.name for obstacle in Position(stage.setup).obstacles}

    tuning = PlaytestTuning.load()
    # The gate has no use for the games with boosters.
    tuning = tuning.model_copy(update={"boosters": tuning.boosters.model_copy(update={"kit": ()})})
    [figures] = Simulation(tuning, games).run({"": stage}, Jobs())
    limits = tuning.gate.model_copy(update={"max_shuffles_per_game": JOURNEY.gate.max_shuffles_per_game})
    return Row(
        request, stage, cpu, wall, figures.win_rate.rate, figures.in_band, gate.failures(figures, limits)
    )


def picture(setup):
    """Cell → the obstacles in it, with the board centred on the origin. Layers and foods are left out."""
    position = Position(setup)
    held = {cell: () for cell, piece in cells_of(setup.board) if piece != VOID}
    for obstacle in position.obstacles:
        held |= {cell: (*held[cell], obstacle.name) for cell in position.grid.cells_in(obstacle.cells())}
    rows, columns = len(setup.board) // 2, len(setup.board[0]) // 2
    return {cell.step(-rows, -columns): names for cell, names in held.items()}


def distance(one, other):
    return sum(one.get(cell) != other.get(cell) for cell in one.keys() | other.keys())


def print_variety(title, stages):
    pictures = [picture(stage.setup) for stage in stages]
    nearest = [min(distance(one, other) for other in pictures if other is not one) for one in pictures]
    kinds = [sorted({name for names in each.values() for name in names}) for each in pictures]
    shares = Counter(name for names in kinds for name in names)
    print(f"\n{title}: {len(stages)} stages")
    print(f"  Cells unlike the most similar stage's: median {median(nearest):g}, least {min(nearest)}")
    print(f"  Different outlines: {len({frozenset(each) for each in pictures})}")
    print(f"  Different sets of obstacles: {len(set(map(tuple, kinds)))}")
    print(f"  Different names: {len({stage.name['en'] for stage in stages})}")
    print(f"  Median moves: {median(stage.setup.moves for stage in stages):g}")
    print(" ", ", ".join(f"{name} {count / len(stages):.0%}" for name, count in shares.most_common()))


def print_table(rows):
    groups = {label.value: [row for row in rows if row.request.difficulty is label] for label in Difficulty}
    groups["no --with"] = [row for row in rows if not row.request.required]
    groups["--with"] = [row for row in rows if row.request.required]
    print("\n           Stages  In band  Pass  Mean won  CPU seconds: median  9 in 10  most  Wall: median")
    for title, own in {**groups, "all": rows}.items():
        if len(own) > 1:
            _, _, cpu, wall, win_rates, in_band, failures = zip(*own, strict=True)
            slow = quantiles(cpu, n=10, method="inclusive")[-1]
            print(
                f"{title:10} {len(own):6} {sum(in_band):8} {failures.count([]):5} {mean(win_rates):9.0%}",
                f"{median(cpu):20.1f} {slow:8.1f} {max(cpu):5.1f} {median(wall):13.1f}",
            )


def print_skill(stages, jobs):
    trials = {name: Trial(stage.setup) for name, stage in stages.items()}
    limits = JOURNEY.gate
    gaps = SkillTest(Expert(PlaytestTuning.load().expert), jobs).run(trials, limits)
    print("", *(f"{name}: {gap}" for name, gap in gaps.items()), sep="\n")
    enough = sum(each.gap >= limits.min_skill_gap for each in gaps.values())
    print(f"Skill gap: enough on {enough} of {len(gaps)}, and {points(mean_gap(gaps.values()))} on average")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--stages", type=int, default=200)
    parser.add_argument("--games", type=int, default=200, help="fresh games of each")
    parser.add_argument("--skill", type=int, default=150, help="the most stages that the expert plays")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, help="a folder to keep the stages in")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.stages)

    with closing(Jobs(arguments.jobs)) as jobs:
        rows = {}
        results = jobs.map(partial(made_and_played, seed, arguments.games) for seed in seeds)
        for seed, row in zip(seeds, results, strict=True):
            rows[name := "-".join([str(seed), row.request.difficulty, *row.request.required])] = row
            print(
                f"{name}: {row.cpu_seconds:.1f} s, won {row.win_rate:.0%}",
                *row.failures,
                sep="; ",
                flush=True,
            )
            if arguments.out:
                arguments.out.mkdir(parents=True, exist_ok=True)
                (arguments.out / f"{name}.yaml").write_text(dump_stage(row.stage), encoding="utf-8")

        print_table(list(rows.values()))
        stages = {name: row.stage for name, row in rows.items()}
        journey = [load_stage(stage.path) for stage in JOURNEY.stages]
        print_variety("Generated", list(stages.values()))
        print_variety("Generated, as many as the Journey has", list(stages.values())[: len(journey)])
        print_variety("The Journey", journey)
        not_easy = [item for item in stages.items() if item[1].difficulty is not Difficulty.EASY]
        if arguments.skill:
            print_skill(dict(not_easy[: arguments.skill]), jobs)


if __name__ == "__main__":
    main()

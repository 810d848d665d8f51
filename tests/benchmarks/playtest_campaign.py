"""Draws the campaign's curve for docs/designers/playtest.md, and prints its table and the bots' scores.

Run `python tests/benchmarks/playtest_campaign.py` after any change to a stage. It takes a few minutes.
"""

from contextlib import closing
from functools import partial
from pathlib import Path

from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.stage import campaign_paths, load_stage
from game.jobs import Jobs, cores
from game.playtest.bots import greedy_move, random_move
from game.playtest.estimate import Estimate
from game.playtest.expert import Expert
from game.playtest.report import charts, wording
from game.playtest.simulation import Simulation
from game.playtest.trial import Trial

CURVE = Path(__file__).parents[2] / "docs" / "images" / "difficulty.svg"
SEED, GAMES, GAMES_FOR_EACH_BOT = 1, 1000, 40


def row(figures):
    cells = (
        int(wording.stem(figures)),
        wording.name(figures),
        wording.label(figures),
        figures.win_rate,
        figures.median_moves_left,
        f"{figures.per_game(figures.totals.shuffles):.2f}",
        f"{figures.boosted_win_rate.rate:.0%}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def main():
    tuning = PlaytestTuning.load()
    stages = {str(path): load_stage(path) for path in campaign_paths()}
    bots = {"random": random_move, "greedy": greedy_move, "expert": Expert(tuning.expert)}
    with closing(Jobs(cores())) as jobs:
        results = list(Simulation(tuning, GAMES, seed=SEED).run(stages, jobs))
        CURVE.write_text(charts.curve(results, {}) + "\n", encoding="utf-8")
        print(*map(row, results), sep="\n", flush=True)
        for name, bot in bots.items():
            trials = [Trial(stage.setup, bot, SEED) for stage in stages.values()]
            wins = sum(jobs.map(partial(trial.wins, range(GAMES_FOR_EACH_BOT)) for trial in trials))
            print(name, Estimate.of(wins, GAMES_FOR_EACH_BOT * len(trials)))


if __name__ == "__main__":
    main()

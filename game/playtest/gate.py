"""Whether a stage is fit to ship. Loading has already proved its file sound and its goals possible."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.campaign.playtest_tuning import GateTuning
from game.playtest.bots import worst_move
from game.playtest.stats import StageStats
from game.playtest.trial import Trial
from game.profile.attempts import Loss
from game.rules.board import Board
from game.rules.campaign import Outcome
from game.rules.campaign.matching import has_match


def failures(figures: StageStats, limits: GateTuning) -> list[str]:
    """Why the stage fails, judged by greedy's figures. Empty if it passes."""
    return [*_play_failures(figures, limits), *_deal_failures(figures.trial, limits)]


def _play_failures(figures: StageStats, limits: GateTuning) -> Iterator[str]:
    totals = figures.totals
    if totals.games < limits.min_games:
        yield f"only {totals.games} of the {limits.min_games} games that the gate needs were played"
    if not figures.in_band:
        label = figures.stage.difficulty
        yield f"greedy wins {figures.win_rate}, outside the {figures.band} of the label {label}"
    if not totals.wins.counts:
        yield "no game was won without boosters"
    if not totals.losses.counts and not _can_be_lost(figures.trial, limits.probes):
        yield "no game was lost, even by playing the worst swaps"
    for what, total, limit in (
        ("shuffles", totals.shuffles, limits.max_shuffles_per_game),
        ("cascades cut off at the cap", totals.cascade_caps, limits.max_cascade_caps_per_game),
    ):
        if total / totals.games > limit:
            yield f"it averages {figures.per_game(total):g} {what} a game, over the limit of {limit:g}"
    if dead := totals.causes[Loss.DEAD_BOARD]:
        yield f"{dead} of {totals.games} games ended on a board that no shuffle could mend"


def _can_be_lost(trial: Trial, tries: int) -> bool:
    losing = replace(trial, bot=worst_move)
    return any(losing.play(number).outcome is Outcome.LOST for number in range(tries))


def _deal_failures(trial: Trial, limits: GateTuning) -> Iterator[str]:
    for number in range(limits.probes):
        game, _ = trial.begin(number)
        if not game.legal_moves():
            yield f"the deal of seed {game.seed} has no legal move"
            return
        if has_match(Board.from_rows(game.rows)) and not trial.setup.allow_initial_matches:
            yield f"the deal of seed {game.seed} starts with a match"
            return

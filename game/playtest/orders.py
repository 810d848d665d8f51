"""Has stages generated in the background, and puts them into the save as they arrive."""

import random
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from game.content.daily import DailyTuning, seed_of
from game.content.stage import Difficulty, Stage, dump_stage
from game.errors import UserError
from game.jobs import Jobs
from game.playtest.generator import Request, generate
from game.profile.chef import ChefProfile
from game.profile.daily import DailyProfile

_SEEDS = 10**9
_MOST_SEEDS = 20


def first_stage(request: Request, seed: int) -> Stage:
    """That of the seed or, if it gives none, of the next that does."""
    for each in range(seed, seed + _MOST_SEEDS):
        with suppress(UserError):
            return generate(request, each)
    return generate(request, seed + _MOST_SEEDS)


def any_stage(label: Difficulty, allowed: tuple[str, ...] | None = None) -> Callable[[], Stage]:
    return partial(first_stage, Request(label, allowed=allowed), random.randrange(_SEEDS))


def restock(chef: ChefProfile, jobs: Jobs) -> None:
    """One stage at a time, until each label has one. It goes on whichever screen is on show."""

    def deliver(stage: Stage) -> None:
        chef.stock(stage.difficulty, stage)
        restock(chef, jobs)

    if not jobs.busy and (lacking := chef.lacking()):
        jobs.submit(any_stage(lacking[0], chef.obstacles_met()), deliver)


def daily_stage(day: date, tuning: DailyTuning) -> Callable[[], Stage]:
    return partial(first_stage, Request(tuning.stage[day.weekday()]), seed_of(day, "campaign"))


def keep_daily_stage(profile: DailyProfile, day: date, stage: Stage) -> None:
    profile.keep_stage(day, dump_stage(stage))

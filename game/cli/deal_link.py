"""One deal of Lantern Link, for `deal`."""

from functools import cache
from typing import Any

from game.content.fields import fold
from game.content.levels import level_path
from game.content.link.level import load_level
from game.content.link.tuning import load_link_tuning
from game.rules.link import LinkGame, Setup


def deal(level: str, seed: int, *, fall: bool) -> dict[str, Any]:
    game = LinkGame(_setup(level, fall), seed)
    return {"seed": seed, "board": game.rows, "solution": game.solution}


@cache
def _setup(level: str, fall: bool) -> Setup:
    return load_link_tuning().setup(fold(level), load_level(level_path("link", level)), fall=fall)

"""One deal of the tray for `deal`."""

from functools import cache
from typing import Any

from game.content.levels import level_path
from game.content.tray.levels import LevelFile, load_level


def deal(level: str, seed: int, *, fall: bool) -> dict[str, Any]:
    """Tiles always fall here, whatever `fall` says."""
    dealt = _level(level).deal(seed)
    return {"seed": seed, "board": dealt.rows, "solution": dealt.solution}


@cache
def _level(name: str) -> LevelFile:
    return load_level(level_path("tray", name))

"""The tray's part of a replay."""

from typing import Any

from game.content.common.replay_format import ReplayFile, ReplayFormat
from game.content.tray.level import Shape
from game.content.tray.tuning import Prices
from game.rules.tray import Move, Setup, TrayGame


class SetupFile(Shape, Prices):
    free_swaps: bool = False


class TrayReplay(ReplayFile):
    setup: SetupFile


def _write_setup(setup: Setup) -> dict[str, Any]:
    rewards = [reward._asdict() for reward in setup.rewards]
    prices = {"rewards": rewards, "spare_price": setup.spare_price}
    return {**vars(setup.level), "free_swaps": setup.free_swaps, **prices}


FORMAT: ReplayFormat[Setup, Move, TrayGame] = ReplayFormat(
    TrayReplay,
    _write_setup,
    lambda written: written.setup(written.level, free_swaps=written.free_swaps),
    "Write one a line: `3,2>3,3`, `drop 1@4`, `buy 1`, `undo`, `redo`, `restart` or `give up`.",
)

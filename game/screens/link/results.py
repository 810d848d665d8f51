"""What the end of a game says."""

import math

from game.rules.link import LinkGame, Outcome
from game.rules.link.setup import SECOND
from game.scene.kit import Kit
from game.screens.link.hud import clock_text
from game.screens.stall_overlays import Result


def result_of(kit: Kit, game: LinkGame) -> Result:
    won, left, setup = game.outcome is Outcome.WON, game.time_left(game.time), game.setup
    seconds = (left or 0) // SECOND
    details = "timed_out_details" if not won else "relaxed_details" if left is None else "won_details"
    blanks = {
        "time": clock_text(math.ceil(game.time / SECOND)),
        "seconds": seconds,
        "points": seconds * setup.scoring.second_left,
        "taken": game.pairs_taken,
        "pairs": setup.pairs,
        "combo": max(game.best_combo, 1),
    }
    return Result(
        title=kit.phrase("link.won" if won else "link.timed_out"),
        headline=lambda: str(game.score),
        details=kit.phrase(f"link.{details}", **blanks),
        won=won,
    )

"""Scoop Rush's part of a replay: the level and the tuning as they were, and each move with its time."""

from game.content.common.replay_format import ReplayFile, ReplayFormat
from game.content.scoops.setup_file import SetupFile, write_setup
from game.rules.scoops import Move, PlaceGift, ScoopsGame


class ScoopsReplay(ReplayFile):
    setup: SetupFile


def _why_illegal(game: ScoopsGame, move: Move) -> str:
    if game.setup.round_ms is not None and move.at >= game.setup.round_ms:
        return "comes after the end of the game"
    if move.at and not game.has_started:
        return "starts the clock, so its time must be 0"
    if move.at < (earliest := max(game.now, game.locked_until)):
        return f"comes before the board is ready, at {earliest}"
    return "has no gift to place" if isinstance(move, PlaceGift) else "is not a chain there"


_MOVE_FORMS = "Write the time in milliseconds and then what is done: `- 1800 3,2>3,3>4,4`."
FORMAT = ReplayFormat(ScoopsReplay, write_setup, SetupFile.setup, _MOVE_FORMS, _why_illegal)

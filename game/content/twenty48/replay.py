"""2048's part of a replay. A game can have tens of thousands of moves, so each is written as one letter."""

from collections.abc import Sequence
from typing import Any

from game.content.common.replay_format import ReplayFile, ReplayFormat
from game.content.twenty48.level import SetupFile
from game.rules.twenty48 import Direction, Move, Outcome, Request, Setup, Twenty48Game
from game.rules.twenty48.moves import MOVES

_LETTERS: dict[Move, str] = {
    **{direction: direction[0].upper() for direction in Direction},
    Request.UNDO: "Z",
    Request.HINT: "T",
    Request.KEEP_GOING: "K",
}
_BY_LETTER = {letter: move for move, letter in _LETTERS.items()}
_MOVES_TO_A_LINE = 80


class Twenty48Replay(ReplayFile):
    setup: SetupFile


def _write_setup(setup: Setup) -> dict[str, Any]:
    written = {"goal": setup.goal, "starting_tiles": setup.starting_tiles, "spawns": dict(setup.spawns)}
    board = {"board": setup.board} if any(map(any, setup.board)) else {}
    return {"size": len(setup.board), **written, **board}


def _pack(moves: Sequence[str]) -> list[str]:
    letters = "".join(_LETTERS[MOVES[move]] for move in moves)
    return [letters[start : start + _MOVES_TO_A_LINE] for start in range(0, len(letters), _MOVES_TO_A_LINE)]


def _unpack(line: str) -> list[str]:
    if line.lower() in MOVES:
        return [line.lower()]
    return [_BY_LETTER.get(letter.upper(), letter) for letter in "".join(line.split())]


def _why_illegal(game: Twenty48Game, move: Move) -> str:
    if move is Request.UNDO:
        return "has no slide to undo"
    if move is Request.KEEP_GOING:
        return "does not follow a win"
    return "follows a win, with no K to keep going" if game.outcome is Outcome.WON else "moves no tile"


FORMAT: ReplayFormat[Setup, Move, Twenty48Game] = ReplayFormat(
    Twenty48Replay,
    _write_setup,
    lambda written: written.flaws() or written.setup(),
    f"Use {', '.join(f'{letter} ({move})' for move, letter in _LETTERS.items())}.",
    _why_illegal,
    _pack,
    _unpack,
)

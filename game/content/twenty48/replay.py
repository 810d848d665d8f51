"""2048's part of a replay. A game can have tens of thousands of moves, so each is written as one letter."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.content.faults import quoted
from game.content.replay_format import Flaw, Format, ReplayFile, in_braces
from game.content.twenty48.level import WrittenSetup
from game.rules.record import Record
from game.rules.twenty48 import Direction, Move, Outcome, Request, Twenty48Game
from game.rules.twenty48.moves import MOVES
from game.rules.twenty48.records import RULES_VERSION, record_of, setup_from_json

_LETTERS: dict[Move, str] = {
    **{direction: direction[0].upper() for direction in Direction},
    Request.UNDO: "Z",
    Request.HINT: "T",
    Request.KEEP_GOING: "K",
}
_BY_LETTER = {letter: move for move, letter in _LETTERS.items()}
_MOVES_TO_A_LINE = 80


class _File(ReplayFile):
    setup: WrittenSetup


def _setup_lines(data: Mapping[str, Any]) -> Iterator[str]:
    setup = setup_from_json(data)
    yield f"size: {len(setup.board)}"
    yield f"goal: {setup.goal}"
    yield f"starting_tiles: {setup.starting_tiles}"
    yield in_braces("spawns", {str(value): weight for value, weight in setup.spawns.items()})
    if any(map(any, setup.board)):
        yield "board:"
        yield from (f"  - {list(row)}" for row in setup.board)


def _move_lines(moves: Sequence[str]) -> list[str]:
    letters = "".join(_LETTERS[MOVES[move]] for move in moves)
    return [letters[start : start + _MOVES_TO_A_LINE] for start in range(0, len(letters), _MOVES_TO_A_LINE)]


def _played(written: WrittenSetup, seed: int, lines: tuple[str, ...]) -> Record | list[Flaw]:
    if flaws := written.flaws():
        return [flaw._replace(keys=("setup", *flaw.keys)) for flaw in flaws]
    game = Twenty48Game(written.setup(), seed)
    for index, line in enumerate(lines):
        texts = [line] if line.lower() in MOVES else list("".join(line.split()))
        for text in texts:
            move = MOVES.get(text.lower()) or _BY_LETTER.get(text.upper())
            if move is None or not game.is_legal(move):
                cause, suggestion = _why_not(game, move)
                cause = f"move {len(game.history) + 1}, {quoted(text)}, {cause}"
                return [Flaw(("moves", index), cause, suggestion)]
            game.play(move)
    return record_of(game)


def _why_not(game: Twenty48Game, move: Move | None) -> tuple[str, str]:
    check = "Check it, and that the seed, the setup and earlier moves are unchanged."
    if move is None:
        return "is not a move", f"Use {', '.join(f'{letter} ({move})' for move, letter in _LETTERS.items())}."
    if move is Request.UNDO:
        return "has no slide to undo", check
    if move is Request.KEEP_GOING:
        return "does not follow a win", check
    if game.outcome is Outcome.WON:
        return "follows a win", "Put K before it, to keep going."
    return "comes after the end of the game" if game.outcome is Outcome.OVER else "moves no tile", check


FORMAT = Format(RULES_VERSION, _File, _setup_lines, _played, move_lines=_move_lines)

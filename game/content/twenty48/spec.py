"""The GameSpec of 2048. A game can have tens of thousands of moves, so a replay writes each as one letter."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import TypeAdapter

from game.content.common.resolve_fields import Numbers, Question, board_of
from game.content.common.spec import FileKind, GameSpec, ReplayFile
from game.content.twenty48.level import LevelFile, SetupFile
from game.content.twenty48.tuning import Twenty48Tuning
from game.content.ui.layout_roles import game_roles
from game.rules.grid import EMPTY
from game.rules.twenty48 import Direction, Move, Outcome, Request, Setup, Twenty48Game, parse_move, slide
from game.rules.twenty48.moves import MOVES
from game.rules.twenty48.setup import SIDES, is_tile

_LETTERS: dict[Move, str] = {
    **{direction: direction[0].upper() for direction in Direction},
    Request.UNDO: "Z",
    Request.HINT: "T",
    Request.KEEP_GOING: "K",
}
_BY_LETTER = {letter: move for move, letter in _LETTERS.items()}
_MOVES_TO_A_LINE = 80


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


_BOARD = board_of(SIDES[-1], lambda value: value == EMPTY or is_tile(value), "no tile, as 2, 4 and 8 are")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: Direction


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    after, points = slide(question.board, question.move)
    if after == question.board:
        return {"legal": False}
    return {"legal": True, "board": [list(row) for row in after], "points": points}


spec = GameSpec(
    name="2048",
    rules_version=1,
    setup_json=TypeAdapter(Setup),
    new_game=Twenty48Game,
    apply=Twenty48Game.apply,
    parse_move=parse_move,
    move_forms=f"Use {', '.join(f'{letter} ({move})' for move, letter in _LETTERS.items())}.",
    why_illegal=_why_illegal,
    replay_file=ReplayFile[SetupFile],
    write_setup=_write_setup,
    read_setup=lambda written: written.flaws() or written.setup(),
    pack=_pack,
    unpack=_unpack,
    resolve=answer,
    file_kinds=(FileKind.of_levels("2048", LevelFile), FileKind.of_tuning(Twenty48Tuning)),
    roles={
        "2048": game_roles(
            backdrop="backdrop",
            group="light garland points controls",
            panel="coach",
            label="level score best best_title instruction lesson",
            button="up down left right undo hint new_game sizes understood",
        ),
        "2048_ending": {
            "panel": "sheet",
            "group": "prize medal",
            "label": "title verdict award",
            "button": "keep_going again undo sizes home export",
        },
    },
)

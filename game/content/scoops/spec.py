"""The GameSpec of Scoop Rush. `resolve` plays with the tuning that ships."""

from functools import cache
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.content.common.spec import FileKind, GameSpec, ReplayFile
from game.content.scoops.level import CLASSIC, LevelFile, SetupFile, setup_of, write_setup
from game.content.scoops.tuning import ScoopsTuning
from game.content.ui.layout_roles import game_roles
from game.rules.grid import EMPTY, Cell
from game.rules.scoops import Cleared, Move, PlaceGift, ScoopsGame, Serve, Setup, parse_move
from game.rules.scoops.pieces import PIECE_NAMES
from game.rules.scoops.setup import MAX_SIDE


def _why_illegal(game: ScoopsGame, move: Move) -> str:
    if game.setup.round_ms is not None and move.at >= game.setup.round_ms:
        return "comes after the end of the game"
    if move.at and not game.has_started:
        return "starts the clock, so its time must be 0"
    if move.at < (earliest := max(game.now, game.locked_until)):
        return f"comes before the board is ready, at {earliest}"
    return "has no gift to place" if isinstance(move, PlaceGift) else "is not a chain there"


_BOARD = board_of(MAX_SIDE, lambda value: value in (EMPTY, *PIECE_NAMES), "neither a scoop nor a gift")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, ...]


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    game = ScoopsGame(_setup(), seed=0, board=question.board)
    move = Serve(0, tuple(Cell(*cell) for cell in question.move))
    if not game.is_legal(move):
        return {"legal": False}
    wave = next(event for event in game.play(move) if isinstance(event, Cleared))
    board = [list(row) for row in question.board]
    for tile in wave.removed:
        board[tile.cell.row][tile.cell.column] = EMPTY
    if wave.made:
        board[wave.made.cell.row][wave.made.cell.column] = wave.made.kind
    return {"legal": True, "board": board, "cleared": len(wave.removed)}


@cache
def _setup() -> Setup:
    return setup_of(LevelFile.load(CLASSIC), ScoopsTuning.load())


_SavedSetup = Annotated[
    Setup,
    PlainValidator(lambda data: SetupFile.model_validate(data).setup()),
    PlainSerializer(write_setup),
]

spec: GameSpec[Setup, Move, ScoopsGame] = GameSpec(
    name="scoops",
    rules_version=1,
    setup_json=TypeAdapter(_SavedSetup),
    new_game=ScoopsGame,
    parse_move=parse_move,
    move_forms="Write the time in milliseconds and then what is done: `- 1800 3,2>3,3>4,4`.",
    why_illegal=_why_illegal,
    replay_file=ReplayFile[SetupFile],
    write_setup=write_setup,
    read_setup=SetupFile.setup,
    resolve=answer,
    file_kinds=(FileKind.of_tuning(ScoopsTuning), FileKind.of_levels("scoops", LevelFile)),
    roles={
        "scoops": game_roles(
            group="awning bar streak_window gift_slot customer medals",
            panel="timer_plate bubble coach",
            label="timer_title timer score best bar_count multiplier streak_advice speech lesson",
            button="understood",
        ),
        "scoops_matrix": {"group": "matrix board", "label": "pair effect", "button": "close"},
    },
)

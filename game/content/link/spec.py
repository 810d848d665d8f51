"""The GameSpec of Lantern Link. A replay's setup holds the level and the scoring, in milliseconds."""

from dataclasses import asdict
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StrictBool, TypeAdapter

from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.content.common.spec import FileKind, GameSpec, ReplayFile
from game.content.link.level import LevelFile
from game.content.link.shape import Shape, ShapeFile
from game.content.link.tuning import LinkTuning
from game.content.reader.fields import Model, fold
from game.content.reader.writer import Block
from game.content.ui.layout_roles import game_roles
from game.rules.board import Board
from game.rules.grid import VOID, Cell
from game.rules.link import Clock, LinkGame, Scoring, Setup, parse_move
from game.rules.link.position import Position
from game.rules.link.setup import MAX_KINDS, MAX_SIDE

_Amount = Annotated[int, Field(ge=0, le=10**9)]


class _Scoring(Model):
    pair: _Amount
    combo_window: _Amount
    max_combo: int = Field(ge=1, le=99)
    second_left: _Amount


class SetupFile(ShapeFile):
    level: Annotated[str, AfterValidator(fold)]
    time_limit: int = Field(ge=1, le=10**9)
    pair_time: _Amount
    hints: _Amount
    scoring: _Scoring
    fall: bool
    clock: Clock

    def setup(self) -> Setup:
        written = {key: getattr(self, key) for key in SetupFile.model_fields if key != "board"}
        written.update(self.shape._asdict(), scoring=Scoring(**dict(self.scoring)))
        return Setup(**written)


def _write_setup(setup: Setup) -> dict[str, Any]:
    written = {**asdict(setup), "clock": setup.clock.value}
    if written.pop("voids"):
        written["board"] = Block(Shape(written.pop("rows"), written.pop("columns"), setup.voids).picture())
    return written


_BOARD = board_of(MAX_SIDE, lambda value: VOID <= value <= MAX_KINDS, f"not from {VOID} to {MAX_KINDS}")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, Coordinates]
    fall: StrictBool = False


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    position = Position.of(Board.from_rows(question.board), fall=question.fall)
    pair = Cell(*question.move[0]), Cell(*question.move[1])
    if not position.path(*pair):
        return {"legal": False}
    position.take(pair)
    return {"legal": True, "board": position.board.rows()}


_ROLES = game_roles(
    group="time_meter combo_lights combo_meter medal",
    backdrop="backdrop",
    panel="coach medal_plate",
    label="time score hints level rules pairs combo medal_time lesson",
    button="rearrange hint mute unmute understood",
)

spec = GameSpec(
    name="link",
    rules_version=1,
    setup_json=TypeAdapter(Setup),
    new_game=LinkGame,
    parse_move=parse_move,
    move_forms="Write one a line: `- 2,3>4,3@1500`, or hint, rearrange or wait in place of the cells.",
    why_illegal=lambda game, move: str(game.refusal(move)),
    replay_file=ReplayFile[SetupFile],
    write_setup=_write_setup,
    read_setup=lambda written: written.shape_flaws() or written.setup(),
    resolve=answer,
    file_kinds=(FileKind.of_levels("link", LevelFile), FileKind.of_tuning(LinkTuning)),
    roles={"link": _ROLES, "link_long": _ROLES},
)

"""The GameSpec of Clear the Tray."""

from typing import Annotated, Any

from pydantic import TypeAdapter, field_validator

from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.content.common.spec import FileKind, GameSpec, ReplayFile
from game.content.tray.level import LevelFile
from game.content.tray.shape import ShapeFile, write_shape
from game.content.tray.tuning import Prices, TrayTuning
from game.content.ui.layout_roles import game_roles
from game.rules.board import MAX_KINDS
from game.rules.grid import Cell, Rows
from game.rules.tray import Position, Setup, Swap, TrayGame, parse_move
from game.rules.tray.setup import MAX_SIDE, floating_tiles


class SetupFile(ShapeFile, Prices):
    free_swaps: bool = False


def _write_setup(setup: Setup) -> dict[str, Any]:
    rewards = [reward._asdict() for reward in setup.rewards]
    prices = {"rewards": rewards, "spare_price": setup.spare_price}
    return {**write_shape(setup.level), "free_swaps": setup.free_swaps, **prices}


_BOARD = board_of(MAX_SIDE, lambda value: 0 <= value <= MAX_KINDS, f"not from 0 to {MAX_KINDS}")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, Coordinates]
    free_swaps: bool = False

    @field_validator("board")
    @classmethod
    def _is_at_rest(cls, rows: Rows) -> Rows:
        for cell in floating_tiles(rows):
            raise ValueError(f"{list(cell.step(1, 0))} is empty, with a tile above it that would have fallen")
        return rows


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    position = Position.from_rows(question.board)
    swap = Swap(Cell(*question.move[0]), Cell(*question.move[1]))
    if not position.allows(swap, free=question.free_swaps):
        return {"legal": False}
    settled = position.after(swap)
    return {"legal": True, "board": settled.board().rows(), "spares": settled.spares}


spec = GameSpec(
    name="tray",
    rules_version=1,
    setup_json=TypeAdapter(Setup),
    new_game=TrayGame,
    apply=TrayGame.apply,
    parse_move=parse_move,
    move_forms="Write one a line: `3,2>3,3`, `drop 1@4`, `buy 1`, `undo`, `redo`, `restart` or `give up`.",
    replay_file=ReplayFile[SetupFile],
    write_setup=_write_setup,
    read_setup=lambda written: (
        written.shape_flaws() or written.setup(written.level, free_swaps=written.free_swaps)
    ),
    resolve=answer,
    file_kinds=(
        FileKind.of_levels("tray", LevelFile)._replace(load=LevelFile.check),
        FileKind.of_tuning(TrayTuning),
    ),
    roles={
        "tray": game_roles(
            group="counts rewards rack",
            panel="note purse coach",
            label="level left coins note_text offer_text no_rewards lesson",
            button="deal undo redo restart hint give_up shop go_back finish understood",
        ),
        "tray_keypad": {"group": "keys", "label": "level number", "button": "start random close"},
        "tray_shop": {"group": "foods", "label": "price coins advice", "button": "close"},
    },
)

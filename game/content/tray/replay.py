"""The tray's part of a replay."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.content.replay_format import Flaw, Format, ReplayFile, bad_move
from game.content.tray.levels import Shape
from game.content.tray.tuning import Prices
from game.rules.events import IllegalMoveError
from game.rules.record import Record
from game.rules.tray import NoDealError, TrayGame, parse_move
from game.rules.tray.records import RULES_VERSION, record_of, setup_from_json

_FORMS = "Write one a line: `3,2>3,3`, `drop 1@4`, `buy 1`, `undo`, `redo`, `restart` or `give up`."
_CHECK = "Check it, and that the seed, the setup and earlier moves are unchanged."


class TraySetup(Shape, Prices):
    free_swaps: bool = False


class TrayReplay(ReplayFile):
    setup: TraySetup


def _setup_lines(data: Mapping[str, Any]) -> Iterator[str]:
    setup = setup_from_json(data)
    yield from (f"{key}: {value}" for key, value in vars(setup.level).items())
    yield f"free_swaps: {str(setup.free_swaps).lower()}"
    rewards = (f"{{fewer_than: {reward.fewer_than}, coins: {reward.coins}}}" for reward in setup.rewards)
    yield f"rewards: [{', '.join(rewards)}]"
    yield f"spare_price: {setup.spare_price}"


def _played(written: TraySetup, seed: int, moves: tuple[str, ...]) -> Record | list[Flaw]:
    try:
        game = TrayGame(written.setup(written.level, free_swaps=written.free_swaps), seed)
    except NoDealError as error:
        return [Flaw(("setup",), str(error), "Export the game again.")]
    for index, text in enumerate(moves):
        try:
            move = parse_move(text)
        except IllegalMoveError:
            return bad_move(index, text, "is not a move", _FORMS)
        if not game.is_legal(move):
            cause = "comes after the end of the game" if game.is_over else "cannot be made there"
            return bad_move(index, text, cause, _CHECK)
        game.apply(move)
    return record_of(game)


FORMAT = Format(RULES_VERSION, TrayReplay, _setup_lines, _played)

"""All that the shared code needs to know of a game, apart from its screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.content.common.file_kind import FileKind
from game.content.common.replay_format import ReplayFormat
from game.rules.events import IllegalMoveError
from game.rules.grid import Rows
from game.rules.record import Game, Record

S = TypeVar("S")
M = TypeVar("M")
G = TypeVar("G", bound=Game)


class Deal(Protocol):
    @property
    def rows(self) -> Rows: ...
    @property
    def solution(self) -> Sequence[object]: ...


class BadMoveError(IllegalMoveError):
    def __init__(self, index: int, cause: str, suggestion: str) -> None:
        """`cause` goes on from the move, as "is not a legal swap" does."""
        super().__init__(f"move {index + 1} {cause}")
        self.index, self.cause, self.suggestion = index, cause, suggestion


@dataclass(frozen=True)
class GameSpec(Generic[S, M, G]):
    """Generic in the game's setup, its move and the game itself."""

    name: str
    rules_version: int
    """Goes up with any change that makes a seed and its moves play differently."""
    setup_json: TypeAdapter[S]
    """Writes a setup as a record holds it, and reads it back."""
    new_game: Callable[[S, int], G]
    parse_move: Callable[[str], M]
    replay: ReplayFormat[S, M, G]
    resolve: Callable[[dict[str, Any]], dict[str, Any]]
    """Answers one line of `pho-logic resolve`."""
    file_kinds: Sequence[FileKind]
    """For `check` and the schemas."""
    roles: Mapping[str, Mapping[str, str]]
    """For each of its layouts, the nodes that its code looks for."""
    dealer: Callable[[str, bool], Callable[[int], Deal]] | None = None
    """For `pho-logic deal`: from a level's name and `--fall`, to what deals each seed."""

    def record(self, game: G) -> Record:
        setup = self.setup_json.dump_python(game.setup, mode="json")
        return Record(self.name, self.rules_version, setup, game.seed, tuple(map(str, game.history)))

    def setup_of(self, record: Record) -> S:
        """Raises ValueError if the record is not a game of these rules."""
        if (record.game, record.rules_version) != (self.name, self.rules_version):
            raise ValueError(f"this is a game of {record.game}, rules version {record.rules_version}")
        try:
            return self.setup_json.validate_python(record.setup)
        except ValidationError as error:
            raise ValueError(f"this is not a setup of {self.name}") from error

    def restore(self, record: Record) -> G:
        """Raises ValueError unless every move can be played."""
        return self.play_through(self.setup_of(record), record.seed, record.moves)

    def play_through(self, setup: S, seed: int, moves: Iterable[str]) -> G:
        game = self.new_game(setup, seed)
        for index, text in enumerate(moves):
            try:
                move = self.parse_move(text)
            except IllegalMoveError:
                raise BadMoveError(index, "is not a move", self.replay.move_forms) from None
            try:
                game.apply(move)
            except IllegalMoveError:
                if game.is_over:
                    cause = "comes after the end of the game", "Remove it and all below it."
                else:
                    advice = "Check it, and that the seed, the setup and earlier moves are unchanged."
                    cause = self.replay.why_illegal(game, move), advice
                raise BadMoveError(index, *cause) from None
        return game


AnySpec = GameSpec[Any, Any, Any]

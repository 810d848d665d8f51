"""All that the shared code needs to know of a game, apart from its screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from game.content.faults import Flaw
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Name, Text, Translations, Version1
from game.rules.events import IllegalMoveError
from game.rules.record import Game, Record

F = TypeVar("F")
S = TypeVar("S")
M = TypeVar("M")
G = TypeVar("G", bound=Game)


class Header(Model):
    """What must be known before the rest can be read."""

    model_config = ConfigDict(extra="ignore")

    version: Version1
    game: Name
    rules: int


class ReplayFile(Header, Generic[F]):
    model_config = ConfigDict(extra="forbid")

    title: Translations | Text
    seed: int
    moves: tuple[str, ...]
    setup: F
    """Each game has a model of its own for it."""


class FileKind(NamedTuple):
    name: str
    """Also the stem of its JSON Schema."""
    path_pattern: str | None
    """How the paths of such files end. A file elsewhere is recognised by its keys."""
    model: type[BaseModel]
    load: Callable[[Path], object]
    """What the game itself calls, so `check` passes exactly the files that the game accepts."""

    @classmethod
    def of_tuning(cls, model: type[FileModel]) -> "FileKind":
        return cls(model.PATH.stem, f"assets/tuning/{model.PATH.name}", model, model.load)

    @classmethod
    def of_levels(cls, game: str, model: type[FileModel]) -> "FileKind":
        return cls(f"{game}_level", f"stages/{game}/*", model, model.load)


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
    move_forms: str
    """The suggestion for a line that is not a move."""
    replay_file: type[ReplayFile[Any]]
    write_setup: Callable[[S], dict[str, Any]]
    read_setup: Callable[[Any], S | list[Flaw]]
    """From a replay file's `setup`."""
    resolve: Callable[[dict[str, Any]], dict[str, Any]]
    """Answers one line of `pho-logic resolve`."""
    file_kinds: Sequence[FileKind]
    """For `check` and the schemas."""
    roles: Mapping[str, Mapping[str, str]]
    """For each of its layouts, the nodes that its code looks for."""
    apply: Callable[[G, M], object] = lambda game, move: game.play(move)
    """Makes a move whose events nobody reads. A game may have a faster way."""
    why_illegal: Callable[[G, M], str] = lambda _game, _move: "cannot be made there"
    pack: Callable[[Sequence[str]], list[str]] = list
    """A game that can run very long writes several moves to a line of its replay."""
    unpack: Callable[[str], list[str]] = lambda line: [line]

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
                raise BadMoveError(index, "is not a move", self.move_forms) from None
            try:
                self.apply(game, move)
            except IllegalMoveError:
                if game.is_over:
                    cause = "comes after the end of the game", "Remove it and all below it."
                else:
                    advice = "Check it, and that the seed, the setup and earlier moves are unchanged."
                    cause = self.why_illegal(game, move), advice
                raise BadMoveError(index, *cause) from None
        return game


AnySpec = GameSpec[Any, Any, Any]

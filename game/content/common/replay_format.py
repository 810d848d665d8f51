"""What a game adds in order to have replays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ConfigDict

from game.content.faults import Flaw
from game.content.reader.fields import Model, Name, Text, Translations, Version1

S = TypeVar("S")
M = TypeVar("M")
G = TypeVar("G")


class Header(Model):
    """What must be known before the rest can be read."""

    model_config = ConfigDict(extra="ignore")

    version: Version1
    game: Name
    rules: int


class ReplayFile(Header):
    """A game's own subclass adds its `setup`."""

    model_config = ConfigDict(extra="forbid")

    title: Translations | Text
    seed: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class ReplayFormat(Generic[S, M, G]):
    file: type[ReplayFile]
    write_setup: Callable[[S], dict[str, Any]]
    read_setup: Callable[[Any], S | list[Flaw]]
    """From the file's `setup`."""
    move_forms: str
    """The suggestion for a line that is not a move."""
    why_illegal: Callable[[G, M], str] = lambda _game, _move: "cannot be made there"
    pack: Callable[[Sequence[str]], list[str]] = list
    """A game that can run very long writes several moves to a line."""
    unpack: Callable[[str], list[str]] = lambda line: [line]

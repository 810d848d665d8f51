"""What a game adds in order to have replays."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import ConfigDict, Field

from game.content.faults import quoted
from game.content.fields import Model, Name, Text, Translations, Version1
from game.content.stage_board import Flaw
from game.rules.record import Record

__all__ = ["Flaw", "Format", "Header", "ReplayFile", "Titles", "bad_move", "in_braces", "in_quotes"]

_EMOJI_JOINER = "\u200d"


class Titles(Translations):
    en: Text = Field(default_factory=str)
    vi: Text = Field(default_factory=str)


class Header(Model):
    """What must be known before the rest can be read."""

    model_config = ConfigDict(extra="ignore")

    version: Version1
    game: Name
    rules: int


class ReplayFile(Header):
    model_config = ConfigDict(extra="forbid")

    title: Titles | Text
    seed: int
    moves: tuple[str, ...]


class Format(NamedTuple):
    rules_version: int
    file: type[ReplayFile]
    """With a `setup` of the game's own."""
    setup_lines: Callable[[Mapping[str, Any]], Iterable[str]]
    """Writes a record's setup."""
    played: Callable[[Any, int, tuple[str, ...]], Record | list[Flaw]]
    """Plays a file's setup, seed and moves."""
    move_lines: Callable[[Sequence[str]], Iterable[str]] = iter
    """A game that can run very long packs several moves to a line, which `played` unpacks."""


def bad_move(index: int, text: str, cause: str, suggestion: str) -> list[Flaw]:
    """`cause` goes on from the move, as "is not a legal swap" does."""
    return [Flaw(("moves", index), f"move {index + 1}, {quoted(text)}, {cause}", suggestion)]


def in_quotes(text: str) -> str:
    """On one line, in a form that YAML cannot take for anything but text."""
    visible = "".join(letter if letter.isprintable() or letter == _EMOJI_JOINER else " " for letter in text)
    return json.dumps(visible, ensure_ascii=False)


def in_braces(key: str, entries: Mapping[str, object]) -> str:
    return f"{key}: {{{', '.join(f'{name}: {value}' for name, value in entries.items())}}}"

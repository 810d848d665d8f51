"""What is wrong with a file, in the form that people and editors read."""

import difflib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.errors import UserError

_LONGEST_QUOTE = 40
_MOST_CHOICES = 16

Keys = tuple[object, ...]
"""The path to a value in a file: keys of mappings, and indexes of lists."""


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    """Counted from 1. It is 0 where the file could not be opened at all."""
    cause: str
    suggestion: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return printable(f"{place}: {self.cause.removesuffix('.')}. {self.suggestion}".rstrip())


class Flaw(NamedTuple):
    """A fault located by its keys. `Document.faults` adds the file and the line."""

    keys: Keys
    cause: str
    suggestion: str


class ContentError(UserError):
    """Every fault that was found, each once, in the order of their files and lines."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line)))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class LimitError(ContentError):
    """The file is too large or too deep to be read."""


class UnknownWordError(ValueError):
    """For validators. Looking for a near word is slow, so it is put off until the fault is reported."""

    def __init__(self, cause: str, suggest: Callable[[], str]) -> None:
        super().__init__(cause)
        self.suggest = suggest


def printable(text: str) -> str:
    """The text on one line, with whatever a terminal would obey spelled out instead."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quoted(value: object) -> str:
    """Something that the user wrote, short enough to stand in a message."""
    text = str(value)
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[:_LONGEST_QUOTE]}…'"


def listed(words: Iterable[str], last: str = "or") -> str:
    """`a, b or c`."""
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def closest(word: str, choices: Iterable[str]) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), by_lower_case, n=1)
    return by_lower_case[close[0]] if close else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A suggestion for a word that is none of the choices."""
    known = list(choices)
    if close := closest(word, known):
        return f"Did you mean '{close}'?"
    if not known:
        return "Remove it."
    if len(known) > _MOST_CHOICES:
        return f"Use one of {', '.join(known[:_MOST_CHOICES])} and so on."
    return f"Use {listed(known)}."

"""What a control says of itself, to a player who cannot see it."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

Role = Literal["button", "switch", "slider", "choice", "number", "text_field", "list", "board"]
State = Literal["unavailable", "locked", "picked", "won", "gold", "next"]
_COLUMN_GAP = re.compile(r" +· +|(?<=\w) {2,}")


class Description(NamedTuple):
    name: str
    role: Role
    value: str = ""
    states: tuple[State, ...] = ()


def listed(words: Iterable[str]) -> str:
    return ", ".join(word for word in words if word)


def sentences(texts: Iterable[str]) -> str:
    """On one line, with a pause after each."""
    lines = (" ".join(_COLUMN_GAP.sub(", ", line).split()) for text in texts for line in text.splitlines())
    said = " ".join(line if line[-1] in ".!?…:" else f"{line}." for line in lines if line)
    return said.replace("!,", "!")

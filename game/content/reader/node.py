"""A parsed file, as a tree that remembers its lines."""

from dataclasses import dataclass
from typing import NamedTuple


class Entry(NamedTuple):
    key: str
    line: int
    node: "Node"
    merged: bool = False
    """It came through `<<`, so it gives way to an earlier entry with the same key."""


@dataclass(slots=True)
class Node:
    """A scalar has `text`, a list `items` and a mapping `entries`. An empty value has none of them."""

    line: int
    text: str | None = None
    items: "list[Node] | None" = None
    entries: list[Entry] | None = None
    style: str = ""
    """The quote or block sign that opened a scalar."""
    last_line: int = 0
    comment: str = ""
    """A `#word` just after an unquoted scalar, which may have been meant as part of it."""
    dropped: str = ""
    """A `!`, or an `&word` that no alias uses, just before an unquoted scalar. It may be part of it too."""
    values: int = 1
    letters: int = 0
    depth: int = 0

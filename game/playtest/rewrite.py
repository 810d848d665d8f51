"""Changes a stage's moves, goals, weights or stars inside its file, and leaves every other byte as it is."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

import yaml

from game.content.campaign.names import find_piece
from game.content.faults import ContentError
from game.content.reader.document import Document
from game.content.reader.shapes import loose
from game.content.reader.text import clean_text
from game.content.stage import Stage, parse_stage
from game.rules.campaign import Setup
from game.rules.campaign.obstacles import PIECE_NAMES

# Under these names a byte-order mark reads as a character, and so is written back.
_CODECS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE = re.compile(r"([^\r\n]*)(\r{0,2}\n|\r|$)")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Edit = tuple[int, int, str]  # A start and an end in the text as written, and what goes between them.


def rewritten(data: bytes, file: str, setup: Setup, stars: tuple[int, int] | None = None) -> bytes:
    """Without `stars`, those of the file stay."""
    stage, clean = parse_stage(data, file), clean_text(data, file)
    wanted = replace(stage, setup=setup, stars=stars or stage.stars)
    # The right codec and tab width are those with which the game reads back the wanted stage.
    for codec in _CODECS:
        for tab in (2, 4, 8):
            with suppress(UnicodeError, LookupError, yaml.YAMLError, ContentError):
                text = data.decode(codec)
                for start, end, new in sorted(_Source(text, clean, tab).edits(stage, wanted))[::-1]:
                    text = text[:start] + new + text[end:]
                if parse_stage(result := text.encode(codec), file) == wanted:
                    return result
    keys = ("moves", "goals", "weights")
    key = next((key for key in keys if getattr(setup, key) != getattr(stage.setup, key)), "stars")
    cause = f"'{key}' cannot be changed without changing more, as when a value is shared through & and *"
    raise ContentError([Document(data, file).fault((key,), cause, "Make the change by hand.")])


class _Source:
    """PyYAML parses the cleaned text, as the game does. Its marks are mapped back to the text as written."""

    def __init__(self, text: str, clean: str, tab: int) -> None:
        self._text, self._clean, self._tab = text, clean.expandtabs(tab), tab
        self._lines = list(_LINE.finditer(text))
        documents = yaml.compose_all(self._clean, _LOADER)
        self._root: Any = max(documents, key=lambda node: len(node.value))  # A stray --- adds an empty one.
        self._entries = {loose(key.value): (key, value) for key, value in self._root.value}

    def edits(self, old: Stage, new: Stage) -> Iterator[Edit]:
        if new.setup.moves != old.setup.moves:
            yield self._number(self._entries["moves"][0], new.setup.moves)
        if new.setup.goals != old.setup.goals:
            yield from self._counts("goals", new.setup.goals.items() - old.setup.goals.items())
        if new.setup.weights != old.setup.weights:
            yield from self._weights(old.setup.weights, new.setup.weights)
        if new.stars and new.stars != old.stars:
            yield from self._stars(old.stars, new.stars)

    def _weights(self, old: Mapping[int, int], new: Mapping[int, int]) -> Iterator[Edit]:
        if isinstance(self._entries.get("weights", (None, None))[1], yaml.MappingNode):
            yield from self._counts("weights", new.items() - old.items())
            return
        entries = [f"{PIECE_NAMES[food]}: {weight}" for food, weight in new.items()]
        block = ["weights:", *(f"  {entry}" for entry in entries)]
        yield self._added("weights", f"{{{', '.join(entries)}}}", block, above="board")

    def _stars(self, old: tuple[int, int] | None, new: tuple[int, int]) -> Iterator[Edit]:
        if old:
            key = self._entries["stars"][0]
            yield from (self._number(key, new[index], index) for index in (0, 1) if new[index] != old[index])
            return
        after_moves = dict(pairwise(self._entries)).get("moves", "moves")
        yield self._added("stars", str(list(new)), [f"stars: {list(new)}"], above=after_moves)

    def _counts(self, name: str, changed: Iterable[tuple[int, object]]) -> Iterator[Edit]:
        keys = {find_piece(key.value): key for key, _ in self._entries[name][1].value}
        return (self._number(keys[kind], count) for kind, count in changed)

    def _added(self, name: str, flow: str, block: list[str], above: str) -> Edit:
        """For a key that is left out, is null or has no value."""
        if name in self._entries:
            start, end = self._span(value := self._entries[name][1])
            return (start, end, flow) if value.value else (end, end, f" {flow}")
        if self._root.flow_style:
            _, end, _ = self._number(self._entries["moves"][0], 0)
            return end, end, f", {name}: {flow}"
        return self._block(block, above)

    def _number(self, key: yaml.Node, number: object, index: int = 0) -> Edit:
        """`index` is its place in the key's list."""
        # A node's marks would take in its anchor, and an alias has no node. Tokens are exact.
        later = (t for t in yaml.scan(self._clean, _LOADER) if t.start_mark.index >= key.end_mark.index)
        value = [token for token in later if isinstance(token, yaml.ScalarToken | yaml.AliasToken)][index]
        start, end = self._span(value)
        if isinstance(value, yaml.AliasToken) or value.plain:
            return start, end, str(number)
        return start, end, self._text[start:end].replace(value.value.strip(), str(number), 1)

    def _block(self, block: list[str], above: str) -> Edit:
        """Goes above that key and its comments. Deeper comments belong to the key before."""
        key = max(self._entries[above][0], self._root.value[1][0], key=lambda key: key.start_mark.index)
        lines, row, depth = self._clean.split("\n"), key.start_mark.line, key.start_mark.column
        while not lines[row - 1] or lines[row - 1][: depth + 1].lstrip().startswith("#"):
            row -= 1
        indent = self._text[self._lines[key.start_mark.line].start() : self._span(key)[0]]
        start, line_end = self._lines[row].start(), self._lines[row - 1][2]
        return start, start, "".join(indent + line + line_end for line in block)

    def _span(self, node: Any) -> tuple[int, int]:
        start, end = node.start_mark, node.end_mark
        return self._offset(start.line, start.column + 1) - 1, self._offset(end.line, end.column)

    def _offset(self, row: int, column: int) -> int:
        """Where in the text that line, once cleaned, first reaches the column."""
        start, line = self._lines[row].start(), self._lines[row][1]
        return start + bisect_left(range(len(line)), column, key=lambda end: self._width(line[:end]))

    def _width(self, text: str) -> int:
        return len(clean_text(text.encode(), "").expandtabs(self._tab))

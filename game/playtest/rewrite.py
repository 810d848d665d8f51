"""Changes a stage's moves or weights inside its file, and leaves every other byte as it is."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import yaml

from game.content.campaign.names import find_piece
from game.content.faults import ContentError
from game.content.reader.document import Document
from game.content.reader.shapes import loose
from game.content.reader.text import clean_text
from game.content.stage import parse_stage
from game.rules.campaign import Setup
from game.rules.campaign.obstacles import PIECE_NAMES

# Under these names a byte-order mark reads as a character, and so is written back.
_CODECS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE = re.compile(r"([^\r\n]*)(\r{0,2}\n|\r|$)")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Edit = tuple[int, int, str]  # A start and an end in the text as written, and what goes between them.


def rewritten(data: bytes, file: str, wanted: Setup) -> bytes:
    stage, clean = parse_stage(data, file), clean_text(data, file)
    # The right codec and tab width are those with which the game reads back the wanted stage.
    for codec in _CODECS:
        for tab in (2, 4, 8):
            with suppress(UnicodeError, LookupError, yaml.YAMLError, ContentError):
                text = data.decode(codec)
                for start, end, new in sorted(_Source(text, clean, tab).edits(stage.setup, wanted))[::-1]:
                    text = text[:start] + new + text[end:]
                if parse_stage(result := text.encode(codec), file) == replace(stage, setup=wanted):
                    return result
    key = "moves" if wanted.moves != stage.setup.moves else "weights"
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

    def edits(self, old: Setup, new: Setup) -> Iterator[Edit]:
        moves = self._number(self._entries["moves"][0], new.moves)
        if new.moves != old.moves:
            yield moves
        if new.weights == old.weights:
            return
        entries = [f"{PIECE_NAMES[food]}: {weight}" for food, weight in new.weights.items()]
        flow = f"{{{', '.join(entries)}}}"
        _, weights = self._entries.get("weights", (None, None))
        if isinstance(weights, yaml.MappingNode):
            keys = {find_piece(key.value): key for key, _ in weights.value}
            changed = new.weights.items() - old.weights.items()
            yield from (self._number(keys[food], weight) for food, weight in changed)
        elif weights:  # It is null, or has no value.
            start, end = self._span(weights)
            yield (start, end, flow) if weights.value else (end, end, f" {flow}")
        elif self._root.flow_style:
            yield moves[1], moves[1], f", weights: {flow}"
        else:
            yield self._block(["weights:", *(f"  {entry}" for entry in entries)])

    def _number(self, key: yaml.Node, number: int) -> Edit:
        # A node's marks would take in its anchor, and an alias has no node. Tokens are exact.
        later = (t for t in yaml.scan(self._clean, _LOADER) if t.start_mark.index >= key.end_mark.index)
        value = next(token for token in later if isinstance(token, yaml.ScalarToken | yaml.AliasToken))
        start, end = self._span(value)
        if isinstance(value, yaml.AliasToken) or value.plain:
            return start, end, str(number)
        return start, end, self._text[start:end].replace(value.value.strip(), str(number), 1)

    def _block(self, block: list[str]) -> Edit:
        """Goes above the board and its comments. Deeper comments belong to the key before."""
        key = max(self._entries["board"][0], self._root.value[1][0], key=lambda key: key.start_mark.index)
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

"""Changes values inside a YAML file. Comments, other keys, the encoding and the line ends all stay."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from game.content.faults import ContentError
from game.content.reader.document import Document
from game.content.reader.shapes import loose
from game.content.reader.text import clean_text
from game.content.reader.writer import Block, dump_value, dump_yaml

# Under these names a byte-order mark reads as a character, and so is written back.
_CODECS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE = re.compile(r"([^\r\n]*)(\r{0,2}\n|\r|$)")
_COMMENT = re.compile(r"#.*")
_SEPARATORS = (yaml.BlockEntryToken, yaml.FlowEntryToken, yaml.KeyToken)

Edit = tuple[int, int, str]  # A start and an end in the text as written, and what goes between them.
Values = Mapping[str, Any]


def rewrite(
    data: bytes,
    file: str,
    old: Values,
    new: Values,
    is_right: Callable[[bytes], bool],
    spelling: Callable[[str], object] = loose,
) -> bytes:
    """`old` is what the file means now. Only what differs in `new` is touched.

    Two keys are the same if their `spelling` is. Raises ContentError unless the result `is_right`.
    """
    clean = clean_text(data, file)
    # The right codec and tab width are those with which the game reads back what is wanted.
    for codec in _CODECS:
        for tab in (2, 4, 8) if "\t" in clean else (2,):
            with suppress(UnicodeError, LookupError, yaml.YAMLError, ContentError):
                text = data.decode(codec)
                edits = _Source(text, clean, tab, spelling).edits(old, new)
                for start, end, part in sorted(edits, key=lambda edit: edit[:2])[::-1]:
                    text = text[:start] + part + text[end:]
                if is_right(result := text.encode(codec)):
                    return result
    key = next((key for key in (*new, *old) if new.get(key) != old.get(key)), "version")
    cause = f"'{key}' cannot be changed without changing more, as when a value is shared through & and *"
    raise ContentError([Document(data, file).fault((key,), cause, "Make the change by hand.")])


class _Entry(NamedTuple):
    """A key with its value, or an item of a list. Its numbers are indexes in the cleaned text."""

    start: int
    tokens: list[Any]
    """Those of its value."""
    end: int
    node: Any
    """None for an alias, whose node belongs to another entry."""


class _Source:
    """PyYAML parses the cleaned text, as the game does. Its marks are mapped back to the text as written."""

    def __init__(self, text: str, clean: str, tab: int, spelling: Callable[[str], object]) -> None:
        self._text, self._clean, self._tab, self._spelling = text, clean.expandtabs(tab), tab, spelling
        self._lines = list(_LINE.finditer(text))
        self._line_end = self._lines[0][2] or "\n"
        tokens = yaml.scan(self._clean, yaml.SafeLoader)
        self._tokens = [token for token in tokens if token.end_mark.index > token.start_mark.index]
        self._starts = [token.start_mark.index for token in self._tokens]

    def edits(self, old: Values, new: Values) -> list[Edit]:
        documents = yaml.compose_all(self._clean, yaml.SafeLoader)
        root = max(documents, key=lambda node: len(node.value))  # A stray --- adds an empty one.
        return list(self._mapping(root, old, new))

    def _mapping(self, node: Any, old: Values, new: Values) -> Iterator[Edit]:
        found = {
            self._spelling(key.value): self._entry(key, value, limit)
            for (key, value), limit in self._parts(node)
        }
        entries = {name: found[key] for name in (*old, *new) if (key := self._spelling(name)) in found}
        removed = [entry for name, entry in entries.items() if name not in new]
        if removed and node.flow_style:
            yield *self._span(node.start_mark.index, node.end_mark.index), dump_value(new)
            return
        yield from (self._in_place_of(entry, []) for entry in removed)
        order = list(new)
        for name, value in new.items():
            if value == old.get(name):
                continue
            if name in entries:
                yield from self._value(name, entries[name], old.get(name), value, in_flow=node.flow_style)
            elif node.flow_style:
                end = self._span(0, max(entry.end for entry in found.values()))[1]
                yield end, end, f", {dump_value({name: value})[1:-1]}"
            else:
                later = (entries[other] for other in order[order.index(name) :] if other in entries)
                yield self._added(_block(name, value), list(found.values()), next(later, None))

    def _value(self, name: str | None, entry: _Entry, old: Any, new: Any, *, in_flow: bool) -> Iterator[Edit]:
        node = entry.node
        if (
            isinstance(node, yaml.MappingNode)
            and node.value
            and isinstance(new, dict)
            and isinstance(old, dict)
        ):
            yield from self._mapping(node, old, new)
        elif isinstance(node, yaml.SequenceNode) and _same_shape(old, new) and len(old) == len(node.value):
            for (item, limit), before, after in zip(self._parts(node), old, new, strict=True):
                if before != after:
                    yield from self._value(None, self._entry(None, item, limit), before, after, in_flow=True)
        elif isinstance(new, Block) and getattr(node, "style", None) == "|" and node.value.strip():
            first_row = self._clean.index(
                node.value.split()[0], self._clean.index("\n", entry.tokens[-1].start_mark.index)
            )
            yield *self._span(first_row, entry.end), self._joined(new.splitlines(), first_row)
        elif name and not in_flow and _needs_lines(node, new):
            yield self._in_place_of(entry, _block(name, new))
        elif not entry.tokens:
            end = self._span(entry.start, entry.end)[1]
            yield end, end, f" {dump_value(new)}"
        else:
            yield self._replaced(entry, new)

    def _replaced(self, entry: _Entry, new: object) -> Edit:
        """A plain value keeps its anchor and its tag, and a number its quotes."""
        token = entry.tokens[-1 if isinstance(entry.node, yaml.ScalarNode) else 0]
        start, end = self._span(token.start_mark.index, entry.end)
        if type(new) is int and isinstance(token, yaml.ScalarToken) and not token.plain:
            return start, end, self._text[start:end].replace(token.value.strip(), str(new), 1)
        return start, end, dump_value(new)

    def _in_place_of(self, entry: _Entry, lines: list[str]) -> Edit:
        """Whole lines go. Any comments among them stay, above the new ones."""
        tokens = self._between(entry.start, entry.end)
        gaps = [self._clean[one.end_mark.index : other.start_mark.index] for one, other in pairwise(tokens)]
        headers = [
            self._rest_of_line(token.start_mark.index)
            for token in tokens
            if getattr(token, "style", "") in ("|", ">")
        ]
        comments = _COMMENT.findall("\n".join([*gaps, *headers, self._rest_of_line(entry.end)]))
        start, end = self._lines[self._row(entry.start)].start(), self._lines[self._row(entry.end)].end()
        first = self._text[start : self._span(entry.start, entry.end)[0]]  # It may hold the dash of a list.
        text = first + self._joined(lines, entry.start) + self._line_end if lines else ""
        return start, end, self._as_lines(comments, entry.start) + text

    def _added(self, lines: list[str], entries: list[_Entry], above: _Entry | None) -> Edit:
        """Goes above that entry and its comments, or else last. Deeper comments belong to the key before."""
        if above is entries[0]:  # The file's header must stay on top.
            above = next(iter(entries[1:]), None)
        text = self._as_lines(lines, entries[-1].start)
        if above is None:
            last = self._lines[self._row(entries[-1].end)]
            return last.end(), last.end(), text if last[2] else self._line_end + text
        cleaned, row, depth = self._clean.split("\n"), self._row(above.start), self._column(above.start)
        while not cleaned[row - 1] or cleaned[row - 1][: depth + 1].lstrip().startswith("#"):
            row -= 1
        return self._lines[row].start(), self._lines[row].start(), text

    def _parts(self, node: Any) -> list[tuple[Any, int]]:
        """A collection's pairs or items, each with the index that it ends before."""
        starts = [(part[0] if isinstance(part, tuple) else part).start_mark.index for part in node.value]
        return list(zip(node.value, [*starts[1:], node.end_mark.index - bool(node.flow_style)], strict=True))

    def _entry(self, key: Any, value: Any, limit: int) -> _Entry:
        start = (key or value).start_mark.index
        tokens = self._between(key.end_mark.index if key else start, limit)
        while isinstance(tokens[-1], _SEPARATORS):
            tokens.pop()
        end = len(self._clean[: tokens[-1].end_mark.index].rstrip())
        return _Entry(start, tokens[bool(key) :], end, value if value.start_mark.index >= start else None)

    def _between(self, start: int, end: int) -> list[Any]:
        return self._tokens[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _rest_of_line(self, index: int) -> str:
        return self._clean[index:].partition("\n")[0]

    def _as_lines(self, lines: list[str], like: int) -> str:
        return "".join(self._indent(like) + line + self._line_end for line in lines)

    def _joined(self, lines: list[str], like: int) -> str:
        return (self._line_end + self._indent(like)).join(lines)

    def _indent(self, index: int) -> str:
        """What lines up with that index. The dash of a list becomes a space."""
        before = self._text[self._lines[self._row(index)].start() : self._span(index, index)[0]]
        return before.replace("-", " ").replace("\ufeff", "")

    def _row(self, index: int) -> int:
        return self._clean.count("\n", 0, index)

    def _column(self, index: int) -> int:
        return index - self._clean.rfind("\n", 0, index) - 1

    def _span(self, start: int, end: int) -> tuple[int, int]:
        first = self._offset(self._row(start), self._column(start) + 1) - 1
        return first, self._offset(self._row(end), self._column(end))

    def _offset(self, row: int, column: int) -> int:
        """Where in the text that line, once cleaned, first reaches the column."""
        start, line = self._lines[row].start(), self._lines[row][1]
        return start + bisect_left(range(len(line)), column, key=lambda end: self._width(line[:end]))

    def _width(self, text: str) -> int:
        # The dot keeps trailing spaces from being cleaned away.
        return len(clean_text(f"{text}.".encode(), "").expandtabs(self._tab)) - 1


def _block(name: str, value: object) -> list[str]:
    return dump_yaml({name: value}).splitlines()


def _same_shape(old: object, new: object) -> bool:
    """Two lists of one length, in which no item loses a key: its dash may be on that key's line."""
    if not (isinstance(old, list | tuple) and isinstance(new, list | tuple) and len(old) == len(new)):
        return False
    return all(set(one) <= set(other) for one, other in zip(old, new, strict=True) if isinstance(one, dict))


def _needs_lines(node: Any, new: object) -> bool:
    """Whether the old value or the new one is written below its key."""
    was_block = isinstance(node, yaml.CollectionNode) and not node.flow_style
    is_table = isinstance(new, list) and any(isinstance(item, dict) for item in new)
    return was_block or is_table or isinstance(new, Block)

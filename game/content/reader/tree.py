"""From clean text to a tree that remembers its lines. Every scalar stays text."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

import yaml

from game.content.faults import ContentError, Fault, LimitError, quoted
from game.content.reader.syntax import CURLY_CUT, CURLY_QUOTED, MAX_DEPTH, TOO_DEEP, syntax_fault
from game.content.reader.text import composed

MAX_VALUES = 20_000
"""Keys count too, and an alias counts as all that it stands for."""
MAX_LETTERS = 1_000_000
"""In all keys and values, with aliases expanded."""

_HARMLESS_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_TAB_WIDTHS = (2, 4, 8)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_TIGHT_COMMENT = re.compile(r" *(#[^\s#,\]}]{1,40})")
_CURLY_OPEN = re.compile(r"[“„‘][^“”’]*\Z")
_CURLY_CLOSE = re.compile(r"[^“„‘]{0,999}[”’]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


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


def build_tree(text: str, file: str, *, replay: bool = False) -> Node:
    """A replay's moves, one a line, count as neither values nor letters: the limit on lines bounds them."""
    if "\t" not in text:
        return _Builder(text, file, replay).build()
    tabbed = [number for number, line in enumerate(text.split("\n"), 1) if re.match(r" *\t", line)]
    indents = set(_INDENT.findall(text))
    if not tabbed or all(indent.startswith("\t") and " " not in indent for indent in indents):
        return _Builder(_without_tabs(text, _TAB_WIDTHS[0]), file, replay).build()
    return _build_mixed(text, file, tabbed[0], replay)


def _build_mixed(text: str, file: str, first_tab: int, replay: bool) -> Node:
    """Tabs among spaces are fine if every usual tab width that makes sense gives the same tree."""
    trees, errors = [], []
    for width in _TAB_WIDTHS:
        try:
            trees.append(_Builder(_without_tabs(text, width), file, replay).build())
        except LimitError:
            raise
        except ContentError as error:
            errors.append(error)
    if not trees:
        raise max(errors, key=lambda error: error.faults[0].line)
    if any(_outline(tree) != _outline(trees[0]) for tree in trees[1:]):
        cause = "tabs and spaces are mixed in the indentation, and the meaning depends on a tab's width"
        raise ContentError([Fault(file, first_tab, cause, "Indent with spaces only.")])
    return trees[0]


def _without_tabs(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text).replace("\t", " ")


def _outline(node: Node) -> object:
    if node.entries is not None:
        return [(entry.key, _outline(entry.node)) for entry in node.entries]
    if node.items is not None:
        return [_outline(item) for item in node.items]
    return node.text and node.text.split()


@dataclass
class _Open:
    """A list or mapping whose end has not come yet."""

    node: Node
    anchor: str | None
    holds_moves: bool = False
    key: Node | None = None
    merged: list[Entry] = field(default_factory=list)


class _Builder:
    """Works from the parser's events, so that it can stop at a limit before the work is done."""

    def __init__(self, text: str, file: str, replay: bool) -> None:
        self._replay = replay
        self._text = text
        self._lines = text.split("\n")
        self._file = file
        self._open: list[_Open] = []
        self._anchors: dict[str, Node] = {}
        self._root = Node(1)
        self._has_root = False
        self._values = 0
        self._letters = 0

    def build(self) -> Node:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # PyYAML may be built without libyaml.
        try:
            for event in yaml.parse(self._text, loader):
                self._take(event)
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            raise ContentError([syntax_fault(error, self._lines, self._file)]) from None
        return self._root

    def _take(self, event: yaml.Event) -> None:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            self._check_tag(event.tag, line)
            node = self._scalar(event, line)
            if not (node.text and self._open and self._open[-1].holds_moves):
                self._count(node, line)
            self._attach(node, event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._check_tag(event.tag, line)
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            node = Node(line, entries=[], depth=1) if is_mapping else Node(line, items=[], depth=1)
            self._count(node, line)
            holds_moves = self._replay and not is_mapping and not event.flow_style and self._is_at("moves")
            self._open.append(_Open(node, event.anchor, holds_moves))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self._open.pop()
            if closed.node.entries is not None:
                closed.node.entries += closed.merged
            self._attach(closed.node, closed.anchor)
        elif isinstance(event, yaml.AliasEvent):
            node = self._anchored(str(event.anchor), line)
            node.dropped = ""
            self._count(node, line)
            self._attach(node, None)

    def _is_at(self, top_key: str) -> bool:
        key = self._open[0].key if len(self._open) == 1 else None
        return key is not None and (key.text or "").lower() == top_key

    def _scalar(self, event: yaml.ScalarEvent, line: int) -> Node:
        text = event.value
        node = Node(line, style=event.style or "", last_line=line, letters=len(text))
        if node.style == '"':  # Only escapes can bring in what the cleaning of the text took out.
            if _SURROGATE.search(text):
                self._refuse(line, "an escape stands for half a character", "Type the character itself.")
            text = composed(text, self._file, line)
        elif not node.style:
            node.dropped = "!" if event.tag == "!" else f"&{event.anchor}" if event.anchor else ""
            if CURLY_QUOTED.match(text):
                text, node.style = text[1:-1], "'"
        if text or node.style:
            node.text = text
        end = event.end_mark
        if end and end.line < len(self._lines):
            node.last_line = end.line + 1
            if not node.style and (comment := _TIGHT_COMMENT.match(self._lines[end.line], end.column)):
                node.comment = comment[1]
            if (
                not node.style
                and _CURLY_OPEN.match(text)
                and _CURLY_CLOSE.match(self._lines[end.line], end.column)
            ):
                self._refuse(line, *CURLY_CUT)
        return node

    def _anchored(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            self._refuse(
                line,
                f"the alias {quoted('*' + name)} has no complete anchor above it",
                "Mark an earlier value with & and that name, or put text that starts with * in quotes.",
            )
        return self._anchors[name]

    def _count(self, node: Node, line: int) -> None:
        self._values += node.values
        self._letters += node.letters
        if len(self._open) + node.depth > MAX_DEPTH:
            cause, suggestion = TOO_DEEP
        elif self._values > MAX_VALUES or self._letters > MAX_LETTERS:
            limit = f"{MAX_VALUES:,} values" if self._values > MAX_VALUES else f"{MAX_LETTERS:,} letters"
            cause = f"with its aliases expanded, the file is over the limit of {limit}"
            suggestion = "Shorten it, or use fewer aliases."
        else:
            return
        raise LimitError([Fault(self._file, line, cause, suggestion)])

    def _attach(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        if not self._open:
            self._set_root(node)
            return
        parent = self._open[-1]
        parent.node.values += node.values
        parent.node.letters += node.letters
        parent.node.depth = max(parent.node.depth, node.depth + 1)
        if parent.node.items is not None:
            parent.node.items.append(node)
        elif parent.key is None:
            parent.key = node
        else:
            self._add_entry(parent, parent.key, node)
            parent.key = None

    def _set_root(self, node: Node) -> None:
        if node.text is None and node.depth == 0:  # Nothing but a stray `---`.
            return
        if self._has_root:
            self._refuse(
                node.line, "a second document starts here", "Remove the --- above, or split the file."
            )
        self._root, self._has_root = node, True

    def _add_entry(self, parent: _Open, key: Node, value: Node) -> None:
        if key.text is None:
            self._refuse(key.line, "a key must be plain text", "Put text that starts with { or [ in quotes.")
        if key.text == "<<" and not key.style:
            for source in [value] if value.items is None else value.items:
                if source.entries is None:
                    self._refuse(key.line, "'<<' can only merge keys with values", "Write `<<: *name`.")
                parent.merged += [entry._replace(merged=True) for entry in source.entries]
        elif parent.node.entries is not None:
            parent.node.entries.append(Entry(key.text, key.line, value))

    def _check_tag(self, tag: str | None, line: int) -> None:
        if tag not in _HARMLESS_TAGS:
            written = str(tag).replace("tag:yaml.org,2002:", "!!")
            suggestion = "Remove it, or put text that starts with ! in quotes."
            self._refuse(line, f"the tag {quoted(written)} is not supported", suggestion)

    def _refuse(self, line: int, cause: str, suggestion: str) -> NoReturn:
        raise ContentError([Fault(self._file, line, cause, suggestion)])

"""Fits a tree to a model's types: respells keys and choices, and finds what pydantic cannot see."""

import re
from dataclasses import dataclass, field
from typing import Any

from game.content.faults import Fault, quoted
from game.content.reader.fields import HEX_COLOUR
from game.content.reader.shapes import Shape, loose, shape_of, valid_or
from game.content.reader.syntax import colour_taken_for_comment
from game.content.reader.tree import Entry, Node

_NULLS = {"~", "null", "Null", "NULL"}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.000")
_COLOUR = re.compile(f"#{HEX_COLOUR}")
_NUMBER_SIGN = re.compile(r"#\d")
_TYPED_SIGNS = str.maketrans({"\u2212": "-", "\u2013": "-", "“": "", "”": "", "‘": "", "’": ""})


@dataclass(slots=True)
class Place:
    """One value as pydantic will see it, with where it came from."""

    node: Node
    line: int
    """Its key's, if it has one."""
    label: str
    """The way to it, for messages: `goals.pho`."""
    shape: Shape
    key: str = ""
    """As written, if it has one."""
    data: Any = None
    children: "dict[object, Place]" = field(default_factory=dict)
    members: tuple[Shape, ...] = ()
    """Of the union that `shape` was chosen from. It adds a step to the location of pydantic's errors."""
    reported: bool = False
    """It has its fault already."""


class Fitter:
    def __init__(self, file: str) -> None:
        self._file = file
        self.faults: list[Fault] = []

    def fit(self, node: Node, annotation: Any, line: int, label: str = "") -> Place:
        shape = shape_of(annotation)
        place = Place(node, line, label, shape, members=tuple(map(shape_of, shape.members)))
        if place.members:
            place.shape = max(place.members, key=lambda member: _likeness(node, member))
        if node.entries is not None:
            self._fit_mapping(place, node.entries)
        elif node.items is not None:
            self._fit_list(place, node.items)
        elif node.text is None:
            self._fit_nothing(place, shape.optional)
        elif not (shape.optional and node.text in _NULLS and not node.style):
            self._fit_text(place, node.text)
        return place

    def _fit_mapping(self, place: Place, entries: list[Entry]) -> None:
        place.data = {}
        first_lines: dict[object, int] = {}
        for entry in entries:
            key, meaning, annotation = _fit_key(entry.key, place.shape)
            if meaning in first_lines:
                if not entry.merged:
                    cause = f"the key {quoted(entry.key)} is repeated, after line {first_lines[meaning]}"
                    self.faults.append(Fault(self._file, entry.line, cause, "Keep one of the two."))
                continue
            first_lines[meaning] = entry.line
            label = f"{place.label}.{entry.key[:40]}" if place.label else entry.key[:40]
            child = self.fit(entry.node, annotation, entry.line, label)
            child.key = entry.key
            place.children[key] = place.children[meaning] = child
            place.data[key] = child.data

    def _fit_list(self, place: Place, items: list[Node]) -> None:
        place.data = []
        for index, item in enumerate(items):
            child = self.fit(item, place.shape.item_at(index), item.line, f"{place.label}[{index + 1}]")
            place.children[index] = child
            place.data.append(child.data)

    def _fit_nothing(self, place: Place, optional: bool) -> None:
        """An empty group or list is fine, as when all its lines are commented out."""
        if _COLOUR.fullmatch(place.node.comment):
            self._report(place, *colour_taken_for_comment(place.node.comment))
        elif place.shape.base is str and (lost := _lost_sign(place.node)):
            self._report(place, *lost)
        elif optional or place.members:
            return
        elif place.shape.fields is not None or place.shape.key_and_value:
            place.data = {}
        elif place.shape.item:
            place.data = []

    def _fit_text(self, place: Place, text: str) -> None:
        shape = place.shape
        if shape.choices:
            place.data = _choose(text, shape)
        elif shape.base in (int, float, bool):
            place.data = text.translate(_TYPED_SIGNS).strip()
            if shape.base is int and _THOUSANDS.fullmatch(place.data):
                cause = f"the point in {quoted(text)} may mark thousands or decimals"
                self._report(place, cause, "Write digits only.")
        else:
            place.data = text
            if shape.base is str and (lost := _lost_sign(place.node)):
                self._report(place, *lost)

    def _report(self, place: Place, cause: str, suggestion: str) -> None:
        place.reported = True
        self.faults.append(Fault(self._file, place.line, cause, suggestion))


def _lost_sign(node: Node) -> tuple[str, str] | None:
    """What YAML has taken from either end of a text."""
    if node.dropped:
        meaning = "a tag" if node.dropped == "!" else "an anchor, which nothing uses"
        cause = f"{quoted(node.dropped)} may be part of the text, but YAML takes it for {meaning}"
        return cause, "Put the whole text in quotes, or remove it."
    if _NUMBER_SIGN.match(node.comment):
        cause = f"{quoted(node.comment)} may be part of the text, but YAML takes it for a comment"
        return cause, "Put the whole text in quotes, or a space after the #."
    return None


def _fit_key(written: str, shape: Shape) -> tuple[object, object, Any]:
    """The key to hand to pydantic, what it becomes there (to show repeats), and the type of its value."""
    if shape.fields is not None:
        key = shape.spelling(written) or written
        return key, key, shape.fields.get(key, Any)
    if shape.key_and_value:
        key_type, value_type = shape.key_and_value
        chosen = _choose(written, shape_of(key_type))
        return chosen, valid_or(chosen, chosen, key_type), value_type
    return written, written, Any


def _choose(text: str, shape: Shape) -> object:
    spelling = shape.spelling(text) if shape.choices else None
    return text if spelling is None else shape.choices[spelling]


def _likeness(node: Node, shape: Shape) -> float:
    """How well a node suits a union's member: a model, a list or text. A tag outweighs any keys."""
    if node.items is not None and shape.item:
        return 2
    if node.entries is None:
        return shape.base is str
    if shape.fields is None:
        return 0
    likeness = 1.0
    for entry in node.entries:
        if key := shape.spellings.get(loose(entry.key)):
            likeness += 1
            value = shape_of(shape.fields[key])
            if value.choices and value.spelling(entry.node.text or "") is not None:
                likeness += 1000 / len(value.choices)
    return likeness

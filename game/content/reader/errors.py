"""Turns pydantic's errors into faults with a line, a plain cause and a suggestion."""

import re
from collections import defaultdict
from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.faults import Fault, UnknownWordError, closest, did_you_mean, listed, quoted
from game.content.reader.fit import Place
from game.content.reader.shapes import shape_of
from game.content.reader.syntax import SLASH_COMMENT, SLASHES, tight_colon

MAX_FAULTS = 100

_GROUP = ("keys with values", "Write `key: value` lines below it, indented.")
_LIST = ("a list", "Write [a, b], or one `- item` a line.")
# The first word of an error's type → what was wanted, and a suggestion.
_WANTED = {
    "int": ("a whole number", "Write digits only, such as 12."),
    "float": ("a number", "Write digits, with a point for decimals, such as 1.5."),
    "finite": ("a number", "Write digits, with a point for decimals, such as 1.5."),
    "bool": ("true or false", "Write one of the two."),
    "string": ("text", "Put text that holds a colon or starts with a bracket in quotes."),
    **dict.fromkeys(("dict", "mapping", "model", "dataclass"), _GROUP),
    **dict.fromkeys(("list", "tuple", "set", "frozen", "sequence", "arguments", "named", "is"), _LIST),
}
_BOUNDS = {
    "greater_than": ("gt", "more than", "Raise it."),
    "greater_than_equal": ("ge", "at least", "Raise it."),
    "less_than": ("lt", "less than", "Lower it."),
    "less_than_equal": ("le", "at most", "Lower it."),
}
_COMMA_NUMBER = re.compile(r"[-+]?\d+,\d+")


class _Error(NamedTuple):
    details: ErrorDetails
    steps: tuple[str | int, ...]
    """What is left of its location."""


def explain(error: ValidationError, root: Place, file: str) -> list[Fault]:
    errors = [_Error(details, details["loc"]) for details in error.errors(include_url=False)]
    explainer = _Explainer(file)
    explainer.descend(errors, root, in_union=False)
    return explainer.faults


class _Explainer:
    def __init__(self, file: str) -> None:
        self._file = file
        self.faults: list[Fault] = []

    def descend(self, errors: list[_Error], place: Place, *, in_union: bool) -> None:
        if place.reported or len(self.faults) > MAX_FAULTS:
            return
        here = [error.details for error in errors if not error.steps]
        below: dict[str | int, list[_Error]] = defaultdict(list)
        for details, steps in errors:
            if steps:
                below[steps[0]].append(_Error(details, steps[1:]))
        for details in here:
            if details["type"].startswith("union_tag"):
                self._add(*_describe_tag(details, place))
            else:
                self._add(place, *_describe(details, place))
        if in_union and below:
            self._choose_branch(list(below.values()), place)
            return
        # A misspelt key is one fault, not also a missing one.
        unknown = [
            str(step) for step, group in below.items() if group[0].details["type"] == "extra_forbidden"
        ]
        meant = {closest(key.partition(":")[0], place.shape.fields or ()) for key in unknown[:MAX_FAULTS]}
        for step, group in below.items():
            if len(self.faults) <= MAX_FAULTS:
                self._step(step, group, place, meant)

    def _step(self, step: str | int, errors: list[_Error], place: Place, meant: set[str | None]) -> None:
        kind = errors[0].details["type"] if not errors[0].steps else ""
        child = place.children.get(step)
        within = f" in {quoted(place.label)}" if place.label else ""
        if kind.startswith("missing"):
            if place.node.items is not None:
                self._add(place, *_wrong_length(place, len(place.shape.positions or ())))
            elif step not in meant:
                self._add(place, f"{quoted(step)} is missing{within}", f"Add `{step}:` with its value.")
        elif child is None:  # A validator has reshaped the value, so it cannot be located further.
            self.descend(errors, place, in_union=False)
        elif kind == "extra_forbidden":
            self._add(child, f"the key {quoted(step)} is unknown{within}", _suggest_key(str(step), place))
        else:
            for details, steps in errors:
                if steps[:1] == ("[key]",):
                    self._add(child, *_describe_key(details, str(step), place))
            of_value = [error for error in errors if error.steps[:1] != ("[key]",)]
            self.descend(of_value, child, in_union=bool(child.members))

    def _choose_branch(self, branches: list[list[_Error]], place: Place) -> None:
        """Every member of a union has errors. Only those of the closest member are reported."""
        near = [branch for branch in branches if any(_wanted(error, place) is None for error in branch)]
        if near or len(branches) == 1:
            self.descend(min(near or branches, key=len), place, in_union=False)
            return
        wanted = dict.fromkeys(str(_wanted(branch[0], place)) for branch in branches)
        self._add(place, _must_be(place, listed(wanted)), "Write one of these.")

    def _add(self, place: Place, cause: str, suggestion: str) -> None:
        self.faults.append(Fault(self._file, place.line, *(_syntax_mistake(place) or (cause, suggestion))))


def _syntax_mistake(place: Place) -> tuple[str, str] | None:
    """A habit from another language, which is the true cause of whatever is wrong with the value."""
    text = "" if place.node.style else place.node.text or ""
    if SLASHES.search(place.key) or SLASHES.search(text):
        return SLASH_COMMENT
    is_group = place.shape.fields is not None or place.shape.key_and_value
    return tight_colon(place.key) or (tight_colon(text) if is_group else None)


def _wanted(error: _Error, place: Place) -> str | None:
    """What a member of a union wanted, if it refused the value outright."""
    kind = error.details["type"]
    if not error.steps and kind.endswith("_type") and kind.partition("_")[0] in _WANTED:
        return _WANTED[kind.partition("_")[0]][0]
    return None


def _describe(details: ErrorDetails, place: Place) -> tuple[str, str]:
    kind, context = details["type"], details.get("ctx", {})
    subject, text = _subject(place), place.node.text
    if place.data is None:
        return f"{subject} has no value", "Write one."
    if kind in ("value_error", "assertion_error"):
        cause, suggestion = _split(details)
        return (f"in {subject}, {cause}" if place.label else cause), suggestion
    if kind in ("literal_error", "enum"):
        choices = list(place.shape.choices) or [str(context.get("expected"))]
        return f"{subject} cannot be {_found(place)}", did_you_mean(text or "", choices)
    if kind in _BOUNDS:
        name, words, suggestion = _BOUNDS[kind]
        return _must_be(place, f"{words} {context[name]}".removesuffix(".0")), suggestion
    if kind.endswith(("too_short", "too_long")):
        return _describe_length(details, place)
    if kind == "string_pattern_mismatch":
        return f"{subject} cannot be {_found(place)}", f"It must fit the pattern {context['pattern']}."
    if kind.partition("_")[0] in _WANTED:
        wanted, suggestion = _WANTED[kind.partition("_")[0]]
        if kind.startswith(("int", "float")) and _COMMA_NUMBER.fullmatch(text or ""):
            suggestion = "A comma may mark decimals or thousands: use a point for decimals, and nothing else."
        return _must_be(place, wanted), suggestion
    return f"{subject} cannot be {_found(place)}", f"{details['msg']}."


def _describe_key(details: ErrorDetails, key: str, parent: Place) -> tuple[str, str]:
    if details["type"] == "value_error":
        cause, suggestion = _split(details)
        return f"in {_subject(parent)}, {cause}", suggestion
    choices = shape_of(parent.shape.key_and_value[0]).choices if parent.shape.key_and_value else {}
    suggestion = did_you_mean(key, choices) if choices else f"{details['msg']}."
    return f"{quoted(key)} cannot be a key of {_subject(parent)}", suggestion


def _describe_tag(details: ErrorDetails, place: Place) -> tuple[Place, str, str]:
    """For the key that tells a union's members apart. The fault is on its line, if it has one."""
    key = str(details.get("ctx", {})["discriminator"]).rpartition("| ")[2].strip("'")
    tags = [tag for member in place.members if member.fields for tag in shape_of(member.fields[key]).choices]
    written = place.children.get(key)
    if written is None:
        return place, f"{_subject(place)} has no {quoted(key)}", f"Add `{key}:` with {listed(tags)}."
    cause = "has no value" if written.data is None else f"cannot be {_found(written)}"
    return written, f"{_subject(written)} {cause}", did_you_mean(written.node.text or "", tags)


def _describe_length(details: ErrorDetails, place: Place) -> tuple[str, str]:
    if place.shape.positions and place.node.items is not None:
        return _wrong_length(place, len(place.shape.positions))
    context = details.get("ctx", {})
    units = "letters" if place.node.text is not None else "items"
    if "max_length" in context:
        return f"{_subject(place)} has more than {context['max_length']} {units}", "Shorten it."
    if not place.data:
        return f"{_subject(place)} is empty", "Fill it in."
    return f"{_subject(place)} has fewer than {context['min_length']} {units}", "Add to it."


def _wrong_length(place: Place, wanted: int) -> tuple[str, str]:
    found = len(place.node.items or ())
    return f"{_subject(place)} must have {wanted} items, not {found}", "Put a comma between each two."


def _suggest_key(key: str, parent: Place) -> str:
    if parent.children[key].data is None and closest(key, parent.shape.fields or ()) is None:
        return "Remove it or, if it is the rest of a text with a comma, put that text in quotes."
    return did_you_mean(key, parent.shape.fields or ())


def _split(details: ErrorDetails) -> tuple[str, str]:
    """A validator's message: the cause, and from the first sentence break outside quotes, a suggestion."""
    error = details.get("ctx", {}).get("error", details["msg"])
    message = str(error)
    if isinstance(error, UnknownWordError):
        return message, error.suggest()
    for gap in re.finditer(r"\. (?=[A-Z])", message):
        if len(re.findall(r"(?<!\w)'|'(?!\w)", message[: gap.start()])) % 2 == 0:
            return message[: gap.start()], message[gap.end() :]
    return message, "Change it."


def _must_be(place: Place, wanted: str) -> str:
    return f"{_subject(place)} must be {wanted}, not {_found(place)}"


def _subject(place: Place) -> str:
    return f"'{place.label}'" if place.label else "the file"


def _found(place: Place) -> str:
    if place.node.entries is not None:
        return _GROUP[0]
    if place.node.items is not None:
        return _LIST[0]
    return "nothing" if place.node.text is None else quoted(place.node.text)

"""Says in plain words why a text is not YAML."""

import re

from game.content.faults import Fault
from game.content.fields import HEX_COLOUR

MAX_DEPTH = 64
TOO_DEEP = f"values are nested deeper than the limit of {MAX_DEPTH}", "Nest less."

_UNQUOTED_COLOUR = re.compile(rf"[\[{{,:] *(#{HEX_COLOUR})\b")
_TIGHT_COLON = re.compile(r" *(?:- )?([\w-]+):[^ ]")
_EQUALS = re.compile(r" *([\w-]+) *=")
_CONFLICT = ("<<<<<<< ", ">>>>>>> ")

# Words of the parser's own message → the cause and a suggestion. The first that fits is taken.
_EXPLANATIONS = (
    ("nesting depth", *TOO_DEEP),
    ("scanning an a", "a value starts with * or &, which YAML keeps for aliases", "Put the text in quotes."),
    ("escape", "a backslash in double quotes starts an unknown escape", "Use single quotes, or write \\\\."),
    ("quoted scalar", "a quote is never closed", "Add the closing quote."),
    (
        "flow sequence",
        "a list in [ ] is not closed, or lacks a comma",
        "Check its brackets and commas, and put text that holds any of , : ? [ ] { } in quotes.",
    ),
    (
        "flow mapping",
        "a group in { } is not closed, or lacks a comma",
        "Check its braces and commas, and put text that holds any of , : ? [ ] { } in quotes.",
    ),
    ("simple key", "this line is not `key: value`", "Add the colon, or indent the line under its key."),
    (
        "mapping values are not allowed",
        "a colon stands where none is expected",
        "Line the key up with its neighbours, check the line above, or put text that holds ': ' in quotes.",
    ),
    ("cannot start any token", "a value starts with a sign that YAML reserves", "Put the text in quotes."),
    ("block scalar", "something follows | or > on its line", "Start the text on the next line, indented."),
    (
        "while parsing a block",
        "this line does not fit the ones above it",
        "Line it up with its neighbours, and put text that starts with a quote or a bracket in quotes.",
    ),
)
# For these, the place to mend is where the construct began, not where the parser gave up.
_BLAME_THE_START = ("quoted scalar", "flow sequence", "flow mapping", "simple key")


def syntax_fault(error: Exception, lines: list[str], file: str) -> Fault:
    if leftover := leftover_mark(lines, file):
        return leftover
    import yaml

    if not isinstance(error, yaml.MarkedYAMLError):
        return Fault(file, 1, f"this is not YAML ({error})", "Check its escapes and its % lines.")
    message = f"{error.context or ''} {error.problem or ''}".strip()
    stopped = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    line = stopped
    if error.context_mark and any(words in message for words in _BLAME_THE_START):
        line = min(error.context_mark.line + 1, len(lines))
    if "flow" in message:
        for number in range(line, stopped + 1):
            if colour := _UNQUOTED_COLOUR.search(lines[number - 1]):
                return Fault(file, number, *colour_taken_for_comment(colour[1]))
    elif slip := _slip(lines, line, file):
        return slip
    for words, cause, suggestion in _EXPLANATIONS:
        if words in message:
            return Fault(file, line, cause, suggestion)
    return Fault(file, line, f"this is not YAML ({message})", "Check this line and the one above it.")


def leftover_mark(lines: list[str], file: str) -> Fault | None:
    """A line left behind by a merge or by a paste, which explains whatever the parser tripped over."""
    for number, text in enumerate(lines, 1):
        if text.startswith(_CONFLICT):
            return Fault(file, number, "a merge conflict is still marked here", "Keep one of its two sides.")
        if text.startswith("```"):
            return Fault(
                file, number, "this is a Markdown code fence", "Remove the lines that start with ```."
            )
    return None


def colour_taken_for_comment(colour: str) -> tuple[str, str]:
    return f"YAML takes {colour} for a comment, since it has no quotes", f'Write "{colour}".'


def _slip(lines: list[str], line: int, file: str) -> Fault | None:
    """A mistyped `key: value`, which the parser often notices only a line later."""
    for number in range(line, max(line - 2, 0), -1):
        text = lines[number - 1]
        if ": " in text:
            continue
        if key := _TIGHT_COLON.match(text):
            return Fault(file, number, "the colon has no space after it", f"Write `{key[1]}: value`.")
        if key := _EQUALS.match(text):
            return Fault(file, number, "YAML has a colon where this has =", f"Write `{key[1]}: value`.")
    return None

"""Says in plain words why a text is not YAML."""

import re

import yaml

from game.content.faults import Fault
from game.content.reader.fields import HEX_COLOUR

MAX_DEPTH = 64
TOO_DEEP = f"values are nested deeper than the limit of {MAX_DEPTH}", "Nest less."
SLASH_COMMENT = "YAML does not take // for a comment", "Start a comment with #."
CURLY_CUT = "curly quotes do not protect a colon, a comma, a bracket or a #", 'Use straight quotes: "…".'

SLASHES = re.compile(r"(?:^|\s)//")
CURLY_QUOTED = re.compile(r"(?:[“”„][^“”„]*[“”]|‘[^‘]*’)\Z")
"""A whole value in a word processor's quotes."""

_CURLY_ROUND_SIGN = re.compile(r"[:,\[{-] *[“„‘](?=[^“”„‘]*[:\[\]{}?#])[^“”„‘]*[”’]")
_QUOTES_AND_COMMENT = re.compile(r"""\"[^"]*"|'[^']*'|(?:^| )#.*""")
_BOARD_KEY = re.compile(r"""([ \t]*)["']?board["']?[ \t]*:[^|#]*\|""", re.IGNORECASE)
_GAP = re.compile(r"(?<=\S)\s+(?=\S)")
_UNQUOTED_COLOUR = re.compile(rf"[\[{{,:] *(#{HEX_COLOUR})\b")
_TIGHT_COLON = re.compile(r" *(?:- )?(\w[\w -]{0,40}):[^ ]")
_EQUALS = re.compile(r" *([\w-]+) *=")
_LONGEST_SEARCH = 1000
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
# For these, the fault is where the construct began, not where the parser gave up.
_REPORTED_AT_START = ("quoted scalar", "flow sequence", "flow mapping", "simple key")


def syntax_fault(error: Exception, lines: list[str], file: str) -> Fault:
    if leftover := leftover_mark(lines, file):
        return leftover

    if not isinstance(error, yaml.MarkedYAMLError):
        return Fault(file, 1, f"this is not YAML ({error})", "Check its escapes and its % lines.")
    message = f"{error.context or ''} {error.problem or ''}".strip()
    stopped = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    line = stopped
    if error.context_mark and any(words in message for words in _REPORTED_AT_START):
        line = min(error.context_mark.line + 1, len(lines))
    for number in sorted({max(line - 1, 1), line, stopped}, reverse=True):
        bare = _QUOTES_AND_COMMENT.sub("", lines[number - 1][:_LONGEST_SEARCH])
        if SLASHES.search(bare):
            return Fault(file, number, *SLASH_COMMENT)
        if number == stopped and _CURLY_ROUND_SIGN.search(bare):
            return Fault(file, number, *CURLY_CUT)
    if "flow" in message:
        for number in range(line, stopped + 1):
            if colour := _UNQUOTED_COLOUR.search(lines[number - 1]):
                return Fault(file, number, *colour_taken_for_comment(colour[1]))
    elif mistake := _mistyped_key(lines, line, file):
        return mistake
    for words, cause, suggestion in _EXPLANATIONS:
        if words in message:
            return Fault(file, line, cause, suggestion)
    return Fault(file, line, f"this is not YAML ({message})", "Check this line and the one above it.")


def leftover_mark(lines: list[str], file: str) -> Fault | None:
    """A line left behind by a merge or by a paste, which is the real cause of the parser's error."""
    for number, text in enumerate(lines, 1):
        if text.startswith(_CONFLICT):
            return Fault(file, number, "a merge conflict is still marked here", "Keep one of its two sides.")
        if text.startswith("```"):
            return Fault(
                file, number, "this is a Markdown code fence", "Remove the lines that start with ```."
            )
    return None


def empty_cell(text: str, file: str) -> Fault | None:
    """A spreadsheet pastes an empty cell as one more tab, which would otherwise be read as spacing."""
    lines, end = text.split("\n"), 0
    while end < len(lines):
        key, start = _BOARD_KEY.match(lines[end]), end + 1
        end = start
        while key and end < len(lines) and _is_below(lines[end], key[1]):
            end += 1
        if key and (row := _row_with_empty_cell(lines[start:end])) is not None:
            cause = "this row of the board has an empty cell between its tabs"
            return Fault(file, start + row + 1, cause, "Write . where there is no cell or no tile.")
    return None


def _is_below(line: str, key_indent: str) -> bool:
    return not line.strip() or len(_indent(line).expandtabs()) > len(key_indent.expandtabs())


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _row_with_empty_cell(rows: list[str]) -> int | None:
    filled = {index: row for index, row in enumerate(rows) if row.strip()}
    gaps = {gap.count("\t") for row in filled.values() for gap in _GAP.findall(row)}
    if not any(gaps):
        return None  # Tabs only indent.
    indent = min(map(_indent, filled.values()), key=lambda indent: indent.count("\t"))
    width = max(len(row.split()) for row in filled.values())
    for index in range(min(filled), max(filled) + 1):
        row = rows[index]
        leading = _indent(row).removeprefix(indent).count("\t") if row.startswith(indent) else 0
        if index not in filled:
            if leading >= max(width - 1, 2):
                return index
        elif (
            leading
            or (len(gaps) > 1 and "\t\t" in row.strip().replace(" ", ""))
            or (row.rstrip(" ").endswith("\t") and len(row.split()) < width)
        ):
            return index
    return None


def tight_colon(text: str) -> tuple[str, str] | None:
    key = _TIGHT_COLON.match(text)
    return ("the colon has no space after it", f"Write `{key[1]}: value`.") if key else None


def colour_taken_for_comment(colour: str) -> tuple[str, str]:
    return f"YAML takes {colour} for a comment, since it has no quotes", f'Write "{colour}".'


def _mistyped_key(lines: list[str], line: int, file: str) -> Fault | None:
    """A mistyped `key: value`, which the parser often notices only a line later."""
    for number in range(line, max(line - 2, 0), -1):
        text = lines[number - 1]
        if ": " in text:
            continue
        if mistake := tight_colon(text):
            return Fault(file, number, *mistake)
        if key := _EQUALS.match(text):
            return Fault(file, number, "YAML has a colon where this has =", f"Write `{key[1]}: value`.")
    return None

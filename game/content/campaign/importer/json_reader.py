"""Reads JSON as a Document. JSON's own parser judges the syntax; the YAML reader adds lines and limits."""

import json
import re
from pathlib import Path

from game.content.faults import ContentError, Fault
from game.content.reader.document import Document
from game.content.reader.syntax import TOO_DEEP, leftover_mark
from game.content.reader.text import clean_text, line_at, read_bytes

_STRING_OR_NULL = re.compile(r'"(?:[^"\\]|\\.)*"|(:\s*)null')
_ESCAPED_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def read_json(path: Path) -> Document:
    file = str(path)
    text = clean_text(read_bytes(path), file).replace("\t", " ")
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise ContentError([leftover_mark(text.split("\n"), file) or _syntax_fault(error, file)]) from None
    except RecursionError:
        raise ContentError([Fault(file, 1, *TOO_DEEP)]) from None
    return Document(_STRING_OR_NULL.sub(_as_yaml, text).encode(), file)


def _as_yaml(found: re.Match[str]) -> str:
    """The reader would take null for a word, and would not join the two escaped halves of an emoji."""
    if found[1]:
        return f"{found[1]} "
    return _ESCAPED_PAIR.sub(
        lambda pair: pair[0] if pair[0] == "\\\\" else json.loads(f'"{pair[0]}"'), found[0]
    )


def _syntax_fault(error: json.JSONDecodeError, file: str) -> Fault:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not after:
        return Fault(file, 1, "the file is empty", "Check that it is the right file.")
    if after.startswith(("//", "/*", "#")):
        return Fault(file, error.lineno, "JSON allows no comments", "Remove this one.")
    if before.endswith(",") and after.startswith(("]", "}")):
        line = line_at(error.doc, len(before))
        return Fault(file, line, "JSON allows no trailing comma", "Remove the comma before the bracket.")
    cause = f"this is not JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return Fault(file, error.lineno, cause, "Check the commas, quotes and brackets here.")

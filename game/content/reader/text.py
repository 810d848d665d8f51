"""From a file's bytes to clean text, whichever editor saved it. Line numbers stay as they were."""

import json
import re
import unicodedata
from pathlib import Path

from game.content.archive import read_from_zip
from game.content.faults import ContentError, Fault, LimitError
from game.content.reader.syntax import empty_cell

MAX_BYTES = 256 * 1024
MAX_REPLAY_BYTES = 16 * 1024 * 1024
MAX_LINES = 1_000_000

_LINE_END = re.compile(r"\r{0,2}\n|\r")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ODD_SPACE = re.compile(r"[\x0c\x85\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_MOST_ACCENTS = 30
_LONG_RUN = re.compile(rf"[^\x00-\u02af]{{{_MOST_ACCENTS},}}")
_SAVE_AS_UTF8 = "Save it as plain text in UTF-8."


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The file's bytes, or enough of them to show that there are too many. It may lie in a zip."""
    try:
        with path.open("rb") as stream:
            return stream.read(limit + 1)
    except IsADirectoryError:
        cause = "this is a folder"
    except (FileNotFoundError, NotADirectoryError):
        if (data := read_from_zip(path, limit + 1)) is not None:
            return data
        cause = "there is no such file"
    except (OSError, ValueError) as error:
        cause = f"it cannot be read ({getattr(error, 'strerror', None) or error})"
    raise ContentError([Fault(str(path), 0, cause, "Check the path.")])


def clean_text(data: bytes, file: str, limit: int = MAX_BYTES) -> str:
    """Composed (NFC) text with plain spaces and line ends, and nothing trailing. Tabs are left in."""
    if len(data) > limit:
        cause = f"the file is larger than the limit of {limit // 1024:,} KB"
        raise LimitError([Fault(file, 1, cause, "Check that it is the right file, or shorten it.")])
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        cause = f"the file is over the limit of {MAX_LINES:,} lines"
        raise LimitError([Fault(file, 1, cause, "Shorten it.")])
    # DOS tools end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", _decode(data, file).rstrip("\x1a"))
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    if control := _CONTROL.search(text):
        cause = f"the line holds the control character U+{ord(control[0]):04X}"
        suggestion = "Remove it, or save the file as plain text in UTF-8."
        raise ContentError([Fault(file, line_at(text, control.start()), cause, suggestion)])
    if "\t" in text and (fault := empty_cell(text, file)):
        raise ContentError([fault])
    return composed("\n".join(line.rstrip(" \t") for line in text.split("\n")), file)


def composed(text: str, file: str, first_line: int = 1) -> str:
    """The text in NFC. A heap of accents on one letter is refused, since sorting it takes quadratic time."""
    for run in _LONG_RUN.finditer(text):
        marks = bytes(unicodedata.category(letter) in ("Mn", "Mc", "Lm") for letter in run[0])
        if b"\1" * _MOST_ACCENTS in marks:
            line = first_line + line_at(text, run.start()) - 1
            cause = f"a letter has {_MOST_ACCENTS} accents or more"
            raise ContentError([Fault(file, line, cause, "Type it again.")])
    return unicodedata.normalize("NFC", text)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _decode(data: bytes, file: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = _LINE_END.sub("\n", error.object[: error.start].decode(error.encoding, "replace"))
        if error.encoding != "utf-8":
            cause = f"the file starts as {error.encoding.upper()} text, but is damaged here"
        elif b"\0" in data:
            cause = "this is not a text file"
        else:
            cause = (
                f"the byte 0x{error.object[error.start]:02X} is not UTF-8, so the file seems to be in a "
                "legacy encoding such as Windows-1258 or 1252, whose letters cannot be told for sure"
            )
        raise ContentError([Fault(file, line_at(before, len(before)), cause, _SAVE_AS_UTF8)]) from None

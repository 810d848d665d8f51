"""Writes YAML that the reader takes back unchanged, and files with clear errors."""

import math
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from game.content.archive import zip_of
from game.content.faults import ContentError, Fault
from game.content.reader.syntax import CURLY_QUOTED
from game.content.reader.text import clean_text
from game.files import write_whole

_TEXT = "tag:yaml.org,2002:str"
_LIST = "tag:yaml.org,2002:seq"


class Block(str):
    """A text that is written below a `|`, as a board is."""


class Quoted(str):
    """A text that is written in double quotes, as a title is."""


class Flow(tuple[object, ...]):
    """A list that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Lists are indented under their keys."""
        super().increase_indent(flow)

    def ignore_aliases(self, data: object) -> bool:
        return True


# The reader takes curly quotes off a plain text, so such a text gets straight ones round it.
_Dumper.add_implicit_resolver("!quoted", CURLY_QUOTED, None)
_Dumper.add_representer(Block, lambda dumper, text: dumper.represent_scalar(_TEXT, str(text), "|"))
_Dumper.add_representer(Quoted, lambda dumper, text: dumper.represent_scalar(_TEXT, str(text), '"'))
_Dumper.add_representer(Flow, lambda dumper, items: dumper.represent_sequence(_LIST, items, flow_style=True))


def dump_value(value: object) -> str:
    """On one line, in a form that may stand anywhere."""
    return _dump([_on_one_line(value)], flow=True, width=math.inf).strip()[1:-1]


def _on_one_line(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _on_one_line(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_on_one_line, value))
    return Quoted(value) if isinstance(value, str) and "\n" in value else value


def dump_yaml(data: dict[str, object], *, compact: bool = False) -> str:
    """With `compact`, a group or list of plain values stands on one line."""
    return _dump(data, flow=None if compact else False, width=110)


def _dump(data: object, *, flow: bool | None, width: float) -> str:
    def dump(allow_unicode: bool) -> str:
        return yaml.dump(
            data,
            None,
            _Dumper,
            default_flow_style=flow,
            width=width,
            allow_unicode=allow_unicode,
            sort_keys=False,
        )

    # The reader tidies odd spaces and invisible signs away, so a text that has any is written with escapes.
    text = dump(allow_unicode=True)
    return (
        text if text.isascii() or clean_text(text.encode(), "the file") == text else dump(allow_unicode=False)
    )


def save_file(path: Path, data: bytes) -> None:
    if zip_of(path.parent):
        raise ContentError(
            [Fault(str(path), 0, "a file in a zip cannot be written", "Unzip the pack first.")]
        )
    try:
        with suppress(BrokenPipeError):  # The path may be a pipe whose reader has read enough.
            write_whole(path, data)
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror})"
        advice = "Check the path, its permissions and the free space."
        raise ContentError([Fault(str(path), 0, cause, advice)]) from None

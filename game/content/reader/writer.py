"""Writes YAML that the reader takes back unchanged."""

import yaml

from game.content.reader.syntax import CURLY_QUOTED
from game.content.reader.text import clean_text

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


def dump_yaml(data: dict[str, object], *, compact: bool = False) -> str:
    """With `compact`, a group or list of plain values stands on one line."""

    def dump(allow_unicode: bool) -> str:
        flow = None if compact else False
        return yaml.dump(
            data,
            None,
            _Dumper,
            default_flow_style=flow,
            width=110,
            allow_unicode=allow_unicode,
            sort_keys=False,
        )

    # The reader tidies odd spaces and invisible signs away, so a text that has any is written with escapes.
    text = dump(allow_unicode=True)
    return (
        text if text.isascii() or clean_text(text.encode(), "the file") == text else dump(allow_unicode=False)
    )

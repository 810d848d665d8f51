"""Writes assets/needs.json again, after strings or styles have come or gone: python -m tests.support.needs"""

import json
import re

import yaml

from game.content.needs import NEEDS
from game.content.paths import ASSETS, DATA
from game.content.ui.strings import BLANK

_OPTIONAL = re.compile(r"scoops\.(idle|happy|delighted|ecstatic)_.*|campaign\.cascade_\d+")
"""The game uses as many of these as there are."""


def text_of(folder, pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob(pattern))


def as_written(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


def needs():
    """A string is the code's unless only layouts or help name it; a style, if the code quotes it."""
    quoted = set(re.findall(r'"([\w.]+)"', text_of(DATA / "game", "*.py")))
    in_files = set(re.findall(r"text: ([\w.]+)", text_of(ASSETS / "layouts", "*.yaml")))
    for path in (ASSETS / "help").glob("*.yaml"):
        entries = as_written(path)["entries"]
        in_files |= {f"{path.stem}_help.{name}{end}" for name in entries for end in ("", "_text")}

    found = {}
    for path in sorted((ASSETS / "strings").glob("*.yaml")):
        strings = as_written(path)["strings"]
        keys = {name: f"{path.stem}.{name}" for name in strings}
        found[f"strings/{path.name}"] = {
            "strings": sorted(
                name
                for name, key in keys.items()
                if (key in quoted or key not in in_files) and not _OPTIONAL.fullmatch(key)
            ),
            "blanks": sorted({blank for texts in strings.values() for blank in BLANK.findall(texts["en"])}),
        }
    for path in (*sorted((ASSETS / "looks").glob("*.yaml")), ASSETS / "tuning" / "theme.yaml"):
        sections = {name: entries for name, entries in as_written(path).items() if isinstance(entries, dict)}
        found[f"{path.parent.name}/{path.name}"] = {
            name: sorted(quoted & set(entries)) for name, entries in sections.items() if name != "light"
        }
    return found


if __name__ == "__main__":
    lines = (f"  {json.dumps(file)}: {json.dumps(wanted)}" for file, wanted in needs().items())
    NEEDS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")

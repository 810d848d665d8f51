"""Parsing the game's YAML files is most of the cost of starting it, so the tests do that once."""

from game.content.paths import ASSETS, STAGES
from game.content.reader.library import Library

SHIPPED = str(ASSETS), str(STAGES)
_VALUES = {}
"""Without their loaders, which would keep a closed game alive."""


class SharedLibrary(Library):
    """Shipped files never change during a run. Those that a test writes are read afresh for each game."""

    def get(self, load, path, *, names_others=False):
        if str(path).startswith(SHIPPED):
            if path not in _VALUES:
                _VALUES[path] = load(path)
            return _VALUES[path]
        return super().get(load, path, names_others=names_others)

"""Parsing the game's YAML files is most of the cost of starting it, so the tests do that once."""

from game.content.paths import ASSETS, STAGES
from game.content.reader.library import Library

SHIPPED = str(ASSETS), str(STAGES)


class SharedLibrary(Library):
    """Shipped files never change during a run. Those that a test writes are read afresh for each game."""

    _shipped = Library()

    def get(self, load, path, *, names_others=False):
        if str(path).startswith(SHIPPED):
            return self._shipped.get(load, path)
        return super().get(load, path, names_others=names_others)

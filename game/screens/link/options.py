"""The levels and settings on offer, and the setup that a choice among them makes."""

from collections.abc import Mapping
from functools import partial

from game.content.faults import ContentError
from game.content.link.level import Level, level_files, load_level
from game.content.link.tuning import LINK_TUNING, LinkTuning, load_link_tuning
from game.rules.link import Clock, Setup
from game.scene.kit import Kit, Phrase
from game.screens.stall import Offers


def link_tuning(kit: Kit) -> LinkTuning:
    return kit.library.get(load_link_tuning, LINK_TUNING)


class Options:
    """One broken level does not close the stall: it is left out, and its fault is kept."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.broken: dict[str, ContentError] = {}
        self._files = level_files()
        for name in list(self._files):
            try:
                self.level(name)
            except ContentError as error:
                self.broken[name] = error
                del self._files[name]

    def __contains__(self, level: str) -> bool:
        return level in self._files

    def level(self, name: str) -> Level:
        return self._kit.library.get(load_level, self._files[name])

    def level_name(self, name: str) -> Phrase:
        """A saved game or a replay may outlast its level's file."""
        return lambda: self.level(name).name_in(self._kit.preferences.language) if name in self else name

    def offers(self) -> Offers:
        phrase = self._kit.phrase
        levels = {name: self.level(name) for name in self._files}
        by_size = sorted(levels.items(), key=lambda entry: entry[1].rows * entry[1].columns)
        sized = partial(phrase, "link.level")
        return {
            "level": {
                name: sized(name=self.level_name(name), rows=level.rows, columns=level.columns)
                for name, level in by_size
            },
            "tiles": {rule: phrase(f"link.{rule}") for rule in ("stay", "fall")},
            "clock": {clock.value: phrase(f"link.{clock}") for clock in Clock},
        }

    def setup(self, choices: Mapping[str, str]) -> Setup:
        name, fall, clock = choices["level"], choices["tiles"] == "fall", Clock(choices["clock"])
        return link_tuning(self._kit).setup(name, self.level(name), fall=fall, clock=clock)


def choices_of(setup: Setup) -> dict[str, str]:
    return {"level": setup.level, "tiles": "fall" if setup.fall else "stay", "clock": setup.clock.value}

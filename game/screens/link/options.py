"""The levels and settings on offer, and the setup that a choice among them makes."""

from collections.abc import Mapping

from game.content.link.level import Level
from game.content.link.tuning import LINK_TUNING, LinkTuning, load_link_tuning
from game.rules.link import Clock, Setup
from game.scene.kit import Kit
from game.screens.levels import Levels
from game.screens.stall import Offers


def link_tuning(kit: Kit) -> LinkTuning:
    return kit.library.get(load_link_tuning, LINK_TUNING)


def offers_of(kit: Kit, levels: Levels[Level]) -> Offers:
    phrase = kit.phrase
    return {
        "level": {
            name: phrase("link.level", name=levels.title(name), rows=level.rows, columns=level.columns)
            for name, level in levels.items()
        },
        "tiles": {rule: phrase(f"link.{rule}") for rule in ("stay", "fall")},
        "clock": {clock.value: phrase(f"link.{clock}") for clock in Clock},
    }


def setup_of(kit: Kit, levels: Levels[Level], choices: Mapping[str, str]) -> Setup:
    name, fall, clock = choices["level"], choices["tiles"] == "fall", Clock(choices["clock"])
    return link_tuning(kit).setup(name, levels[name], fall=fall, clock=clock)


def choices_of(setup: Setup) -> dict[str, str]:
    return {"level": setup.level, "tiles": "fall" if setup.fall else "stay", "clock": setup.clock.value}

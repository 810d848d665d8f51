"""The tray's tuning and levels, as the library last read them."""

from typing import NamedTuple

from game.content.faults import ContentError
from game.content.tray.levels import LevelFile, level_paths, load_level
from game.content.tray.tuning import TRAY_TUNING, TrayTuning, load_tray_tuning
from game.scene.kit import Kit, Phrase


class Levels(NamedTuple):
    sound: dict[str, LevelFile]
    """Smallest first."""
    broken: dict[str, ContentError]


def tray_tuning(kit: Kit) -> TrayTuning:
    return kit.library.get(load_tray_tuning, TRAY_TUNING)


def tray_levels(kit: Kit) -> Levels:
    """One broken file does not close the stall."""
    sound, broken = {}, {}
    for name, path in level_paths().items():
        try:
            sound[name] = kit.library.get(load_level, path)
        except ContentError as error:
            broken[name] = error
    by_size = sorted(sound.items(), key=lambda entry: entry[1].rows * entry[1].columns)
    return Levels(dict(by_size), broken)


def food_name(kit: Kit, kind: int) -> Phrase:
    return kit.phrase(f"pieces.{tray_tuning(kit).pieces[kind]}")

"""The tray's tuning, and the names that come from it."""

from game.content.tray.tuning import TUNING, TrayTuning, load_tuning
from game.scene.kit import Kit, Phrase
from game.session.tray import TraySession


def tray_tuning(kit: Kit) -> TrayTuning:
    return kit.library.get(load_tuning, TUNING)


def food_name(kit: Kit, kind: int) -> Phrase:
    return kit.phrase(f"pieces.{tray_tuning(kit).pieces[kind]}")


def level_name(kit: Kit, session: TraySession) -> Phrase:
    return lambda: session.level_name(kit.preferences.language)

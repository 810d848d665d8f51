"""The names of the tray's foods and levels."""

from game.content.tray.tuning import TrayTuning
from game.scene.kit import Kit, Phrase
from game.session.tray import TraySession


def food_name(kit: Kit, kind: int) -> Phrase:
    return kit.phrase(f"pieces.{kit.library.tuning(TrayTuning).pieces[kind]}")


def level_name(kit: Kit, session: TraySession) -> Phrase:
    return lambda: session.level_name(kit.preferences.language)

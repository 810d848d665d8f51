"""The names of the tray's foods and levels."""

from game.content.common.levels import book_of
from game.content.tray.tuning import TrayTuning
from game.scene.kit import Kit, Phrase
from game.session.tray import TraySession


def food_name(kit: Kit, kind: int) -> Phrase:
    return kit.phrase(f"pieces.{kit.library.tuning(TrayTuning).pieces[kind]}")


def puzzle_number(kit: Kit, session: TraySession) -> Phrase:
    """Its place in its book, if it is in one."""
    book = session.levels.books().get(book_of(session.level), []) if book_of(session.level) else []
    if session.file is None or len(book) <= 1:
        return kit.phrase("tray.puzzle")
    return kit.phrase("tray.puzzle_number", number=book.index(session.level) + 1, count=len(book))


def level_name(kit: Kit, session: TraySession) -> Phrase:
    return lambda: session.level_name(kit.preferences.language)

"""Tells a player who has no terminal why the game has stopped, in both languages.

Any file or library may be what is broken, so each is loaded late, where its failure is caught.
"""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from game.cli.crash import CrashError
from game.content.faults import ContentError, printable
from game.errors import UserError

if TYPE_CHECKING:
    from game.scene.error_window import ErrorMessage

_BUILT_IN_ADVICE = (
    "Pho Logic's files are missing or damaged. Unpack or install it again. Your save is kept.",
    "Tệp của Pho Logic bị thiếu hoặc hỏng. Hãy giải nén hoặc cài lại. Tệp lưu của bạn vẫn còn.",
)
"""For when the strings cannot be loaded."""
_MOST_DETAILS = 3
_LONGEST_DETAIL = 400
_WINDOWS_ERROR_ICON = 0x10


def show_failure(error: UserError) -> None:
    """Returns when the player has closed the message, or at once if there is nothing to show it on."""
    with suppress(Exception):
        from game.scene.error_window import show_error

        if show_error(explain(error)):
            return
    if sys.platform == "win32":
        import ctypes

        text = "\n\n".join((*_BUILT_IN_ADVICE, _details(error)))
        ctypes.windll.user32.MessageBoxW(None, text, "Pho Logic", _WINDOWS_ERROR_ICON)


def explain(error: UserError) -> "ErrorMessage":
    from game.scene.error_window import ErrorMessage

    try:
        from game.content.ui.strings import FOLDER, StringsFile

        strings = StringsFile.load(FOLDER / "errors.yaml").strings
        texts = {name: (text.en, text.vi) for name, text in strings.items()}
        topic = _topic(error)
        # Only on Linux is there more to say about OpenGL: the packages to install.
        details = "" if topic == "no_opengl" and sys.platform != "linux" else _details(error)
        return ErrorMessage(texts[f"{topic}_heading"], texts[topic], details, texts["close"])
    except (ContentError, ImportError, KeyError):
        return ErrorMessage(("Sorry", "Xin lỗi"), _BUILT_IN_ADVICE, _details(error), ("Enter: close", "đóng"))


def _topic(error: UserError) -> str:
    from game.scene.render.art import MissingAssetError
    from game.scene.render.window import NoOpenGLError

    if isinstance(error, CrashError):
        return "damaged" if error.lacks_library else "crash" if error.log else "crash_unlogged"
    if isinstance(error, NoOpenGLError):
        return "no_opengl"
    return "damaged" if isinstance(error, MissingAssetError | ContentError) else "refused"


def _details(error: UserError) -> str:
    text = str(error)
    if isinstance(error, CrashError):
        text = str(error.log) if error.log and not error.lacks_library else error.summary
    lines = [printable(line)[:_LONGEST_DETAIL] for line in text.splitlines()]
    more = len(lines) - _MOST_DETAILS
    return "\n".join([*lines[:_MOST_DETAILS], *([f"(+{more})"] if more > 0 else [])])

"""Hands things to the desktop: text to the clipboard, and a folder to the file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.content.catalog import share_code
from game.content.stage import Stage
from game.flow.context import Context
from game.scene.clipboard import copy_text


def share_text(context: Context, text: str, told: str) -> None:
    """`told` is the string that says what was copied."""
    context.router.notices.post(context.kit.phrase(told if copy_text(text) else "notices.no_clipboard"))


def share_stage(context: Context, stage: Stage) -> None:
    context.router.attempt(
        lambda: share_text(context, share_code.encode(stage, stage.name["en"]), "notices.code_copied")
    )


def open_folder(context: Context, folder: Path) -> None:
    """No file manager may answer, so the caller shows its path too."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if context.kit.window.on_screen:
            _start_file_manager(folder)


def _start_file_manager(folder: Path) -> None:
    """Not `webbrowser`, which on Linux shows a folder in a browser, or waits for one in the terminal."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder.absolute()], stdin=subprocess.DEVNULL, start_new_session=True)

"""Hands things to the desktop: text to the clipboard, and a folder to the file manager."""

import webbrowser
from contextlib import suppress
from pathlib import Path

from game.content.catalog import share_code
from game.content.faults import printable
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
    """Its path is shown too, since no file manager may answer."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if context.kit.window.on_screen:
        webbrowser.open(folder.as_uri())
    context.router.notices.post(printable(str(folder)))

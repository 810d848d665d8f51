"""Turns an error that nobody expected into a log, and a message that says where it is.

A library that will not load is such an error, so the imports that need one wait until they are used.
"""

import json
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.content.faults import printable
from game.content.games import GAMES
from game.errors import UserError
from game.files import unused_path, write_whole

if TYPE_CHECKING:
    from game.content.replay import Replay
    from game.profile.store import Store


class CrashError(UserError):
    def __init__(self, error: Exception, log: Path | None) -> None:
        self.log = log
        self.summary = printable("".join(traceback.format_exception_only(error)).strip())
        self.lacks_library = isinstance(error, ImportError)
        advice = "Unpack or install it again. " if self.lacks_library else ""
        where = f"Please report it, with this log: {log}" if log else "No log could be written."
        cause = f"Pho Logic has stopped: {self.summary}"
        super().__init__(f"{cause}\n{advice}Your save is kept. {printable(where)}")


def log_crash(
    error: Exception, store: "Store | None" = None, replay: "Callable[[], Replay] | None" = None
) -> CrashError:
    """The log is a replay file whose comments are the report, so `pho-logic replay` plays it."""
    report = [
        f"Pho Logic {__version__}, Python {platform.python_version()}, {platform.platform()}",
        f"Command: {sys.argv[1:]}",
        "",
        *"".join(traceback.format_exception(error)).splitlines(),
        "",
    ]
    recording = ""
    if replay:
        try:
            from game.content.replay import dump_replay

            recording = dump_replay(replay())
        except Exception as second:  # The game may be in any state.
            report.append(f"The replay could not be made: {second!r}")
    if store and not recording:
        report += _saved_games(store)
    text = "".join(f"# {printable(line)}\n" for line in report) + recording
    return CrashError(error, _write(text, store))


def _saved_games(store: "Store") -> Iterator[str]:
    """A game that fails as it is resumed never reaches the screen."""
    for game in GAMES:
        with suppress(Exception):
            if saved := store.saved_game(game):
                yield f"Saved game of {game}: {json.dumps(saved.to_json())}"


def _write(text: str, store: "Store | None") -> Path | None:
    with suppress(OSError, ImportError):
        from game.profile.store import data_folder

        return _write_new(text, (store.folder if store else data_folder()) / "logs")
    with suppress(OSError):
        return _write_new(text, Path(tempfile.mkdtemp(prefix="pho-logic-")))
    return None


def _write_new(text: str, folder: Path) -> Path:
    path = unused_path(folder / time.strftime("crash-%Y%m%d-%H%M%S.log"))
    write_whole(path, text.encode())
    return path

"""Plays a Linux archive, or a Windows one under Wine, as a player would. `python run.py smoke` runs this."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.content.games import GAMES
from smoke_test import checks
from smoke_test.desktop import Desktop, SmokeError
from smoke_test.installed import Installed


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python run.py smoke", description="Plays an archive under openbox."
    )
    parser.add_argument("archive", type=Path, metavar="FILE", help="a Linux or a Windows archive from dist/")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES, help="the default is all")
    parser.add_argument("--display", type=int, metavar="N", help="for Xvfb; the default is any that is free")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="keep a picture of each window")
    arguments = parser.parse_args()
    if sys.platform != "linux" or "macosx" in arguments.archive.name or not arguments.archive.is_file():
        parser.error("this runs on Linux, and takes a Linux or a Windows archive")

    with tempfile.TemporaryDirectory(prefix="pho-logic-smoke-") as scratch:
        try:
            for name, check in _checks(arguments, Path(scratch)):
                print(f"{name}... ", end="", flush=True)
                start = time.monotonic()
                check()
                print(f"ok ({time.monotonic() - start:.0f} s)")
        except SmokeError as error:
            print(f"FAILED\n{error}")
            return 1
    return 0


def _checks(arguments: argparse.Namespace, scratch: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    with Desktop(arguments.display, arguments.pictures) as desktop:
        with Installed(arguments.archive, scratch, desktop, awkward=False) as plain:
            yield "The designers' commands", partial(checks.commands, plain)
            yield "A double-click", partial(checks.double_click, plain)
            if not plain.is_windows:
                yield "Speech", partial(checks.speech, plain)
            yield "A background job", partial(checks.background_job, plain)
            yield "The editor and the clipboard", partial(checks.clipboard, plain)
            for game in arguments.games:
                yield f"Play, quit and resume {game}", partial(checks.play_and_resume, plain, game)
            yield "A damaged file", partial(checks.damaged_file, plain)
        with Installed(arguments.archive, scratch, desktop, awkward=True) as awkward:
            where = "From a read-only Vietnamese folder, in the C locale:"
            yield f"{where} the commands", partial(checks.commands, awkward)
            for game in arguments.games:
                yield f"{where} {game}", partial(checks.play_and_resume, awkward, game)
    with (
        Desktop(arguments.display, arguments.pictures, has_opengl=False) as desktop,
        Installed(arguments.archive, scratch, desktop, awkward=True) as awkward,
    ):
        yield "No OpenGL", partial(checks.no_opengl, awkward)


if __name__ == "__main__":
    sys.exit(main())

"""An archive that has been unpacked, and ways to run what is in it."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from smoke_test.desktop import TIMEOUT, Desktop, SmokeError, wait_for

_NOBODY = 65534
"""Root can write to a read-only folder, so it hands the game to this user."""
_AWKWARD_NAME = "Chợ đêm Hội An"


@dataclass(frozen=True)
class Running:
    process: "subprocess.Popen[str]"
    window: Any

    def check_alive(self) -> None:
        if self.process.poll() is not None:
            raise SmokeError(f"It ended, with status {self.process.returncode}.")


class Installed:
    def __init__(self, archive: Path, scratch: Path, desktop: Desktop, *, awkward: bool) -> None:
        self.desktop = desktop
        self.is_windows = archive.suffix == ".zip"
        self.label = "awkward" if awkward else "plain"
        self._user = _NOBODY if os.getuid() == 0 else None
        name = _AWKWARD_NAME if awkward else "plain"
        place = Path(tempfile.mkdtemp(dir=scratch))
        shutil.unpack_archive(archive, place / name)
        (self.folder,) = (place / name).iterdir()
        self.work = self._own_folder(place / f"{name} (work)")
        self.saves = self.work / "saves"
        for path in (scratch, place):
            path.chmod(0o755)
        if awkward:
            for path in (self.folder, *self.folder.rglob("*")):
                path.chmod(path.stat().st_mode & ~0o222)
        self.environment = {
            "PATH": os.defpath,
            "HOME": str(self._own_folder(scratch / "home")),
            "DISPLAY": desktop.name,
            "PHO_LOGIC_HOME": self.typed(self.saves),
            "ALSOFT_DRIVERS": "null",
            # Wine itself reads file names by the locale, and Windows has no C locale to try.
            "LC_ALL": "C" if awkward and not self.is_windows else "C.UTF-8",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # Or it offers to download them.
        }

    def __enter__(self) -> Self:
        if self.is_windows:
            self._start(["wine", "wineboot", "--init"], capture=False).wait(TIMEOUT)
        return self

    def __exit__(self, *_: object) -> None:
        if self.is_windows:
            for order in ("--kill", "--wait"):  # The server of our own Wine folder, and no other.
                self._start(["wineserver", order], capture=False).wait(TIMEOUT)

    def typed(self, path: Path) -> str:
        return f"Z:{path}".replace("/", "\\") if self.is_windows else str(path)

    def run(self, *words: str, given: str = "", status: int = 0) -> str:
        """All that a command prints."""
        process = self._start([*self._program("pho-logic"), *words])
        try:
            printed, _ = process.communicate(given, TIMEOUT)
        except subprocess.TimeoutExpired as error:
            raise SmokeError(f"`{' '.join(words)}` did not end.") from error
        finally:
            process.kill()
        if process.returncode != status or "Traceback" in printed:
            raise SmokeError(f"`{' '.join(words)}` ended with status {process.returncode}:\n{printed}")
        return printed

    @contextmanager
    def window(self, title: str, *words: str, status: int = 0) -> Iterator[Running]:
        """Opens the player's program, waits until it has drawn, and afterwards closes it."""
        process = self._start([*self._program("Pho Logic"), *words], capture=not self.is_windows)

        def drawn() -> Any:
            Running(process, None).check_alive()
            return self.desktop.drawn_window(title)

        try:
            running = Running(process, wait_for(f"the window '{title}' to be drawn", drawn))
            self.desktop.do(
                "mousemove", "--window", running.window.id, 2, 2, "windowfocus", running.window.id
            )
            yield running
            running.check_alive()
            self.desktop.ask_to_close(running.window)
            printed = process.communicate(timeout=TIMEOUT)[0] or ""
        except (SmokeError, subprocess.SubprocessError) as error:
            process.kill()
            raise SmokeError(f"{error}\n{process.communicate()[0] or ''}{self._logs()}") from error
        finally:
            process.kill()
        if process.returncode != status or "Traceback" in printed or self._logs():
            raise SmokeError(f"It ended with status {process.returncode}:\n{printed}{self._logs()}")

    def workers(self) -> dict[int, int]:
        """The processes that `multiprocessing` has started → the processor time that each has had."""
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                words = (process / "cmdline").read_bytes()
                if b"--multiprocessing-fork" in words and self.work.parent.name.encode() in words:
                    figures = (process / "stat").read_text().rpartition(")")[2].split()
                    is_asleep = figures[0] == "S"
                    found[int(process.name)] = int(figures[11]) if is_asleep else 0
        return found

    def _program(self, on_windows: str) -> list[str]:
        if self.is_windows:
            return ["wine", str(self.folder / f"{on_windows}.exe")]
        return [str(self.folder / "pho-logic")]

    def _start(self, command: Sequence[str], *, capture: bool = True) -> "subprocess.Popen[str]":
        stream = subprocess.PIPE if capture else subprocess.DEVNULL
        return subprocess.Popen(
            command,
            cwd=self.work,
            env=self.environment,
            user=self._user,
            stdin=stream,
            stdout=stream,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def _own_folder(self, path: Path) -> Path:
        path.mkdir(exist_ok=True)
        if self._user:
            os.chown(path, self._user, -1)
        return path

    def _logs(self) -> str:
        return "".join(log.read_text(encoding="utf-8") for log in self.saves.glob("logs/*"))

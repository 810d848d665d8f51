"""Standard output and error that never raise, so that a command always finishes its work."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO


class GuardedStream:
    """After a write has failed, it discards all text."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()  # A program with no console has no streams.
        self.is_lost = stream is None
        self.failure: OSError | None = None
        """Why it was lost, unless the reader simply closed the pipe."""
        if isinstance(stream, io.TextIOWrapper):
            # Vietnamese names must survive a pipe on Windows, whose default is a legacy code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

    def write(self, text: str) -> int:
        if not self.is_lost:
            with self._guard():
                self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        if not self.is_lost:
            with self._guard():
                self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.is_lost = True
            # Windows reports a closed pipe as EINVAL.
            if not isinstance(error, ConnectionError) and error.errno != errno.EINVAL:
                self.failure = error
            # Python flushes again at exit, and a failure there would change the exit status.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())


def output_is_lost() -> bool:
    """For commands that could print for ever."""
    return isinstance(sys.stdout, GuardedStream) and sys.stdout.is_lost

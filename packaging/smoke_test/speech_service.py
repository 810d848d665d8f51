"""A Speech Dispatcher of our own, whose voice writes to a file."""

import os
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from smoke_test.desktop import wait_for

_SERVER = """
AudioOutputMethod "libao"
LogDir "{folder}"
AddModule "scribe" "sd_generic" "{folder}/voice.conf"
DefaultModule scribe
"""
# A text that starts with "Slowly" takes a long time to say.
_VOICE = r"""
GenericExecuteSynth "sh {folder}/say.sh \'$VOICE\' \'$DATA\'"
GenericDelimiters "|"
GenericMaxChunkLength 20000
GenericLanguage "en" "en" "utf-8"
GenericLanguage "vi" "vi" "utf-8"
AddVoice "en" "MALE1" "english"
AddVoice "vi" "MALE1" "vietnamese"
DefaultVoice "english"
"""
_SAY = r"""
printf '%s\t%s\n' "$1" "$2" >> {folder}/said
case "$2" in Slowly*) sleep 600;; esac
"""


class SpeechService:
    def __enter__(self) -> Self:
        self._stack = ExitStack()
        # A socket's path has to be short.
        self.folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="speech")))
        self.address = f"unix_socket:{self.folder}/socket"
        files = {
            "speechd.conf": _SERVER,
            "voice.conf": _VOICE,
            "say.sh": _SAY,
            ".libao": "default_driver=null",
        }
        for name, text in (files | {"said": ""}).items():
            (self.folder / name).write_text(text.format(folder=self.folder) + "\n" * bool(text))
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._stack.close()

    def start(self) -> None:
        folder, socket = str(self.folder), self.folder / "socket"
        socket.unlink(missing_ok=True)
        self._server = subprocess.Popen(
            ["speech-dispatcher", "-s", "-t", "0", "-C", folder, "-S", str(socket), "-P", f"{folder}/pid"],
            env=os.environ | {"HOME": folder, "XDG_RUNTIME_DIR": folder, "LC_ALL": "C.UTF-8"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for("Speech Dispatcher", socket.exists)

    def stop(self) -> None:
        self._server.terminate()
        self._server.wait()

    def said(self) -> list[tuple[str, str]]:
        """Each text that it has begun, with its voice."""
        lines = (self.folder / "said").read_text(encoding="utf-8", errors="replace").split("\n")[:-1]
        return [(voice, text) for voice, _, text in (line.partition("\t") for line in lines)]

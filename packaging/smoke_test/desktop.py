"""A private X server with a window manager, for the smoke test and the real-window tests."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from panda3d.core import Texture
from Xlib import X
from Xlib.display import Display
from Xlib.error import XError
from Xlib.protocol.event import ClientMessage

from game.scene.render.window import panda_name

T = TypeVar("T")
TIMEOUT = 240
"""Seconds. Only a failure ever waits this long."""
SCREEN = 1024, 768
_POLL_SECONDS = 0.2
_LEAST_SHADES = 100
_ALL_PLANES = 0xFFFFFFFF


class SmokeError(Exception):
    """Its text is the whole message."""


def wait_for(what: str, condition: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise SmokeError(f"Waited {TIMEOUT} s for {what}.")
        time.sleep(_POLL_SECONDS)
    return result


class Desktop:
    """Xvfb and openbox. Without a window manager every request is granted at once, which hides faults."""

    def __init__(
        self, number: int | None = None, pictures: Path | None = None, *, has_opengl: bool = True
    ) -> None:
        self._pictures = pictures
        command = ["Xvfb", *([] if number is None else [f":{number}"]), "-displayfd", "1", "-noreset"]
        command += ["-screen", "0", "{}x{}x24".format(*SCREEN), "-nolisten", "tcp"]
        command += [] if has_opengl else ["-extension", "GLX"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        ready_on = self._server.stdout and self._server.stdout.readline().strip()
        if not ready_on:
            raise SmokeError("Xvfb did not start. Is that display taken?")
        self.name = f":{ready_on}"
        self._display = Display(self.name)
        # Without the user's own configuration, which could bind keys or place windows.
        environment = self.environment | {"XDG_CONFIG_HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
        self.manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", "echo ready"],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        if not (self.manager.stdout and b"ready\n" in self.manager.stdout):
            self.__exit__()
            raise SmokeError("openbox did not start.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.manager.kill()
        self.manager.communicate()
        self._display.close()
        self._server.terminate()
        self._server.communicate()

    @property
    def environment(self) -> dict[str, str]:
        return {**os.environ, "DISPLAY": self.name}

    def window(self, title: str) -> Any:
        """The window of that name, or None."""
        for number in self._property(self._display.screen().root, "_NET_CLIENT_LIST"):
            window = self._display.create_resource_object("window", number)
            with suppress(XError):  # It may close.
                if window.get_wm_name() == title:
                    return window
        return None

    def drawn_window(self, title: str) -> Any:
        """The window of that name, once it shows a picture and not a blank."""
        with suppress(XError):  # It may close, or not be on show yet.
            if (window := self.window(title)) and len(set(_pixels(window))) >= _LEAST_SHADES:
                return window
        return None

    def geometry(self, window: Any) -> tuple[int, int, int, int]:
        """The left, top, width and height of what is inside its frame."""
        corner, size = self._display.screen().root.translate_coords(window, 0, 0), window.get_geometry()
        return corner.x, corner.y, size.width, size.height

    def do(self, *words: object) -> None:
        """Runs xdotool."""
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True, timeout=TIMEOUT)

    def ask_to_close(self, window: Any) -> None:
        """As a window manager does, when the close button is clicked."""
        protocols, delete = map(self._display.intern_atom, ("WM_PROTOCOLS", "WM_DELETE_WINDOW"))
        window.send_event(
            ClientMessage(window=window, client_type=protocols, data=(32, [delete, 0, 0, 0, 0]))
        )
        self._display.sync()

    def photograph(self, window: Any, name: str) -> None:
        if self._pictures:
            self._pictures.mkdir(parents=True, exist_ok=True)
            size, pixels = window.get_geometry(), _pixels(window)
            row = 4 * size.width
            upwards = bytearray().join(pixels[at : at + row] for at in range(len(pixels) - row, -1, -row))
            del upwards[3::4]
            picture = Texture()
            picture.setup_2d_texture(size.width, size.height, Texture.T_unsigned_byte, Texture.F_rgb)
            picture.set_ram_image(bytes(upwards))
            picture.write(panda_name(self._pictures / f"{name}.png"))

    def _property(self, window: Any, name: str) -> list[int]:
        found = window.get_full_property(self._display.intern_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []


def _pixels(window: Any) -> bytes:
    size = window.get_geometry()
    return bytes(window.get_image(0, 0, size.width, size.height, X.ZPixmap, _ALL_PLANES).data)

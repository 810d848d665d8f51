import gc
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import copykitten
import pytest

from game.profile.store import Store

NO_SKIPS = "PHO_LOGIC_NO_SKIPS"


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test ever touches the developer's own save or screen reader, or speaks their system's language."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PHO_LOGIC_HOME", str(home))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={home}/no-bus")
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{home}/no-speech")
    monkeypatch.setenv("SPEECHD_CMD", str(home / "no-program"))
    return home


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Phở data #1 %20"


@pytest.fixture
def open_store(folder):
    """Opens stores, and closes them after the test."""
    opened = []

    def open_one(place=folder):
        opened.append(Store.open(place))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def stall_levels(tmp_path, monkeypatch):
    """A copy of stages/, from which the stalls then take their levels."""
    from game.content.common import levels

    monkeypatch.setattr(levels, "STAGES", shutil.copytree(levels.STAGES, tmp_path / "stages"))
    return levels.STAGES


@pytest.fixture
def clipboard(monkeypatch):
    """Stands in for the desktop's. Its last item is what it holds."""
    held = [""]
    monkeypatch.setattr(copykitten, "copy", held.append)
    monkeypatch.setattr(copykitten, "paste", lambda: held[-1])
    return held


@pytest.fixture(scope="session")
def opengl():
    from game.scene.render.window import NoOpenGLError, Window

    try:
        Window((16, 16), offscreen=True).close()
    except NoOpenGLError as error:
        pytest.skip(str(error))
    gc.freeze()  # As the game's own start does, so that the collection at each change of screen is quick.


@pytest.fixture
def desktop(opengl, monkeypatch):
    """Xvfb with openbox, for a game that is started with `env=desktop.environment`."""
    if missing := [name for name in ("Xvfb", "openbox", "xdotool", "wmctrl") if not shutil.which(name)]:
        pytest.skip(f"it needs {', '.join(missing)}")
    from smoke_test.desktop import Desktop

    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    with Desktop() as started:
        yield started


@pytest.fixture
def speech_service(monkeypatch):
    """A real Speech Dispatcher on a socket of its own, which writes down what it is asked to say."""
    if not shutil.which("speech-dispatcher"):
        pytest.skip("it needs speech-dispatcher")
    from smoke_test.speech_service import SpeechService

    with SpeechService() as service:
        monkeypatch.setenv("SPEECHD_ADDRESS", service.address)
        yield service


@pytest.fixture
def play_in_window(desktop):
    """Starts `pho-logic WORDS` on the desktop. Returns its process and its window, once that is drawn."""
    from game.scene.error_window import WINDOW_TITLE
    from game.scene.render.window import TITLE
    from smoke_test.desktop import wait_for

    def start(*words, program=("-m", "game")):
        process = subprocess.Popen([sys.executable, *program, *map(str, words)], env=desktop.environment)
        started.callback(process.wait)
        started.callback(process.kill)

        def drawn():
            assert process.poll() is None
            assert not desktop.window(WINDOW_TITLE)
            return desktop.drawn_window(TITLE)

        return process, wait_for("the game's window", drawn)

    with ExitStack() as started:
        yield start


@pytest.fixture
def open_game(opengl, tmp_path_factory, monkeypatch):
    """Starts the real game with no display. Starting it again closes the last, as a player would.

    The stalls' lessons count as taught, unless `lessons` is set.
    """
    from game.profile.settings import load_settings
    from game.profile.stalls import StallProfile
    from game.scene.render.window import Window
    from game.screens.app import App
    from tests.support.library import SharedLibrary
    from tests.support.player import Player

    apps, is_taught = [], StallProfile.is_taught
    cache = tmp_path_factory.getbasetemp() / "sprites"

    def close():
        while apps:
            app = apps.pop()
            app.close()
            assert not app.kit.strings.missing

    def start(size=(640, 360), *, watch=False, store=None, lessons=False, **settings):
        close()
        monkeypatch.setattr(StallProfile, "is_taught", is_taught if lessons else True)
        store = store or (Store.snapshot() if watch else Store.open())
        chosen = replace(load_settings(store), **settings)
        window, library = Window(size, offscreen=True), None if watch else SharedLibrary()
        apps.append(App(window, store, settings=chosen, watch=watch, cache=cache, library=library))
        return Player(apps[0])

    yield start
    close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where everything is meant to be installed, a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get(NO_SKIPS):
        report.outcome = "failed"
        report.longrepr = f"{NO_SKIPS} is set, and this test skipped: {report.longrepr}"
    return report

"""What is tried on a build. Each raises SmokeError if it goes wrong."""

import itertools
import json
import shutil
import time
from collections.abc import Iterator

from game import __version__
from game.content.checking import SHIPPED, files_in
from game.content.games import spec_of
from game.content.stage import find_stage, load_stage, parse_stage
from game.profile.drafts import Drafts, SavedDraft
from game.profile.store import Store
from game.rules.record import Record
from game.scene.error_window import WINDOW_TITLE
from game.scene.render.window import TITLE
from game.session.launch import Launch
from smoke_test.desktop import SmokeError, wait_for
from smoke_test.gestures import SIZE, Gesture, find_gesture
from smoke_test.installed import Installed, Running
from smoke_test.speech_service import SpeechService

_SEED, _STAGE = 7, "3"
_SIZE = ("--size", "{}x{}".format(*SIZE))
_QUIET_SECONDS = 2


def commands(build: Installed) -> None:
    _expect(__version__ in build.run("--version"), "It tells another version.")
    shipped = sum(len(files_in(folder)) for folder in SHIPPED)
    _expect(f"Checked {shipped} files: no faults" in build.run("check"), f"It has not all {shipped} files.")
    _expect("Phở.yaml" in build.run("check", "Phở.yaml", status=1), "It garbles a Vietnamese name.")

    playtest = ("playtest", "1", "2", "--games", "60")
    alone, shared = (build.run(*playtest, "--json", "--jobs", jobs) for jobs in "12")
    _expect(alone == shared and "win_rate" in alone, f"Two processes disagree with one:\n{alone}{shared}")
    build.run(*playtest, "--html", "báo cáo.html", "--replays", "replays")
    build.run("tune", "1", "--win-rate", "0.9")
    build.run("shot", "menu", "--out", "ảnh.png", *_SIZE)
    for made in ("báo cáo.html", "replays", "ảnh.png"):
        _expect((build.work / made).exists(), f"{made} was not written.")
    build.run("check", "replays")

    build.run("import", "--code", build.run("share", _STAGE).strip(), "--out", "bộ")
    shutil.make_archive(str(build.work / "pack"), "zip", build.work, "bộ")
    _expect("Checked 1 file: no faults" in build.run("check", "pack.zip"), "It cannot read a zip.")

    question = {"game": "campaign", "board": [[1, 1, 2, 1]], "move": [[0, 2], [0, 3]], "goals": {"1": 3}}
    _expect("error" not in json.loads(build.run("resolve", given=json.dumps(question))), "resolve failed.")


def double_click(build: Installed) -> None:
    with build.window(TITLE) as running:
        build.desktop.photograph(running.window, "menu")


def speech(build: Installed) -> None:
    with SpeechService() as service:
        for path in (service.folder, service.folder / "socket"):
            path.chmod(0o777)  # The game may run as another user.
        build.environment["SPEECHD_ADDRESS"] = service.address
        with build.window(TITLE, "--speak"):
            wait_for("the menu to be read", lambda: any("menu" in text for _, text in service.said()))


def background_job(build: Installed) -> None:
    """With --watch, a worker estimates the win rate. One that failed would be gone, not waiting for more."""

    def has_worked_and_waits() -> bool:
        before = build.workers()
        time.sleep(_QUIET_SECONDS)
        return any(before.values()) and before == build.workers()

    with build.window(TITLE, "play", "--stage", "1", "--watch", *_SIZE) as running:
        wait_for("a worker to finish its job", has_worked_and_waits)
        build.desktop.photograph(running.window, "watch")
    wait_for("the worker to end with the game", lambda: not build.workers())


def clipboard(build: Installed) -> None:
    """The editor keeps no draft of an unchanged copy, but does of a pasted code."""

    def pasted() -> list[SavedDraft]:
        build.desktop.do("key", "--delay", 400, "ctrl+c", "ctrl+v")
        return list(Drafts(Store.snapshot(build.saves)).all().values())

    with build.window(TITLE, "edit", _STAGE, *_SIZE) as running:
        text = wait_for("a share code to be copied and pasted", pasted)[0].text
        build.desktop.photograph(running.window, "editor")
    _expect(parse_stage(text, "the draft") == load_stage(find_stage(_STAGE)), f"It pasted:\n{text}")


def play_and_resume(build: Installed, game: str) -> None:
    stage = ("--stage", _STAGE) if game == "campaign" else ()
    launch = Launch(seed=_SEED, stage=find_stage(_STAGE) if stage else None)
    first = _play_a_move(build, game, launch, *stage, "--seed", str(_SEED))
    second = _play_a_move(build, game, Launch())
    goes_on = (second.seed, second.setup) == (first.seed, first.setup) and _extends(second, first)
    _expect(first.seed == _SEED and goes_on, f"It did not resume:\n{first}\n{second}")
    spec_of(game).restore(second)  # Every move must be legal.


def damaged_file(build: Installed) -> None:
    shader = next((build.folder / "assets" / "shaders").glob("*.frag"))
    intact = shader.read_bytes()
    shader.write_bytes(intact[:-20])
    try:
        _expect(shader.name in build.run("play", status=1), "The damaged file is not named.")
        with build.window(WINDOW_TITLE, status=1) as running:
            build.desktop.photograph(running.window, "damaged")
    finally:
        shader.write_bytes(intact)


def no_opengl(build: Installed) -> None:
    _expect("OpenGL" in build.run("play", status=1), "OpenGL is not named.")
    with build.window(WINDOW_TITLE, status=1) as running:
        build.desktop.photograph(running.window, "no-opengl")


def _play_a_move(build: Installed, game: str, launch: Launch, *words: str) -> Record:
    """Returns the game as it was saved on quitting."""
    gesture = find_gesture(game, launch, build.saves)
    before = 0 if words else len(_moves(_saved(build, game)))
    with build.window(TITLE, "play", game, *words, *_SIZE) as running:
        if gesture.is_paused:
            build.desktop.do("key", "Escape")  # A button would take no press until it has faded in.
        # A board takes no move while it is being dealt, and a slow machine misses quick input.
        pauses = (min(0.15 * attempt, 2) for attempt in itertools.count(1))

        def moved() -> bool:
            running.check_alive()
            build.desktop.do(*_xdotool_arguments(gesture, running, next(pauses)))
            saved = _saved(build, game)
            return saved is not None and saved.seed == _SEED and len(_moves(saved)) > before

        wait_for(f"a move of {game} to be saved", moved)
        build.desktop.photograph(running.window, f"{build.label}-{game}-{before + 1}")
    saved = _saved(build, game)
    if saved is None:
        raise SmokeError("Quitting lost the game.")
    return saved


def _xdotool_arguments(gesture: Gesture, running: Running, pause: float) -> Iterator[object]:
    if gesture.key:
        yield from ("key", gesture.key, "sleep", pause)
    for index, pixel in enumerate(gesture.pixels):
        yield from ("mousemove", "--window", running.window.id, *pixel, "sleep", pause)
        if not gesture.is_drag or index == 0:
            yield from ("mousedown" if gesture.is_drag else "click", 1, "sleep", pause)
    if gesture.is_drag:
        yield from ("mouseup", 1, "sleep", pause)


def _saved(build: Installed, game: str) -> Record | None:
    saved = Store.snapshot(build.saves).saved_game(game)
    return saved.record if saved else None


def _moves(record: Record | None) -> list[str]:
    """A timed game also notes the time that has passed."""
    return [move for move in (record.moves if record else ()) if "wait" not in move]


def _extends(later: Record, earlier: Record) -> bool:
    start = _moves(earlier)
    return len(_moves(later)) > len(start) and _moves(later)[: len(start)] == start


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SmokeError(otherwise)

"""What a packaged build runs first. It fixes the paths and the locale, and starts the game."""

import os
import sys

_UTF8_LOCALE = "C.UTF-8"
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def find_libraries() -> None:
    """They lie by the program itself, not by a link to it, and no installed Python's may stand in."""
    sys.executable = os.path.realpath(sys.executable)
    folder = os.path.dirname(sys.executable)  # noqa: PTH120 (pathlib needs those libraries)
    sys.path[:] = [f"{folder}/../Frameworks" if sys.platform == "darwin" else folder]


def restart_in_utf8() -> None:
    """Panda3D takes every path for UTF-8, but a frozen Python keeps to the locale, even a bare C one."""
    if sys.getfilesystemencoding() == "utf-8" or os.environ.get("LC_ALL") == _UTF8_LOCALE:
        return
    language = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "C")
    os.execve(sys.executable, sys.argv, {**os.environ, "LC_ALL": _UTF8_LOCALE, "LANGUAGE": language})


def return_to_shell_folder() -> None:
    """A macOS bundle starts in its Resources, but a path that was typed is meant from where it was typed."""
    folder = os.environ.get("PWD", "")
    if sys.platform == "darwin" and os.path.isdir(folder):  # noqa: PTH112
        os.chdir(folder)


if __name__ == "__main__":
    find_libraries()
    restart_in_utf8()
    return_to_shell_folder()
    if sys.platform == "win32":
        from old_wine import patch_for_wine

        patch_for_wine()

    from game.jobs import serve_if_worker

    serve_if_worker()

    from game.cli.main import main

    # The Finder may add a process serial number.
    sys.exit(main([word for word in sys.argv[1:] if not word.startswith("-psn_")]))

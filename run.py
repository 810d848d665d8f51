"""Plays or tests Pho Logic, after making its environment in .venv (or, if that is taken, .venv-2) if need be.

python run.py              play
python run.py test ...     run the tests on every core; any further words go to pytest
python run.py lint         ruff, mypy and the import rules
python run.py build ...    make the archives in dist/, for all platforms or those named
python run.py smoke FILE   play an archive in a real window, on Linux
python run.py COMMAND ...  any other `pho-logic` command, such as `check`
"""

import hashlib
import itertools
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"])
SERIAL_OPTIONS = ("-n", "--numprocesses", "-k", "-m", "--lf", "--last-failed")
"""With these the caller picks the tests, or the number of processes."""


def main(words: "list[str]") -> int:
    refuse_unsupported_python()
    if words[:1] == ["test"]:
        return subprocess.call([install("test"), "-m", "pytest", *pytest_arguments(words[1:])], cwd=ROOT)
    if words[:1] == ["lint"]:
        python = install("lint,art,build")
        linters = [[python, "-m", *linter] for linter in LINTERS]
        linters.append([str(Path(python).with_name("lint-imports"))])
        return max([subprocess.call(linter, cwd=ROOT) for linter in linters])
    if words[:1] in (["build"], ["smoke"]):
        return subprocess.call([install("build"), str(ROOT / "packaging" / f"{words[0]}.py"), *words[1:]])
    return subprocess.call([install(""), "-m", "game", *words])


def pytest_arguments(words: "list[str]") -> "list[str]":
    """The whole suite is spread over the cores, a file to a process, so a module's fixtures are made once."""
    names_tests = any((ROOT / word.partition("::")[0]).exists() for word in words if word)
    if names_tests or any(word.startswith(SERIAL_OPTIONS) for word in words):
        return words
    return ["--numprocesses=auto", "--maxprocesses=8", "--dist=loadfile", *words]


def refuse_unsupported_python() -> None:
    version = sys.version_info[:2]
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        sys.exit(
            "Pho Logic needs Python {}.{} to {}.{}, and this is {}.{}. ".format(
                *OLDEST_PYTHON, *NEWEST_PYTHON, *version
            )
            + ("Its engine, Panda3D, has no wheel for a newer one. " if version > NEWEST_PYTHON else "")
            + "Run this with one of those."
        )
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(
            "Pho Logic's engine, Panda3D, has no wheel for Windows on ARM. "
            "Run this with the x86-64 Python, which Windows 11 can emulate."
        )


def install(extras: str) -> str:
    """Returns the environment's Python. Extras are installed once for this folder, Python and setup.cfg."""
    base = hashlib.sha256(f"{ROOT}{sys.version_info[:2]}".encode()).hexdigest()[:12]
    wanted = hashlib.sha256((ROOT / "setup.cfg").read_bytes()).hexdigest()[:12]
    environment = find_environment(base)
    python = str(environment / ("Scripts" if os.name == "nt" else "bin") / "python")
    made, installed = environment / f"made-{base}", environment / f"installed-{wanted}-{extras}"
    if made.exists() and any(environment.glob(installed.name if extras else f"{installed.name}*")):
        return python
    print(f"Setting up in {environment.name}. This happens once, and needs the network.", file=sys.stderr)
    try:
        if not made.exists():
            environment.mkdir(exist_ok=True)
            (environment / f"begun-{base}").touch()  # So that a failed attempt is taken up again.
            venv.create(environment, symlinks=os.name != "nt", with_pip=True)
            made.touch()
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "--editable", f".[{extras}]" if extras else "."], cwd=ROOT, stdout=sys.stderr, check=True
        )
    except (OSError, subprocess.CalledProcessError) as error:
        advice = (
            "Check the network, and that this folder can be written to. Debian and Ubuntu need python3-venv."
        )
        sys.exit(f"Setting up failed: {error}\n{advice}")
    installed.touch()
    return python


def find_environment(base: str) -> Path:
    """The one made for this folder and Python, or else a free name. Any other may hold the user's files."""
    for marker in sorted(ROOT.glob(f".venv*/*-{base}")):
        return marker.parent
    numbered = (ROOT / f".venv-{number}" for number in itertools.count(2))
    return next(path for path in itertools.chain([ROOT / ".venv"], numbered) if not os.path.lexists(path))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

"""Plays or tests Pho Logic, after making its environment in .venv if need be.

python run.py              play
python run.py test ...     run the tests; any further words go to pytest
python run.py lint         ruff, mypy and the import rules
python run.py build ...    make the archives in dist/, for all platforms or those named
python run.py smoke FILE   play an archive in a real window, on Linux
python run.py COMMAND ...  any other `pho-logic` command, such as `check`
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
OLDEST_PYTHON = (3, 11)

LINTERS = (
    [PYTHON, "-m", "ruff", "check", "."],
    [PYTHON, "-m", "ruff", "format", "--check", "."],
    [PYTHON, "-m", "mypy"],
    [str(PROGRAMS / "lint-imports")],
)


def main(words: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Pho Logic needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or newer.")
    if words[:1] == ["test"]:
        install("test")
        return subprocess.call([PYTHON, "-m", "pytest", *words[1:]], cwd=ROOT)
    if words[:1] == ["lint"]:
        install("lint,art,build")
        return max([subprocess.call(linter, cwd=ROOT) for linter in LINTERS])
    if words[:1] in (["build"], ["smoke"]):
        install("build")
        return subprocess.call([PYTHON, str(ROOT / "packaging" / f"{words[0]}.py"), *words[1:]])
    install("")
    return subprocess.call([PYTHON, "-m", "game", *words])


def install(extras: str) -> None:
    """Does nothing if these extras were installed for this folder, this Python and this setup.cfg."""
    base = hashlib.sha256(f"{ROOT}{sys.version_info[:2]}".encode()).hexdigest()[:12]
    wanted = hashlib.sha256((ROOT / "setup.cfg").read_bytes()).hexdigest()[:12]
    made, installed = ENVIRONMENT / f"made-{base}", ENVIRONMENT / f"installed-{wanted}-{extras}"
    if made.exists() and any(ENVIRONMENT.glob(installed.name if extras else f"{installed.name}*")):
        return
    print("Setting up. This happens once, and needs the network.", file=sys.stderr)
    try:
        if not made.exists():
            venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt", with_pip=True)
            made.touch()
        pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "--editable", f".[{extras}]" if extras else "."], cwd=ROOT, stdout=sys.stderr, check=True
        )
    except (OSError, subprocess.CalledProcessError) as error:
        advice = (
            "Check the network, and that this folder can be written to. Debian and Ubuntu need python3-venv."
        )
        sys.exit(f"Setting up failed: {error}\n{advice}")
    installed.touch()


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)

"""Installs the game as pip's users do, and runs it from a folder that has nothing to do with it.

python packaging/check_wheel.py        a wheel, made from the files that git knows
python packaging/check_wheel.py --git  the last commit, by its git URL
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_DATA_FOLDERS = ("assets", "models", "stages")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--git", action="store_true")
    from_git = parser.parse_args().git
    with tempfile.TemporaryDirectory(prefix="pho-logic-wheel-") as folder:
        scratch = Path(folder)
        venv.create(scratch / "env", with_pip=True)
        programs = scratch / "env" / ("Scripts" if os.name == "nt" else "bin")
        pip = [str(programs / "python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        if from_git:
            source = f"git+{ROOT.as_uri()}"
        else:
            subprocess.run([*pip, "wheel", "--no-deps", "-w", scratch, _clean_copy(scratch)], check=True)
            source = str(next(scratch.glob("*.whl")))
        subprocess.run([*pip, "install", source], check=True)
        _compare_data(next((scratch / "env").glob("**/site-packages/game/_data")))
        _run_from(scratch / "Chợ đêm", programs / "pho-logic")
    print(f"Installed from {'a git URL' if from_git else 'a wheel'}, it runs from any folder.")
    return 0


def _tracked(*folders: str) -> list[str]:
    listing = subprocess.check_output(["git", "ls-files", "-z", *folders], cwd=ROOT, encoding="utf-8")
    return [name for name in listing.split("\0") if (ROOT / name).is_file()]


def _clean_copy(scratch: Path) -> Path:
    """What an earlier wheel left in build/ would get into this one."""
    copy = scratch / "source"
    for name in _tracked():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    return copy


def _compare_data(installed: Path) -> None:
    wanted = {name for name in _tracked(*_DATA_FOLDERS) if not name.endswith(".py")}
    found = {file.relative_to(installed).as_posix() for file in installed.rglob("*") if file.is_file()}
    if wanted != found:
        sys.exit(f"Not installed: {sorted(wanted - found)}\nInstalled in vain: {sorted(found - wanted)}")


def _run_from(folder: Path, program: Path) -> None:
    folder.mkdir()
    environment = {**os.environ, "PHO_LOGIC_HOME": str(folder / "saves"), "PYTHONPATH": ""}
    for words in (["check"], ["shot", "campaign", "--size", "640x360", "--out", "shot.png"]):
        subprocess.run([program, *words], cwd=folder, env=environment, check=True)
    if not (folder / "shot.png").read_bytes().startswith(b"\x89PNG"):
        sys.exit("`shot` wrote no picture.")


if __name__ == "__main__":
    sys.exit(main())

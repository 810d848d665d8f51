"""The speech library. Its wheels need newer systems than the game, so a build has it as an optional part."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from building.target import Target

PIN = "prismatoid==0.18.3"
_NEWER_TAGS = {"manylinux2014_x86_64": "manylinux_2_34_x86_64", "macosx_10_15_x86_64": "macosx_11_0_x86_64"}
_FOLDERS = ("prism/_native/", "prismatoid.libs/")


def download_wheel(tag: str, cache: Path) -> Path:
    folder = cache / f"{PIN}-{tag}"
    options = ("--no-deps", "--only-binary=:all:", "--platform", _NEWER_TAGS.get(tag, tag), "-d", folder)
    subprocess.run(
        [sys.executable, "-m", "pip", "--disable-pip-version-check", "download", *options, PIN], check=True
    )
    return next(folder.glob("*.whl"))


def add_libraries(target: Target, wheels: list[Path]) -> None:
    """The freezer cannot find them. They keep their folders, which is how they find each other."""
    with ZipFile(next(wheel for wheel in wheels if wheel.name.startswith("prismatoid-"))) as contents:
        names = [
            name for name in contents.namelist() if name.startswith(_FOLDERS) and not name.endswith(".lib")
        ]
        contents.extractall(target.libraries, names)

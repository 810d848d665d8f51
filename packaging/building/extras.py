"""Adds what goes beside the game: a note for the player, the licences and the checksums."""

import json
import shutil
import sysconfig
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from building.target import PACKAGING, ROOT, BuildError, Target
from game import __version__
from game.content.integrity import write_checksums

_DATA_FOLDERS = ("assets", "models", "stages", "fonts")
_LICENCE_NAMES = ("LICEN", "COPYING", "NOTICE", "AUTHORS")


def add_extras(target: Target, wheels: list[Path]) -> None:
    note = (PACKAGING / "notes" / f"{target.system}.txt").read_text(encoding="utf-8")
    (target.folder / "README.txt").write_text(f"Pho Logic {__version__}\n\n{note}", encoding="utf-8")
    shutil.copy(ROOT / "THIRD_PARTY.md", target.folder)

    licences = target.folder / "licences"
    shutil.copytree(PACKAGING / "licences", licences)
    shutil.copy(_python_licence(), licences / "python.txt")
    for wheel in wheels:
        (licences / f"{wheel.name.partition('-')[0]}.txt").write_text(licence_of(wheel), encoding="utf-8")

    files = (file for folder in _DATA_FOLDERS for file in (target.data / folder).rglob("*"))
    write_checksums(target.data, filter(Path.is_file, files))


def licence_of(wheel: Path) -> str:
    """Its licence files, and then whatever it says is compiled into it."""
    with ZipFile(wheel) as contents:
        names = [name for name in contents.namelist() if ".dist-info/" in name]
        texts = [
            contents.read(name).decode("utf-8", "replace")
            for name in names
            if PurePosixPath(name).name.upper().startswith(_LICENCE_NAMES)
            or ("/licenses/" in name and not name.endswith("/"))
        ]
        if not texts:
            raise BuildError(f"{wheel.name} has no licence file to ship.")
        texts += [_components(contents.read(name)) for name in names if name.endswith(".cyclonedx.json")]
    return "\n\n".join(texts)


def _components(bill_of_materials: bytes) -> str:
    lines = ["It is built with:"]
    for part in json.loads(bill_of_materials).get("components", ()):
        terms = ", ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
        lines.append(
            f"  {part['name']} {part.get('version', '')} ({terms}) {part.get('author', '')}".rstrip()
        )
    return "\n".join(lines)


def _python_licence() -> Path:
    library = Path(sysconfig.get_path("stdlib"))
    for path in (library / "LICENSE.txt", library.parent / "LICENSE.txt"):
        if path.is_file():
            return path
    raise BuildError(f"This Python has no LICENSE.txt to ship, in {library} or above it.")

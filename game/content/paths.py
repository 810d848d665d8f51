"""Finds the data that ships, in a checkout, an installed wheel or a packaged build."""

import os
import re
import sys
from pathlib import Path

import fontpkg_baloo_2

from game.content.archive import folder_in_zip

FROZEN: bool = getattr(sys, "frozen", False)
_DIGITS = re.compile(r"(\d+)")


def _data_folder() -> Path:
    if FROZEN:
        beside_program = Path(sys.executable).parent
        return beside_program.parent / "Resources" if sys.platform == "darwin" else beside_program
    package = Path(__file__).resolve().parent.parent
    return package / "_data" if (package / "_data").is_dir() else package.parent


DATA = _data_folder()
ASSETS = DATA / "assets"
PICTURES = ASSETS / "pictures"
MODELS = DATA / "models"
STAGES = DATA / "stages"

_FONTS: Path = DATA / "fonts" if FROZEN else fontpkg_baloo_2.ROOT / "files"
FONT = next(_FONTS.glob("*.ttf"), _FONTS / "Baloo2[wght].ttf")


def is_yaml(name: str) -> bool:
    """Hidden files, such as an editor's backups and macOS's `._` files, do not count."""
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")


def names_in(folder: Path) -> list[str]:
    """Nothing, if the folder cannot be read. It may be a zip, or lie in one."""
    try:
        return os.listdir(folder)  # noqa: PTH208 (a Path for each name is slow)
    except (OSError, ValueError):
        return list(folder_in_zip(folder) or ())


def yaml_names(folder: Path) -> list[str]:
    """The folder's YAML files, in the order of `natural_key`."""
    return sorted(filter(is_yaml, names_in(folder)), key=lambda name: (_runs(name.rpartition(".")[0]), name))


def natural_key(path: Path) -> tuple[list[list[str | int]], str]:
    """Sorts as a file manager does: `level 2` before `Level 10`."""
    return [_runs(name) for name in (*path.parent.parts, path.stem)], str(path)


def _runs(name: str) -> list[str | int]:
    runs: list[str | int] = list(_DIGITS.split(name.casefold()))
    runs[1::2] = map(int, runs[1::2])
    return runs

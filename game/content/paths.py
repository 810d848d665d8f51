"""Finds the data that ships, in a checkout, an installed wheel or a packaged build."""

import re
import sys
from pathlib import Path

import fontpkg_baloo_2

FROZEN: bool = getattr(sys, "frozen", False)


def _data_folder() -> Path:
    if FROZEN:
        beside_program = Path(sys.executable).parent
        return beside_program.parent / "Resources" if sys.platform == "darwin" else beside_program
    package = Path(__file__).resolve().parent.parent
    return package / "_data" if (package / "_data").is_dir() else package.parent


DATA = _data_folder()
ASSETS = DATA / "assets"
MODELS = DATA / "models"
STAGES = DATA / "stages"

_FONTS: Path = DATA / "fonts" if FROZEN else fontpkg_baloo_2.ROOT / "files"
FONT = next(_FONTS.glob("*.ttf"), _FONTS / "Baloo2[wght].ttf")


def is_yaml(name: str) -> bool:
    """Hidden files, such as an editor's backups and macOS's `._` twins, do not count."""
    return name.lower().endswith((".yaml", ".yml")) and not name.startswith(".")


def natural_key(path: Path) -> tuple[list[list[str | int]], str]:
    """Sorts as a file manager does: `level 2` before `Level 10`."""
    names = [re.split(r"(\d+)", name.casefold()) for name in (*path.parent.parts, path.stem)]
    return [[int(run) if run.isdecimal() else run for run in name] for name in names], str(path)

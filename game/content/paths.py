"""Finds the data that ships, in a checkout or an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_INSTALLED = _PACKAGE / "_data"

DATA = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent
ASSETS = DATA / "assets"
MODELS = DATA / "models"
STAGES = DATA / "stages"

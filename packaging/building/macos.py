"""Finishes a Mac bundle: its name, its Info.plist and, for Apple Silicon, its signature."""

import os
import plistlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from building.mach_o import for_signing, frozen_game, holds_game
from building.signature import is_arm, slices, would_run
from building.target import PROGRAM, TITLE, BuildError, Target
from game import __version__

IDENTIFIER = "game.pho-logic.PhoLogic"
_UNSIGNED = (
    "The Apple Silicon build has no signature, because no signing tool was found, and macOS will refuse to "
    f'start it. On a Mac, mend it with: codesign --force --deep --sign - "{TITLE}.app". '
    "Or build it again with the tools that docs/developers/builds.md names."
)


def finish_bundle(target: Target) -> None:
    (target.folder / f"{PROGRAM}.app").rename(target.bundle.parent)
    (target.bundle / "Info.plist").write_bytes(plistlib.dumps(info(target)))
    if target.name == "macos-arm":
        for library in target.libraries.iterdir():
            _keep_arm_code(library)


def info(target: Target) -> dict[str, object]:
    return {
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundlePackageType": "APPL",
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleExecutable": PROGRAM,
        "CFBundleIconFile": "iconfile.icns",
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": ["en", "vi"],
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": ".".join(target.tag.split("_")[1:3]),
        "NSHighResolutionCapable": True,
    }


def sign(target: Target) -> str | None:
    """Signs ad hoc, which is all that Apple Silicon needs. Returns what is lacking, if it cannot."""
    if target.name != "macos-arm":
        return None
    (program,) = target.programs
    frozen = program.read_bytes()
    program.write_bytes(for_signing(frozen))
    environment = _signing_environment()
    if environment is None:
        return _UNSIGNED
    for file in (program, *target.libraries.iterdir()):
        if not would_run(file.read_bytes()):
            _sign(file, IDENTIFIER if file == program else file.name, environment)
    if not holds_game(program.read_bytes(), frozen_game(frozen)):
        raise BuildError(f"Signing has cut the game out of {program}.")
    return None


def _keep_arm_code(library: Path) -> None:
    """Panda3D's libraries are universal, and their Intel halves are 20 MB of the archive."""
    if code := next(filter(is_arm, slices(library.read_bytes())), None):
        library.write_bytes(code)
    else:
        library.unlink()


def _signing_environment() -> dict[str, str] | None:
    if not shutil.which("codesign"):
        return None
    if sys.platform == "darwin" or os.environ.get("CODESIGN_ALLOCATE"):
        return dict(os.environ)
    helpers = (helper for folder in os.get_exec_path() for helper in Path(folder).glob("*codesign_allocate"))
    helper = next(helpers, None)
    return {**os.environ, "CODESIGN_ALLOCATE": str(helper)} if helper else None


def _sign(file: Path, identifier: str, environment: dict[str, str]) -> None:
    # Inside the bundle, Apple's tool would seal every asset too, and a designer could not edit them.
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(file, folder)
        subprocess.run(["codesign", "-f", "-s", "-", "-i", identifier, copy], env=environment, check=True)
        shutil.copyfile(copy, file)
    if not would_run(file.read_bytes()):
        raise BuildError(f"After signing, the page hashes of {file} are still wrong.")

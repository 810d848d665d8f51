"""Runs Panda3D's build_apps for one platform, with what setup.cfg cannot say."""

import multiprocessing
import os
import re
import shutil
import sys
import sysconfig
import zlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from setuptools import Distribution  # isort: skip (it provides the distutils that Panda3D imports)
from direct.dist.commands import build_apps
from direct.dist.icon import Icon
from direct.dist.pefile import PEFile

from building import speech
from building.target import PROGRAM, ROOT, TITLE, BuildError, Target
from game import __version__

_FOUND_BY_NAME = {
    "pydantic/": ("pydantic/v1/", "pydantic/mypy.py"),
    "rich/_unicode_data/": (),
    "platformdirs/": (),
}
"""Folders of wheels whose modules are imported by name at run time → the parts that are not wanted."""
_UNWANTED = (
    *("panda3d.bullet", "panda3d.egg", "panda3d.ode", "pydantic.v1"),
    *("_hashlib", "_ssl", "ssl", "_bz2", "_lzma", "readline", "curses", "_curses", "dbm", "_uuid"),
    *("tkinter", "test", "unittest", "doctest", "pdb", "pydoc", "pydoc_data", "distutils", "lib2to3"),
)


class _BuildApps(build_apps):
    command_name = "build_apps"
    icon_objects: dict[str, Any]
    wheels: list[Path]

    def download_wheels(self, platform: str) -> list[str]:
        speech_wheel = speech.download_wheel(platform, Path(self.build_base, "__whl_cache__"))
        self.wheels = sorted([*map(Path, super().download_wheels(platform)), speech_wheel])
        self.include_modules = {"*": [*game_modules(), *_modules_found_by_name(self.wheels), "_cffi_backend"]}
        return [str(wheel) for wheel in self.wheels]

    def update_pe_resources(self, appname: str, runtime: Any) -> None:
        major, minor, patch = map(int, re.findall(r"\d+", __version__)[:3])
        version = (major, minor, patch, 0)
        strings = {"ProductName": TITLE, "FileDescription": TITLE, "OriginalFilename": f"{appname}.exe"}
        program = PEFile()
        program.open(runtime, "r+")
        program.add_icon(self.icon_objects["*"])
        program.add_version_info(
            version, version, {**strings, "FileVersion": __version__, "ProductVersion": __version__}
        )
        program.add_resource_section()
        program.write_changes()
        program.close()


def freeze(target: Target) -> list[Path]:
    """Fills `target.folder`, and returns the wheels that went into it."""
    # A freeze changes the import system for good, so each has a process of its own.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(_freeze, target).result()


def _freeze(target: Target) -> list[Path]:
    Icon.notify.setWarning(False)  # It warns of each size that it scales to.
    command = _command(target)
    target.folder.parent.mkdir(parents=True, exist_ok=True)
    _forget_other_pins(Path(command.build_base), Path(command.requirements_path))
    log = target.folder.with_name(f"{target.tag}.log")
    with log.open("w", encoding="utf-8") as file, redirect_stdout(file), redirect_stderr(file):
        _seal()
        command.run()
    # The freezer only mentions these, and the build would fail in a player's hands.
    for line in log.read_text(encoding="utf-8").splitlines():
        if line.startswith("Unknown module") or "was not found in any downloaded wheel" in line:
            raise BuildError(f"{line} (see {log})")
    return command.wheels


def game_modules() -> list[str]:
    """The game imports its commands, screens and stalls by name, which the freezer cannot follow."""
    files = (file.relative_to(ROOT).as_posix() for file in (ROOT / "game").rglob("*.py"))
    return sorted(_module_name(file) for file in files if not file.endswith("__main__.py"))


def _command(target: Target) -> _BuildApps:
    distribution = Distribution({"packages": [], "cmdclass": {"build_apps": _BuildApps}})
    distribution.parse_config_files([str(ROOT / "setup.cfg")])
    command: Any = distribution.get_command_obj("build_apps")
    if command.use_optimized_wheels or command.pypi_extra_indexes:
        raise BuildError("setup.cfg: leave use_optimized_wheels and pypi_extra_indexes blank.")
    command.platforms = [target.tag]
    command.build_base = str(target.folder.parent)
    command.exclude_modules = {"*": list(_UNWANTED)}
    command.package_data_dirs = {"fontpkg_baloo_2": [("fontpkg_baloo_2/files/*", "fonts", set())]}
    command.strip_docstrings = False  # The schemas take their descriptions from them.
    command.ensure_finalized()
    # Only Windows needs two programs. A Mac's one has to be the kind that finds its libraries in a bundle.
    if target.system == "linux":
        command.gui_apps = {}
    elif target.system == "macos":
        command.gui_apps, command.console_apps, command.macos_main_app = command.console_apps, {}, PROGRAM
    configured: _BuildApps = command
    return configured


def _modules_found_by_name(wheels: list[Path]) -> Iterator[str]:
    for wheel in wheels:
        with ZipFile(wheel) as contents:
            for file in contents.namelist():
                for folder, unwanted in _FOUND_BY_NAME.items():
                    is_module = file.endswith(".py") and not file.endswith("__main__.py")
                    if is_module and file.startswith(folder) and not file.startswith(unwanted):
                        yield _module_name(file)


def _module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _forget_other_pins(build_folder: Path, requirements: Path) -> None:
    """The freezer takes every wheel in its cache, whatever the version."""
    cache = build_folder / "__whl_cache__"
    stamp = cache / f"pins-{zlib.crc32(requirements.read_bytes()):08x}"
    if not stamp.exists():
        shutil.rmtree(cache, ignore_errors=True)
        cache.mkdir()
        stamp.touch()


def _seal() -> None:
    """Only the game, the pinned wheels and the standard library's source can get into a build."""
    import pip  # noqa: F401 (the freezer imports it later, when it could no longer be found)

    sys.path[:] = [str(ROOT), sysconfig.get_path("stdlib")]
    os.environ.update(PIP_NO_DEPS="1", PIP_QUIET="1")

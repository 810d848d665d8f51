"""A platform to build for, and where each of its parts goes."""

from configparser import ConfigParser
from dataclasses import dataclass
from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
TITLE = "Pho Logic"
PROGRAM = "pho-logic"


class BuildError(Exception):
    """Its text is the whole message."""


@dataclass(frozen=True)
class Target:
    tag: str
    root: Path = ROOT

    @property
    def system(self) -> str:
        return "windows" if self.tag.startswith("win") else "macos" if "macosx" in self.tag else "linux"

    @property
    def name(self) -> str:
        if self.system != "macos":
            return self.system
        return "macos-arm" if self.tag.endswith("arm64") else "macos-intel"

    @property
    def folder(self) -> Path:
        """All that goes into the archive."""
        return self.root / "build" / "apps" / self.tag

    @property
    def bundle(self) -> Path:
        return self.folder / f"{TITLE}.app" / "Contents"

    @property
    def data(self) -> Path:
        return self.bundle / "Resources" if self.system == "macos" else self.folder

    @property
    def libraries(self) -> Path:
        return self.bundle / "Frameworks" if self.system == "macos" else self.folder

    @property
    def programs(self) -> list[Path]:
        if self.system == "windows":
            return [self.folder / f"{name}.exe" for name in (PROGRAM, TITLE)]
        return [self.bundle / "MacOS" / PROGRAM if self.system == "macos" else self.folder / PROGRAM]

    @property
    def archive(self) -> Path:
        suffix = "tar.gz" if self.system == "linux" else "zip"
        return self.root / "dist" / f"{PROGRAM}-{__version__}-{self.tag}.{suffix}"


def all_targets() -> list[Target]:
    config = ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    return [Target(tag) for tag in config["build_apps"]["platforms"].split()]

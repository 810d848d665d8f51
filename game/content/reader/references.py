"""Flaws for names that point at nothing."""

from collections.abc import Collection, Iterable
from pathlib import Path

from game.content.faults import Flaw, Keys, did_you_mean, quoted
from game.content.paths import PICTURES, names_in


def missing_file(keys: Keys, path: Path) -> list[Flaw]:
    if flaws := unknown_name(keys, "folder", path.parent.name, names_in(path.parent.parent)):
        return flaws
    # Only a listing tells letter case apart on every system.
    if path.name in (names := names_in(path.parent)):
        return []
    suffix = path.suffix
    others = {name.removesuffix(suffix) for name in names if name.endswith(suffix)}
    cause = f"there is no {quoted(path.name)} in {path.parent.name}/"
    return [Flaw(keys, cause, did_you_mean(path.stem, sorted(others)))]


def missing_asset(keys: Keys, folder: Path, name: str) -> list[Flaw]:
    """For a name from a stranger's file, which must not lead out of the folder."""
    if Path(name).name != name or "\\" in name:
        return [
            Flaw(keys, f"{quoted(name)} is a path, and only a name is allowed", "Use one of the game's own.")
        ]
    return missing_file(keys, folder / name)


def missing_backdrop(keys: Keys, name: str) -> list[Flaw]:
    wide, tall = (
        missing_asset(keys, PICTURES / "backdrops", f"{name}_{shape}.jpg") for shape in ("wide", "tall")
    )
    return wide or tall


def unknown_name(keys: Keys, what: str, name: str, known: Collection[str]) -> list[Flaw]:
    if name in known:
        return []
    return [Flaw(keys, f"there is no {what} {quoted(name)}", did_you_mean(name, known))]


def missing_entries(section: str, entries: Collection[str], wanted: Iterable[str]) -> list[Flaw]:
    return [
        Flaw((section,), f"{section} has no '{name}', which the game needs", "Put it back.")
        for name in wanted
        if name not in entries
    ]

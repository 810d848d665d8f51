"""The player's settings."""

import locale
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from game.profile.store import JSON, Store, validated

LANGUAGES = ("en", "vi")
QUALITIES = ("auto", "high", "low")
_KEY = "settings"
_BEFORE_MUTING = "before_muting"
_SOUND_SWITCHES = ("music_on", "effects_on")


def system_language() -> str:
    """Vietnamese if the system speaks it, and otherwise English."""
    name = _system_locale().lower()
    return "vi" if name == "vi" or name.startswith(("vi_", "vi-", "vi.", "vi:", "vietnamese")) else "en"


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    try:
        if sys.platform == "darwin":  # An app that starts from the Finder has none of those variables.
            import plistlib

            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
        return locale.getlocale()[0] or ""
    except (OSError, ValueError, LookupError, RuntimeError):
        return ""


@dataclass(frozen=True)
class Settings:
    language: str = field(default_factory=system_language)
    music_on: bool = True
    music_volume: float = 0.8
    effects_on: bool = True
    effects_volume: float = 0.8
    reduced_motion: bool = False
    animation_speed: float = 1.0
    text_scale: float = 1.0
    badges: bool = False
    captions: bool = False
    hints: bool = True
    fullscreen: bool = False
    rumble: bool = True
    quality: str = "auto"
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The player's remappings: action → buttons."""


def load_settings(store: Store) -> Settings:
    """A value that is missing or bad has its default, and the others are kept."""
    saved = _mapping(store.value(_KEY))
    values: dict[str, Any] = {}
    for setting in fields(Settings):
        value = _READERS.get(setting.name, _boolean)(saved.get(setting.name))
        if value is not None:
            values[setting.name] = value
    return Settings(**values)


def save_settings(store: Store, settings: Settings) -> None:
    store.set_value(_KEY, {**vars(settings), "keys": dict(settings.keys)})


def switches_for(store: Store, settings: Settings, *, on: bool) -> dict[str, bool]:
    """What a mute button changes. Turning the sound back on leaves off what the player had turned off."""
    if not on:
        store.set_value(_BEFORE_MUTING, [name for name in _SOUND_SWITCHES if getattr(settings, name)])
        return dict.fromkeys(_SOUND_SWITCHES, False)
    were_on = validated(store.value(_BEFORE_MUTING), list[str]) or ()
    return {name: True for name in _SOUND_SWITCHES if name in were_on} or dict.fromkeys(_SOUND_SWITCHES, True)


def _mapping(value: JSON) -> dict[str, JSON]:
    return value if isinstance(value, dict) else {}


def _boolean(value: JSON) -> bool | None:
    return value if isinstance(value, bool) else None


def _between(least: float, most: float) -> Callable[[JSON], float | None]:
    return lambda value: float(value) if type(value) in (int, float) and least <= value <= most else None


def _keys(value: JSON) -> dict[str, tuple[str, ...]]:
    remapped = _mapping(value)
    checked = {action: validated(buttons, tuple[str, ...]) for action, buttons in remapped.items()}
    return {action: buttons for action, buttons in checked.items() if buttons is not None}


_READERS: dict[str, Callable[[JSON], object]] = {
    "language": lambda value: value if value in LANGUAGES else None,
    "quality": lambda value: value if value in QUALITIES else None,
    "music_volume": _between(0, 1),
    "effects_volume": _between(0, 1),
    "animation_speed": _between(0.1, 10),
    "text_scale": _between(0.5, 3),
    "keys": _keys,
}

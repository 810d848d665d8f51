"""The player's settings."""

import locale
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StrictBool, StrictFloat

from game.content.ui.strings import LANGUAGES
from game.profile.store import Store, valid_entries, validated

QUALITIES = ("auto", "high", "low")
_KEY = "settings"
_BEFORE_MUTING = "before_muting"
_SOUND_SWITCHES = ("music_on", "effects_on")


def system_language() -> str:
    """Vietnamese if the system speaks it, and otherwise English."""
    name = system_locale().lower()
    return "vi" if name == "vi" or name.startswith(("vi_", "vi-", "vi.", "vi:", "vietnamese")) else "en"


def system_locale() -> str:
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


_Language = Annotated[str, AfterValidator(lambda name: name if name in LANGUAGES else None)]
_Quality = Annotated[str, AfterValidator(lambda name: name if name in QUALITIES else None)]
_Volume = Annotated[StrictFloat, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Settings:
    """The annotations say which saved values are accepted."""

    language: _Language = field(default_factory=system_language)
    music_on: StrictBool = True
    music_volume: _Volume = 0.8
    effects_on: StrictBool = True
    effects_volume: _Volume = 0.8
    reduced_motion: StrictBool = False
    animation_speed: Annotated[StrictFloat, Field(ge=0.1, le=10)] = 1.0
    text_scale: Annotated[StrictFloat, Field(ge=0.5, le=3)] = 1.0
    badges: StrictBool = False
    captions: StrictBool = False
    speech: StrictBool = False
    hints: StrictBool = True
    fullscreen: StrictBool = False
    rumble: StrictBool = True
    quality: _Quality = "auto"
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The player's remappings: action → buttons."""


def load_settings(store: Store) -> Settings:
    """A value that is missing or bad has its default, and the others are kept."""
    saved = validated(store.value(_KEY), dict[str, Any]) or {}
    shapes = {name: shape for name, shape in Settings.__annotations__.items() if name != "keys"}
    values = {name: validated(saved.get(name), shape) for name, shape in shapes.items()}
    values["keys"] = valid_entries(saved.get("keys"), tuple[str, ...])
    return Settings(**{name: value for name, value in values.items() if value is not None})


def save_settings(store: Store, settings: Settings) -> None:
    store.set_value(_KEY, {**vars(settings), "keys": dict(settings.keys)})


def switches_for(store: Store, settings: Settings, *, on: bool) -> dict[str, bool]:
    """What a mute button changes. Turning the sound back on leaves off what the player had turned off."""
    if not on:
        store.set_value(_BEFORE_MUTING, [name for name in _SOUND_SWITCHES if getattr(settings, name)])
        return dict.fromkeys(_SOUND_SWITCHES, False)
    were_on = validated(store.value(_BEFORE_MUTING), list[str]) or ()
    return {name: True for name in _SOUND_SWITCHES if name in were_on} or dict.fromkeys(_SOUND_SWITCHES, True)

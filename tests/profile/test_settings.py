import locale
import plistlib
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.profile.settings import Settings, load_settings, save_settings

CHANGED = Settings(
    language="vi",
    music_on=False,
    music_volume=0.0,
    effects_on=False,
    effects_volume=1.0,
    reduced_motion=True,
    animation_speed=2.0,
    text_scale=1.25,
    badges=True,
    captions=True,
    speech=True,
    hints=False,
    fullscreen=True,
    rumble=False,
    quality="low",
    keys={"up": ("raw-i", "dpad_up"), "pause": ()},
)


@pytest.fixture(autouse=True)
def _no_locale(monkeypatch, tmp_path):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locale, "getlocale", lambda: (None, None))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)


def test_every_setting_survives_a_restart(store, open_store):
    assert load_settings(store) == Settings()
    assert all(value != getattr(Settings(), name) for name, value in vars(CHANGED).items())
    save_settings(store, CHANGED)
    store.close()
    assert load_settings(open_store()) == CHANGED


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("language", "fr"),
        ("language", ["vi"]),
        ("music_on", "no"),
        ("music_volume", 1.5),
        ("music_volume", True),
        ("effects_volume", "loud"),
        ("animation_speed", 0),
        ("text_scale", -1),
        ("hints", None),
        ("keys", ["raw-i"]),
        ("keys", {"up": "raw-i", "down": [7]}),
    ],
)
def test_a_bad_value_alone_falls_back(store, name, bad):
    store.set_value("settings", {**vars(CHANGED), name: bad, "unknown": 1})
    assert load_settings(store) == replace(CHANGED, **{name: getattr(Settings(), name)})


def test_settings_that_are_no_mapping_are_the_defaults(store):
    store.set_value("settings", [1])
    assert load_settings(store) == Settings()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "vi_VN.UTF-8"}, "vi"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "vi_VN", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "vi:en"}, "vi"),
    ],
)
def test_the_language_starts_as_the_systems(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert Settings().language == language


def test_the_language_as_windows_names_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(locale, "getlocale", lambda: ("Vietnamese_Vietnam", "1258"))
    assert Settings().language == "vi"


def test_the_language_as_macos_keeps_it(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert Settings().language == "en"
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["vi-VN", "en"]}, fmt=plistlib.FMT_BINARY))
    assert Settings().language == "vi"

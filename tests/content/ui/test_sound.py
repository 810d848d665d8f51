import re
from pathlib import Path

import pytest

from game.content.faults import ContentError
from game.content.reader import document
from game.content.ui import sound
from game.content.ui.sound import SoundTuning

VERSION_1 = Path(__file__).parents[2] / "fixtures" / "sound" / "v1.yaml"

SMALL = """\
version: 1
master: 0.5
fade_ms: 400
pitch_steps: [0, 7, 12]
music:
  menu: {volume: 0.5}
effects:
  match: {volume: 0.4, cooldown_ms: 45, voices: 4}
  gong: {volume: 1}
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Loads a text as sound.yaml, beside the three files that SMALL names."""
    monkeypatch.setattr(sound, "AUDIO", tmp_path)
    for file in (sound.track_file("menu"), sound.effect_file("match"), sound.effect_file("gong")):
        file.parent.mkdir(exist_ok=True)
        file.touch()

    def load_text(text):
        (tmp_path / "sound.yaml").write_text(text, encoding="utf-8")
        return SoundTuning.load(tmp_path / "sound.yaml")

    return load_text


def test_the_shipped_mix_fades_in_400_ms_and_climbs_a_pentatonic_scale():
    tuning = SoundTuning.load()
    assert tuning.fade_ms == 400
    assert set(tuning.music) >= {"menu", "play", "festival"}
    assert {step % 12 for step in tuning.pitch_steps} == {0, 2, 4, 7, 9}


def test_version_1_still_opens():
    tuning = SoundTuning.load(VERSION_1)
    assert set(tuning.effects) == set(SoundTuning.load().effects)
    assert tuning.effects["made"] == sound.EffectTuning(volume=0.32, cooldown_ms=90, delay_ms=30, voices=2)


def test_an_effect_with_no_entry_gets_the_default_and_the_others_keep_theirs(load):
    sound.effect_file("lamp").touch()
    effects = load(SMALL.replace("volume: 1}", "volume: 0}")).effects
    assert effects["lamp"] == sound.EffectTuning(volume=0.25, cooldown_ms=120, voices=2)
    assert effects["gong"].volume == 0


def test_version_1_plays_the_variations_as_loud_as_its_own_play_track():
    music = SoundTuning.load(VERSION_1).music
    assert set(music) == set(SoundTuning.load().music)
    assert music["hue"].volume == music["play"].volume == 0.28


def test_the_shipped_mix_leaves_no_effect_to_the_default():
    assert set(document.read(SoundTuning.PATH).data["effects"]) == set(SoundTuning.load().effects)


def test_a_misspelt_effect_is_reported(load):
    with pytest.raises(ContentError, match=r"sound\.yaml:9: the sound file 'gongs\.ogg' is missing"):
        load(SMALL.replace("gong", "gongs"))


def test_steps_beyond_the_scale_stay_at_its_ends(load):
    rates = [load(SMALL).play_rate(step) for step in (-1, 0, 1, 2, 99)]
    assert rates == pytest.approx([1, 1, 1.498, 2, 2], abs=0.001)


def test_a_missing_file_is_reported_at_its_entry(load):
    sound.effect_file("gong").unlink()
    with pytest.raises(ContentError, match=r"sound\.yaml:9: the sound file 'gong\.ogg' is missing"):
        load(SMALL)


def test_a_misspelt_entry_is_reported_with_the_one_that_it_leaves_out(load):
    with pytest.raises(ContentError) as caught:
        load(SMALL.replace("menu", "menus"))
    assert "'menus.ogg' is missing" in str(caught.value)
    assert "no entry for the sound file 'menu.ogg'" in str(caught.value)


def test_hidden_files_need_no_entry(load):
    sound.effect_file("._gong").touch()
    assert set(load(SMALL).effects) == {"match", "gong"}


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("master: 0.5", "master: 1.5", 2),
        ("fade_ms: 400", "fade_ms: -1", 3),
        ("[0, 7, 12]", "[]", 4),
        ("[0, 7, 12]", "[0, 700]", 4),
        ("voices: 4", "voices: 0", 8),
        ("cooldown_ms", "cooldown", 8),
        ("volume: 1}", "volume: .nan}", 9),
    ],
)
def test_bad_values_are_reported_at_their_line(load, right, wrong, line):
    with pytest.raises(ContentError, match=re.escape(f"sound.yaml:{line}: ")):
        load(SMALL.replace(right, wrong))

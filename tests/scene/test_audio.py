"""The player's logic, with no device. test_audio_mix.py listens to the real one."""

import os
import subprocess
import sys

import pytest

from game.content.ui.sound import EffectTuning, SoundTuning, TrackTuning
from game.scene import audio as audio_module
from game.scene.audio import Audio

TUNING = SoundTuning(
    version=1,
    master=0.5,
    fade_ms=400,
    pitch_steps=(0, 12),
    music={"menu": TrackTuning(volume=0.8), "play": TrackTuning(volume=0.4)},
    effects={
        "land": EffectTuning(volume=0.6, cooldown_ms=100, voices=2),
        "made": EffectTuning(volume=1, delay_ms=200),
        "hover": EffectTuning(volume=0),
    },
)


class FakeSound:
    def __init__(self, name):
        self.name, self.playing, self.starts = name, False, 0
        self.volume, self.rate, self.loop = 1.0, 1.0, False

    def play(self):
        self.playing = True
        self.starts += 1

    def stop(self):
        self.playing = False

    def set_volume(self, volume):
        self.volume = volume

    def set_3d_attributes(self, *place_and_velocity):
        pass

    def set_play_rate(self, rate):
        self.rate = rate

    def set_loop(self, loop):
        self.loop = loop


class FakeDevice:
    def __init__(self):
        self.sounds, self.updates = [], 0

    def get_sound(self, file, positional, mode):
        self.sounds.append(FakeSound(file.get_basename_wo_extension()))
        return self.sounds[-1]

    def update(self):
        self.updates += 1

    def stop_all_sounds(self):
        for sound in self.sounds:
            sound.stop()

    def audible(self):
        return [sound for sound in self.sounds if sound.playing and sound.volume > 0]

    def volumes(self):
        return pytest.approx({sound.name: sound.volume for sound in self.audible()})


@pytest.fixture
def device(monkeypatch):
    fake = FakeDevice()
    monkeypatch.setattr(audio_module, "_open_device", lambda: fake)
    return fake


@pytest.fixture
def audio(device):
    return Audio(TUNING)


def test_music_is_decoded_on_quiet_frames_but_never_starves(audio, device):
    def updates_in(frames, *, eventful):
        before = device.updates
        for _ in range(frames):
            if eventful:
                audio.play("land")
            audio.update(1 / 60)
        return (device.updates - before) / 2  # It stands in for the music's manager and the effects'.

    audio.play_music("menu")
    assert updates_in(3, eventful=False) == 3
    assert updates_in(1, eventful=True) == 0
    assert updates_in(60, eventful=True) == 30


def test_silent_audio_keeps_its_history_and_leaves_the_device_alone(device):
    audio = Audio(TUNING, silent=True)
    audio.play_music("menu")
    audio.play("land", 3)
    audio.update(1)
    assert list(audio.history) == [("land", 3)]
    assert device.sounds == []


def test_unknown_names_are_key_errors(audio):
    with pytest.raises(KeyError, match="kazoo"):
        audio.play("kazoo")
    with pytest.raises(KeyError, match="polka"):
        audio.play_music("polka")


def test_an_effect_is_ignored_while_it_cools_down(audio):
    for step in range(5):
        audio.play("land", step)
        audio.update(0.06)
    assert list(audio.history) == [("land", 0), ("land", 2), ("land", 4)]


def test_a_delayed_effect_starts_once_when_it_is_due(audio):
    audio.play("made", 1)
    audio.update(0.19)
    assert not audio.history
    audio.update(0.02)
    audio.update(1)
    assert list(audio.history) == [("made", 1)]


def test_only_the_newest_voices_ring(audio, device):
    for step in (0, 0, 0, 1, 1):
        audio.play("land", step)
        audio.update(0.1001)
    audio.set_levels(music=1, effects=0.5)
    assert [(sound.rate, sound.volume) for sound in device.audible()] == [(2, 0.15), (2, 0.15)]


def test_an_effect_that_is_off_does_not_start(audio):
    audio.play("hover")
    audio.play("made")
    audio.set_levels(music=1, effects=0)
    audio.play("land")
    audio.update(1)
    assert not audio.history


def test_levels_stay_between_0_and_1(audio, device):
    audio.set_levels(music=-1, effects=7)
    audio.play_music("menu")
    audio.play("land")
    audio.update(1)
    assert device.volumes() == {"land": 0.3}


def test_tracks_cross_in_the_fade_time(audio, device):
    audio.play_music("menu")
    audio.update(0.4)
    assert device.volumes() == {"menu": 0.4}
    audio.play_music("play")
    audio.update(0.2)
    assert device.volumes() == {"menu": 0.4 * 0.5**0.5, "play": 0.2 * 0.5**0.5}
    audio.update(0.2)
    assert device.volumes() == {"play": 0.2}
    audio.update(0.01)
    assert [(sound.name, sound.loop) for sound in device.sounds if sound.playing] == [("play", True)]


def test_a_track_that_is_still_heard_is_not_started_again(audio, device):
    for track in ("menu", "menu", "play", "menu", "menu"):
        audio.play_music(track)
        audio.update(0.25)
    assert [sound.starts for sound in device.sounds if sound.name == "menu"] == [1]
    assert device.volumes() == {"menu": 0.4}


def test_a_fade_of_zero_is_a_cut(device):
    audio = Audio(TUNING.model_copy(update={"fade_ms": 0}))
    for track in ("menu", "play"):
        audio.play_music(track)
        audio.update(0.001)
    assert device.volumes() == {"play": 0.2}


def test_retuning_changes_what_is_playing_without_restarting_it(audio, device):
    audio.play_music("menu")
    audio.play("land")
    audio.update(1)
    audio.retune(TUNING.model_copy(update={"master": 1}))
    assert device.volumes() == {"menu": 0.8, "land": 0.6}
    assert sum(sound.starts for sound in device.sounds) == 2


def test_retuning_may_change_voices_and_drop_sounds(audio, device):
    audio.play_music("menu")
    audio.play("land")
    audio.play("made")
    audio.retune(
        TUNING.model_copy(update={"music": {}, "effects": {"land": EffectTuning(volume=1, voices=3)}})
    )
    for _ in range(5):
        audio.play("land")
        audio.update(1)
    assert [sound.name for sound in device.audible()] == ["land"] * 3


def test_effects_load_one_a_frame_and_never_again(audio, device):
    for frame in range(len(TUNING.effects)):
        assert len({sound.name for sound in device.sounds}) == frame
        audio.update(0.01)
    loaded = len(device.sounds)
    audio.play("land")
    audio.update(0.01)
    assert len(device.sounds) == loaded


def test_nothing_sounds_after_closing(audio, device):
    audio.play_music("menu")
    audio.play("made")
    audio.close()
    audio.play("land")
    audio.play_music("play")
    audio.update(1)
    audio.close()
    assert not any(sound.playing for sound in device.sounds)


def test_with_no_device_it_runs_and_says_nothing():
    script = """
import sys
from game.content.ui.sound import SoundTuning
from game.scene.audio import Audio
audio = Audio(SoundTuning.load())
audio.play_music("menu")
audio.play("land", 2)
audio.update(0.1)
audio.close()
print(*audio.history, file=sys.stderr)
"""
    environment = {**os.environ, "ALSOFT_DRIVERS": "none-such"}
    finished = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert (finished.returncode, finished.stdout, finished.stderr) == (0, "", "('land', 2)\n")

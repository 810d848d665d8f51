"""The real mixer's output, recorded."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soundfile

from game.content.ui.sound import PANNED, EffectTuning, SoundTuning, effect_file, track_file
from tests.support.listening import find, peak, strongest_key
from tests.support.recording import RATE, record

TUNING = SoundTuning.load()
STEPS = range(len(TUNING.pitch_steps))
BIGGEST = ("gong", "sticky_rice", "firecracker", "popper")
G4 = 67


def with_effects(**settings):
    return TUNING.model_copy(update={"effects": {**TUNING.effects, **settings}})


def opening(file, seconds):
    return soundfile.read(file, frames=int(seconds * RATE))[0]


def every_effect(studio):
    for name, settings in TUNING.effects.items():
        studio.start_over()
        studio.mark(name)
        studio.audio.play(name)
        studio.wait(settings.delay_ms / 1000 + 0.01)
        studio.wait(0.14)


def every_step(studio):
    for step in STEPS:
        studio.start_over()
        studio.mark(f"step {step}")
        studio.audio.play("match", step)
        studio.wait(0.25)


def combination(studio):
    for _ in TUNING.effects:  # Once all are loaded they start together, which is the worst case.
        studio.audio.update(0)
    for name in BIGGEST:
        studio.audio.play(name)
    for step in range(10):
        studio.audio.play("match", step)
        studio.audio.play("collect", step)
        studio.wait(0.12)  # Faster than any board can fall.
    studio.wait(0.3)


def loudest_moments(studio):
    studio.mark("music")
    studio.audio.play_music("festival")
    studio.audio.update(TUNING.fade_ms / 1000)  # In one go, so that a stall cannot draw the fade out.
    studio.wait(1.7)
    studio.mark("together")
    combination(studio)
    studio.start_over()
    studio.mark("effects")
    combination(studio)
    too_loud = with_effects(**dict.fromkeys(BIGGEST, EffectTuning(volume=1)))
    studio.start_over(too_loud.model_copy(update={"master": 1}))
    studio.mark("too loud")
    combination(studio)


def controls(studio):
    for voices in (1, 2):
        studio.start_over(with_effects(gong=EffectTuning(volume=0.3, voices=voices)))
        studio.audio.play("gong")
        studio.audio.play("gong", 3)
        studio.wait(0.05)
        studio.mark(f"voices {voices}")
        studio.wait(0.5)
        studio.mark(f"voices {voices} end")
    for level in (1, 0.5):
        studio.start_over()
        studio.mark(f"level {level}")
        studio.audio.set_levels(music=0, effects=level)
        studio.audio.play("match")
        studio.wait(0.2)
    studio.start_over()
    studio.mark("on")
    studio.audio.play_music("menu")
    studio.audio.play("gong")
    studio.wait(0.2)
    studio.audio.set_levels(music=0, effects=0)
    studio.wait(0.05)
    studio.mark("off")
    studio.audio.play("firecracker")
    studio.wait(0.2)


def panning(studio):
    for pan in (-1, -0.5, 0, 0.5, 1):
        studio.start_over()
        studio.mark(f"pan {pan}")
        studio.audio.play("match", pan=pan)
        studio.wait(0.2)


def change_of_track(studio):
    studio.audio.play_music("menu")
    studio.wait(0.5)
    studio.mark("change")
    studio.audio.play_music("play")
    studio.audio.update(TUNING.fade_ms / 1000)
    studio.wait(1.7)


@pytest.fixture(scope="module")
def recordings():
    """Recording takes real time but little work, so all the scenarios run at once."""
    scenarios = (every_effect, every_step, loudest_moments, controls, panning, change_of_track)
    with ThreadPoolExecutor(len(scenarios)) as pool:
        return dict(zip(scenarios, pool.map(record, scenarios), strict=True))


@pytest.mark.parametrize("name", TUNING.effects)
def test_each_effect_is_heard(recordings, name):
    heard = recordings[every_effect].after(name)
    likeness, _ = find(opening(effect_file(name), 0.06), heard)
    assert likeness > 0.98
    assert peak(heard) > 0.03


def test_a_sound_moves_from_left_to_right_and_keeps_its_level_in_the_middle(recordings):
    heard = [recordings[panning].after(f"pan {pan}") for pan in (-1, -0.5, 0, 0.5, 1)]
    leans = [20 * np.log10(peak(sound[:, 1]) / peak(sound[:, 0])) for sound in heard]
    assert min(np.diff(leans)) > 3
    assert leans[2] == pytest.approx(0, abs=0.1)
    _, gain = find(opening(effect_file("match"), 0.06), heard[2])
    assert gain == pytest.approx(TUNING.master * TUNING.effects["match"].volume, rel=0.05)


def test_exactly_the_panned_effects_are_mono():
    assert {name for name in TUNING.effects if soundfile.info(effect_file(name)).channels == 1} == PANNED


def test_pitch_climbs_the_scale_with_the_step(recordings):
    keys = [strongest_key(recordings[every_step].after(f"step {step}")) for step in STEPS]
    assert min(np.diff(keys)) > 1.5
    assert keys == pytest.approx([G4 + semitones for semitones in TUNING.pitch_steps], abs=0.25)


def test_the_biggest_combination_does_not_clip(recordings):
    recording = recordings[loudest_moments]
    assert peak(recording.after("music")) < peak(recording.after("together")) < 1


def test_it_would_not_clip_on_the_loudest_beat_of_the_festival_either(recordings):
    recording = recordings[loudest_moments]
    festival = soundfile.read(track_file("festival"))[0]
    likeness, gain = find(festival[RATE : RATE + RATE // 2], recording.after("music"))
    assert likeness > 0.98
    assert peak(recording.after("effects")) + gain * peak(festival) < 1


def test_the_recording_shows_clipping_when_there_is_some(recordings):
    assert peak(recordings[loudest_moments].after("too loud")) > 1.05


def test_a_voice_beyond_the_limit_replaces_the_oldest(recordings):
    first_gong = opening(effect_file("gong"), 4)

    def likeness(voices):
        return find(recordings[controls].after(f"voices {voices}")[: RATE // 2], first_gong)[0]

    assert likeness(1) < 0.6 < likeness(2)


def test_the_players_level_scales_the_effects(recordings):
    full, half = (peak(recordings[controls].after(f"level {level}")) for level in (1, 0.5))
    assert half / full == pytest.approx(0.5, abs=0.02)


def test_levels_of_zero_silence_even_what_was_playing(recordings):
    recording = recordings[controls]
    assert peak(recording.after("off")) < 1e-4 < peak(recording.after("on"))


def test_after_a_change_only_the_new_track_is_heard(recordings):
    passage = opening(track_file("play"), 1.5)[RATE:]
    likeness, _ = find(passage, recordings[change_of_track].after("change"))
    assert likeness > 0.98

"""The sound files that ship."""

import numpy as np
import pytest
import soundfile

from game.content.sound import effect_file, load_sound, track_file
from tests.support.listening import key_number, peak, spectrum
from tests.support.recording import RATE

TUNING = load_sound()
SCALE = (2, 4, 7, 9, 11)  # D E G A B


@pytest.fixture(scope="module", params=TUNING.music)
def loop(request):
    samples, rate = soundfile.read(track_file(request.param), dtype="float32")
    assert rate == RATE
    return samples


@pytest.fixture(scope="module", params=TUNING.effects)
def effect(request):
    samples, rate = soundfile.read(effect_file(request.param))
    assert rate == RATE
    return samples


def test_a_loop_is_a_minute_or_more_of_true_stereo(loop):
    assert len(loop) >= 60 * RATE
    assert 0.4 < np.corrcoef(loop.T)[0, 1] < 0.98
    assert 0.3 < peak(loop) < 0.95


def test_a_loop_has_no_click_at_its_seam(loop):
    across = np.concatenate([loop[-RATE // 20 :], loop[: RATE // 20]])
    kinks = np.abs(np.diff(across, n=2, axis=0)).max(axis=1)
    seam = slice(RATE // 20 - 2, RATE // 20)
    assert kinks[seam].max() < max(0.01, np.delete(kinks, seam).max())


def test_a_loop_does_not_fade_at_its_seam(loop):
    for end in (loop[-RATE // 100 :], loop[: RATE // 100]):
        assert end.std() > 0.1 * loop.std()


def test_a_loop_is_in_tune_with_the_scale(loop):
    hertz, power = spectrum(loop[: 30 * RATE])
    tune = (hertz > 250) & (hertz < 1400)
    keys = key_number(hertz[tune])
    in_tune = np.isin(keys.round() % 12, SCALE) & (np.abs(keys - keys.round()) < 0.25)
    assert power[tune][in_tune].sum() > 0.75 * power[tune].sum()  # Noise would give 0.21.


def test_an_effect_sounds_at_once(effect):
    assert peak(effect[: RATE // 200]) > 0.05 * peak(effect)


def test_an_effect_neither_clicks_nor_clips(effect):
    assert peak(effect[0]) < 0.03
    assert peak(effect[-20:]) < 0.002
    assert 0.7 < peak(effect) < 0.95


def test_an_effect_is_not_shrill(effect):
    hertz, power = spectrum(effect)
    assert power[hertz > 6000].sum() < 0.01 * power.sum()

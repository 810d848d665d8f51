"""The sound files that ship."""

import numpy as np
import pytest
import soundfile

from game.content.ui.sound import SoundTuning, effect_file, track_file
from tests.support.listening import key_number, mono, peak, spectrum, strongest_key
from tests.support.recording import RATE

TUNING = SoundTuning.load()
SCALE = (2, 4, 7, 9, 11)  # D E G A B
MOMENT = round(0.4 * RATE)  # About as long as the ear sums loudness over.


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


def test_the_three_blasts_escalate():
    """Each is louder at its loudest, and lasts longer, than the one before."""
    loudest, lengths = [], []
    for name in ("bomb", "tnt", "full_clear"):
        power = (TUNING.effects[name].volume * mono(soundfile.read(effect_file(name))[0])) ** 2
        energy = np.concatenate([np.zeros(MOMENT), power.cumsum()])
        loudest.append(10 * np.log10((energy[MOMENT:] - energy[:-MOMENT]).max() / MOMENT))
        lengths.append(np.searchsorted(power.cumsum(), 0.99 * power.sum()) / RATE)
    print(f"dB: {np.round(loudest, 1)}, seconds: {np.round(lengths, 2)}")
    assert np.diff(loudest).min() > 3
    assert np.diff(np.log2(lengths)).min() > 1


@pytest.mark.parametrize("name", ["match", "chain", "streak", "link_combo", "merge"])
def test_an_effect_that_climbs_is_tuned_to_g(name):
    key = strongest_key(soundfile.read(effect_file(name))[0])
    assert key % 12 == pytest.approx(7, abs=0.25)


def test_every_gift_at_once_would_not_clip_over_the_festival():
    together = np.zeros((4 * RATE, 2))
    for name in ("serve", "sweep", "bomb", "tnt", "full_clear", "bar_full"):
        samples = soundfile.read(effect_file(name))[0]
        together[: len(samples)] += TUNING.effects[name].volume * samples
    music = TUNING.music["festival"].volume * peak(soundfile.read(track_file("festival"), dtype="float32")[0])
    assert TUNING.master * (peak(together) + music) < 1

"""The sound files that ship."""

import numpy as np
import pytest
import soundfile

from game.content.ui.sound import MAIN_TRACKS, SoundTuning, effect_file, track_file
from tests.support.listening import key_number, mono, peak, spectrum, strongest_key
from tests.support.recording import RATE

TUNING = SoundTuning.load()
SCALE = (2, 4, 7, 9, 11)  # D E G A B
MOMENT = round(0.4 * RATE)  # About as long as the ear sums loudness over.
HITS = ("lamp", "lamp_lit", "steamer", "steamer_open", "wrap", "hyacinth", "envelope", "coconut")
OBSTACLES = (*HITS, "hyacinth_grow", "tiffin", "current")
GRAND = ("grand_cross", "grand_barrage", "grand_blast", "grand_carry", "grand_swarm", "grand_feast")


def mixed(name):
    return TUNING.effects[name].volume * soundfile.read(effect_file(name), always_2d=True)[0] * (1, 1)


def loudness(name):
    """In dB, over the effect's loudest moment."""
    energy = np.concatenate([np.zeros(MOMENT), (mono(mixed(name)) ** 2).cumsum()])
    return 10 * np.log10((energy[MOMENT:] - energy[:-MOMENT]).max() / MOMENT)


def duration(name):
    """The seconds to 99% of its energy."""
    energy = (mono(mixed(name)) ** 2).cumsum()
    return np.searchsorted(energy, 0.99 * energy[-1]) / RATE


def peak_over_the_festival(names, music_peak):
    together = np.zeros((5 * RATE, 2))
    for name in names:
        samples, start = mixed(name), round(TUNING.effects[name].delay_ms * RATE / 1000)
        together[start : start + len(samples)] += samples
    return TUNING.master * (peak(together) + music_peak)


@pytest.fixture(scope="module")
def music_peak():
    return TUNING.music["festival"].volume * peak(soundfile.read(track_file("festival"), dtype="float32")[0])


@pytest.fixture(scope="module", params=TUNING.music)
def loop(request):
    samples, rate = soundfile.read(track_file(request.param), dtype="float32")
    assert rate == RATE
    return samples


@pytest.fixture(scope="module", params=TUNING.effects)
def effect(request):
    samples, rate = soundfile.read(effect_file(request.param), always_2d=True)
    assert rate == RATE
    return samples


@pytest.mark.parametrize("name", TUNING.music)
def test_a_loop_is_long_enough_not_to_nag(name):
    assert soundfile.info(track_file(name)).duration >= (60 if name in MAIN_TRACKS else 45)


def test_the_variations_fit_their_share_of_the_download():
    assert sum(track_file(name).stat().st_size for name in set(TUNING.music) - MAIN_TRACKS) < 4_000_000


def test_a_loop_is_true_stereo_and_does_not_clip(loop):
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
    names = ("bomb", "tnt", "full_clear")
    loudest, lengths = list(map(loudness, names)), list(map(duration, names))
    print(f"dB: {np.round(loudest, 1)}, seconds: {np.round(lengths, 2)}")
    assert np.diff(loudest).min() > 3
    assert np.diff(np.log2(lengths)).min() > 1


@pytest.mark.parametrize("name", ["match", "chain", "streak", "link_combo", "merge"])
def test_an_effect_that_climbs_is_tuned_to_g(name):
    key = strongest_key(soundfile.read(effect_file(name))[0])
    assert key % 12 == pytest.approx(7, abs=0.25)


def test_every_gift_at_once_would_not_clip_over_the_festival(music_peak):
    gifts = ("serve", "sweep", "bomb", "tnt", "full_clear", "bar_full")
    assert peak_over_the_festival(gifts, music_peak) < 1


@pytest.mark.parametrize("name", GRAND)
def test_a_grand_combination_is_bigger_than_a_single_special(name):
    assert 0.8 <= len(mixed(name)) / RATE <= 1.5
    for single in ("popper", "firecracker"):
        assert loudness(name) > loudness(single) + 1.5
        assert duration(name) > duration(single)


@pytest.mark.parametrize("name", GRAND)
def test_a_grand_combination_that_hits_every_obstacle_would_not_clip(name, music_peak):
    assert peak_over_the_festival((name, "match", *HITS), music_peak) < 1


@pytest.mark.parametrize("name", OBSTACLES)
def test_an_obstacle_is_no_louder_than_a_match_and_cannot_pile_up(name):
    assert loudness(name) <= loudness("match")
    assert TUNING.effects[name].cooldown_ms >= 90
    assert TUNING.effects[name].voices <= 2


def test_the_current_is_short_soft_and_dull():
    hertz, power = spectrum(mixed("current"))
    assert duration("current") < 0.5
    assert loudness("current") < loudness("match") - 8
    assert power[hertz > 2000].sum() < 0.01 * power.sum()

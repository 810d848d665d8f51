"""The scripts that make the sounds. They need the `art` extra."""

import numpy as np
import pytest
import soundfile

from game.content.ui.sound import PANNED

pytest.importorskip("scipy")

from assets.audio.synth import instruments, studio
from assets.audio.synth.effects import EFFECTS
from assets.audio.synth.notation import SCALE, Note, key_of, note, parse
from assets.audio.synth.piece import LOUDNESS, Piece, Player
from assets.audio.synth.scores import PIECES
from assets.audio.synth.scores.regions import REGIONS
from game.content.ui.sound import SoundTuning, effect_file, track_file
from tests.support.listening import find, key_number, spectrum, strongest_key
from tests.support.recording import RATE


def test_a_bar_reads_as_it_is_written():
    assert parse("G4 - . A4,B4 D4+A4! -,. (B4)A4~ E4/G4>A4", slot_length=1) == [
        Note(67, 0, 2),
        Note(69, 3, 0.5),
        Note(71, 3.5, 0.5),
        Note(62, 4, 1.5),
        Note(69, 4, 1.5, accent=True),
        Note(69, 6, 1, grace=71, vibrato=True),
        Note(67, 7, 1, slide_from=64, bend_to=69),
    ]


@pytest.mark.parametrize(
    ("line", "cause"), [("G4 - - -", "has 4 slots"), ("C4 - - - - - - -", "not a note of the scale")]
)
def test_a_wrong_bar_is_refused(line, cause):
    with pytest.raises(ValueError, match=cause):
        parse(line, slot_length=1)


def test_a_line_must_fill_its_section():
    rest = "| . . . . . . . ."
    section = {Player(instruments.flute, 0): rest * 3, Player(instruments.bass, 0): rest * 2}
    with pytest.raises(ValueError, match="does not fill its 3 bars"):
        Piece(120, 1, [section]).parts()


@pytest.mark.parametrize(
    "name", ["zither", "soft_zither", "monochord", "moon_lute", "gourd_lute", "scooped_guitar", "flute"]
)
@pytest.mark.parametrize("pitch", ["D4", "A5", "G6"])
def test_instruments_are_in_tune_and_do_not_alias(name, pitch):
    sound = getattr(instruments, name)(note(pitch, 1))
    hertz, power = spectrum(sound)
    near = np.abs(key_number(hertz + 1e-9) - key_of(pitch)) < 1
    assert key_number(hertz[near][power[near].argmax()]) == pytest.approx(key_of(pitch), abs=0.05)
    assert power[hertz > 15_000].sum() < 1e-5 * power.sum()


def test_a_bend_leaves_one_note_and_reaches_the_other():
    sound = instruments.monochord(note("A4>B4", 2))
    keys = strongest_key(sound[: RATE // 2]), strongest_key(sound[3 * RATE // 2 :])
    assert keys == pytest.approx((69, 71), abs=0.05)


def test_what_rings_past_the_end_of_a_loop_is_heard_at_its_start():
    last_note_only = {Player(instruments.zither, 0): ". . . . . . . . | . . . . . . . G4"}
    loop = Piece(120, 1, [last_note_only]).render()
    assert len(loop) == 4 * RATE
    assert loop[: RATE // 10].std() > 0.3 * loop[-RATE // 10 :].std()


def first_verse(name):
    """The lead's key at the start of each of the first eight bars."""
    piece = PIECES[name]
    lead = next(iter(piece.parts().values()))
    return np.array([min(lead, key=lambda n: abs(n.start - bar * piece.bar_seconds)).key for bar in range(8)])


@pytest.mark.parametrize("name", REGIONS)
def test_a_variation_follows_the_tune_of_play_and_rests_on_its_own_final(name):
    verse = first_verse(name)
    assert list(np.sign(np.diff(verse))) == [*np.sign(np.diff(first_verse("play")))[:-1], -1]
    assert verse[-1] % 12 == SCALE[REGIONS[name].final]


@pytest.mark.parametrize("name", REGIONS)
def test_a_variation_is_as_loud_as_play(name):
    assert studio.loudness(soundfile.read(track_file(name))[0]) == pytest.approx(LOUDNESS, abs=0.3)
    assert SoundTuning.load().music[name] == SoundTuning.load().music["play"]


def test_no_two_variations_share_a_lead_or_a_tempo():
    assert len({region.lead for region in REGIONS.values()}) == len(REGIONS)
    assert len({region.tempo for region in REGIONS.values()}) == len(REGIONS)


def test_every_shipped_sound_has_its_script():
    tuning = SoundTuning.load()
    assert (set(EFFECTS), set(PIECES)) == (set(tuning.effects), set(tuning.music))


@pytest.mark.parametrize("name", PIECES)
def test_a_shipped_loop_is_exactly_as_long_as_its_score(name):
    assert all(PIECES[name].parts().values())
    assert soundfile.info(track_file(name)).frames == round(PIECES[name].seconds * RATE)


@pytest.mark.parametrize("name", ["match", "firecracker", "low_moves", "dragon_fly", "bomb", "coconut"])
def test_a_script_still_makes_the_shipped_effect(name):
    made = studio.finish_effect(EFFECTS[name](), is_mono=name in PANNED)
    likeness, gain = find(made[: RATE // 4], soundfile.read(effect_file(name))[0])
    assert (likeness, gain) == pytest.approx((1, 1), abs=0.05)


def test_a_file_is_written_only_when_its_sound_changes(tmp_path):
    file = tmp_path / "sound.ogg"
    file.write_text("damaged")
    sounds = [studio.finish_effect(EFFECTS[name]()) for name in ("swap", "swap", "land")]
    assert [studio.save(sound, file) for sound in sounds] == [True, False, True]

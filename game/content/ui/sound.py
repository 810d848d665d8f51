"""The mix, as assets/tuning/sound.yaml sets it, and where the sound files are."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field

from game.content.faults import Flaw, quoted
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Fraction, Model, Name

AUDIO = ASSETS / "audio"
MAIN_TRACKS = {"menu", "play", "festival"}
"""The other tracks are variations on `play`, and take its volume if they have no entry."""
PANNED = {
    *("hover", "select", "swap", "match", "made", "booster", "firecracker", "dragon_fly_hit"),
    *("lamp", "lamp_lit", "steamer", "steamer_open", "wrap", "hyacinth", "hyacinth_grow", "envelope"),
    *("coconut", "tiffin", "scooter", "chain", "unchain", "serve", "gift", "bomb", "tnt", "link", "drop"),
    "merge",
}
"""Effects that come from one cell. Their files are mono, as OpenAL cannot pan a stereo sound."""

Milliseconds = Annotated[float, Field(ge=0, le=10_000)]
Semitones = Annotated[float, Field(ge=-24, le=36)]


class TrackTuning(Model):
    volume: Fraction


class EffectTuning(Model):
    volume: Fraction
    cooldown_ms: Milliseconds = 0
    delay_ms: Milliseconds = 0
    voices: Annotated[int, Field(ge=1, le=8)] = 1


UNLISTED_EFFECT = EffectTuning(volume=0.25, cooldown_ms=120, voices=2)


class SoundTuning(FileModel):
    PATH = ASSETS / "tuning" / "sound.yaml"

    master: Fraction
    fade_ms: Milliseconds
    pan_degrees: Annotated[float, Field(ge=0, le=90)] = 25
    music_under_speech: Fraction = 0.5
    pitch_steps: Annotated[tuple[Semitones, ...], Field(min_length=1)]
    music: dict[Name, TrackTuning]
    effects: dict[Name, EffectTuning]

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        """Sounds with no entry get a default one, so that a mix still loads when the game gains sounds."""
        tuning = super().load(path)
        unlisted = dict.fromkeys(sorted(_names_in("effects") - set(tuning.effects)), UNLISTED_EFFECT)
        music = {name: tuning.music.get(name) or tuning.music["play"] for name in sorted(_names_in("music"))}
        return tuning.model_copy(update={"music": music, "effects": tuning.effects | unlisted})

    def play_rate(self, step: int) -> float:
        """How much faster a sound plays at a step of a cascade. Past the last step it stays there."""
        semitones = self.pitch_steps[max(0, min(step, len(self.pitch_steps) - 1))]
        return float(2 ** (semitones / 12))

    def flaws(self) -> Iterator[Flaw]:
        """Entries with no file would be silent, and the game could not play a track with no entry."""
        for section, entries in (("music", set(self.music)), ("effects", set(self.effects))):
            for name in sorted(entries - _names_in(section)):
                cause = f"the sound file {quoted(f'{name}.ogg')} is missing from {AUDIO / section}"
                yield Flaw((section, name), cause, "Check the spelling, or put the file there.")
        unlisted = _names_in("music") - set(self.music)
        for name in sorted(unlisted & MAIN_TRACKS if "play" in self.music else unlisted):
            cause = f"music has no entry for the sound file {quoted(f'{name}.ogg')}"
            yield Flaw(("music",), cause, "Add one. To silence a sound, set its volume to 0.")


def _names_in(section: str) -> set[str]:
    return {file.stem for file in (AUDIO / section).glob("[!.]*.ogg")}


def track_file(name: str) -> Path:
    return AUDIO / "music" / f"{name}.ogg"


def effect_file(name: str) -> Path:
    return AUDIO / "effects" / f"{name}.ogg"

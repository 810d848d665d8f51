"""Plays the music and the effects."""

import math
import os
from bisect import insort
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Filename, load_prc_file_data

from game.content.ui.sound import PANNED, SoundTuning, effect_file, track_file
from game.scene.easing import clamp

_HISTORY_LENGTH = 256
_CACHE_LIMIT = 128  # Panda3D drops decoded sounds beyond this many, and decodes them again in mid-play.
_SECONDS_AHEAD = 1.5  # This much music is decoded at once when a track starts.
_MONO_GAIN = 1.68  # OpenAL gives each speaker about 0.6 of a mono sound that is straight ahead.
_STDERR = 2


class _Silence:
    """Stands in for a sound where there is no device."""

    def play(self) -> None: ...
    def stop(self) -> None: ...
    def set_loop(self, loop: bool) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def set_play_rate(self, rate: float) -> None: ...
    def set_3d_attributes(self, *place_and_velocity: float) -> None: ...


_Sound = AudioSound | _Silence


@dataclass
class _Track:
    sound: _Sound
    presence: float = 0.0  # How far it has faded in, from 0 to 1.


@dataclass(frozen=True, order=True)
class _Cue:
    due: float
    effect: str
    step: int
    pan: float


class _Voices:
    """Copies of one effect, used in turn.

    Stopping a sound clicks, but the mixer smooths a change of volume. So there is one copy more than
    the limit, and the oldest is muted a turn before it is needed again.
    """

    def __init__(self, copies: list[_Sound]) -> None:
        self._copies = deque(copies)  # The first is the muted spare.
        self.limit = len(copies) - 1

    def start(self, volume: float, rate: float, angle: float) -> None:
        spare = self._copies[0]
        spare.stop()
        spare.set_volume(volume)
        spare.set_play_rate(rate)
        spare.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        spare.play()
        self._copies.rotate(-1)
        self._copies[0].set_volume(0)

    def set_volume(self, volume: float) -> None:
        for copy in list(self._copies)[1:]:
            copy.set_volume(volume)

    def stop(self) -> None:
        for copy in self._copies:
            copy.stop()


class Audio:
    """The game's sound. With `silent`, or with no device, everything runs but nothing is heard."""

    def __init__(self, tuning: SoundTuning, *, silent: bool = False) -> None:
        self.history: deque[tuple[str, int]] = deque(maxlen=_HISTORY_LENGTH)
        """The latest effects that really started, each with its step."""

        self._tuning = tuning
        self._managers: dict[int, AudioManager] = {}
        """Music has its own, since starting any sound makes its manager refill every stream."""
        self._may_open = not silent
        self._now = 0.0
        self._played_this_frame = self._skipped_update = False
        self._music_level = 1.0
        self._effects_level = 1.0
        self._chosen_track = ""
        self._tracks: dict[str, _Track] = {}
        self._voices: dict[str, _Voices] = {}
        self._last_asked: dict[str, float] = {}
        self._cues: list[_Cue] = []

    def play(self, effect: str, step: int = 0, pan: float = 0) -> None:
        """Starts an effect, `step` notes up the scale, unless it is cooling down. `pan` runs from -1 to 1."""
        settings = self._tuning.effects[effect]
        self._played_this_frame = True
        if self._now < self._last_asked.get(effect, -math.inf) + settings.cooldown_ms / 1000:
            return
        self._last_asked[effect] = self._now
        if settings.delay_ms:
            insort(self._cues, _Cue(self._now + settings.delay_ms / 1000, effect, step, pan))
        else:
            self._start(effect, step, pan)

    def play_music(self, track: str) -> None:
        """Fades to a track. One that is still fading out comes back from where it is."""
        if track not in self._tuning.music:
            raise KeyError(track)
        self._chosen_track = track

    def set_levels(self, *, music: float, effects: float) -> None:
        """The player's own volumes, from 0 (off) to 1."""
        self._music_level = clamp(music)
        self._effects_level = clamp(effects)
        self._apply_volumes()

    def retune(self, tuning: SoundTuning) -> None:
        """Takes a new mix without interrupting the music."""
        self._tuning = tuning
        for effect, voices in list(self._voices.items()):
            if effect not in tuning.effects or tuning.effects[effect].voices != voices.limit:
                self._voices.pop(effect).stop()
        for track in self._tracks.keys() - tuning.music.keys():
            self._tracks.pop(track).sound.stop()
        self._cues = [cue for cue in self._cues if cue.effect in tuning.effects]
        self._apply_volumes()

    def update(self, dt: float) -> None:
        """Call once a frame. This is the only clock."""
        self._now += dt
        while self._cues and self._cues[0].due <= self._now:
            cue = self._cues.pop(0)
            self._start(cue.effect, cue.step, cue.pan)
        if dt:  # Not before the game's first frame, which need not wait for any decoding.
            self._start_music()
            self._fade(dt)
            self._preload_one()
        # Decoding music takes milliseconds, so the frame of a move or a blast leaves it to the next.
        self._skipped_update = self._played_this_frame and not self._skipped_update
        self._played_this_frame = False
        if not self._skipped_update:
            for manager in self._managers.values():
                manager.update()

    def close(self) -> None:
        """Stops everything and lets go of the device. Later calls are harmless."""
        for manager in self._managers.values():
            manager.stop_all_sounds()
        self._cues.clear()
        self._tracks.clear()
        self._voices.clear()
        self._managers, self._may_open = {}, False

    def _start(self, effect: str, step: int, pan: float) -> None:
        volume = self._effect_volume(effect)
        if volume > 0:
            angle = math.radians(clamp(pan, -1, 1) * self._tuning.pan_degrees)
            self._voices_of(effect).start(volume, self._tuning.play_rate(step), angle)
            self.history.append((effect, step))

    def _start_music(self) -> None:
        if (track := self._chosen_track) in self._tuning.music and track not in self._tracks:
            sound = self._load(track_file(track), AudioManager.SM_stream)
            sound.set_loop(True)
            sound.set_volume(0)
            sound.play()
            self._tracks[track] = _Track(sound)

    def _fade(self, dt: float) -> None:
        if all(name == self._chosen_track and track.presence == 1 for name, track in self._tracks.items()):
            return
        change = 1000 * dt / self._tuning.fade_ms if self._tuning.fade_ms else 1.0
        for name, track in list(self._tracks.items()):
            if name == self._chosen_track:
                track.presence = clamp(track.presence + change)
            elif track.presence > 0:
                track.presence = clamp(track.presence - change)
            else:  # It has been mute for a frame, so it stops without a click.
                self._tracks.pop(name).sound.stop()
        self._apply_music_volumes()

    def _apply_volumes(self) -> None:
        self._apply_music_volumes()
        for effect, voices in self._voices.items():
            voices.set_volume(self._effect_volume(effect))

    def _apply_music_volumes(self) -> None:
        for name, track in self._tracks.items():
            fade = math.sin(track.presence * math.pi / 2)  # Two tracks cross at constant power.
            volume = self._tuning.master * self._tuning.music[name].volume * self._music_level
            track.sound.set_volume(volume * fade)

    def _effect_volume(self, effect: str) -> float:
        gain = _MONO_GAIN if effect in PANNED else 1
        return gain * self._tuning.master * self._tuning.effects[effect].volume * self._effects_level

    def _preload_one(self) -> None:
        """Decodes one effect a frame, so that neither the start nor a first use has to wait."""
        if len(self._voices) < len(self._tuning.effects):
            self._voices_of(next(effect for effect in self._tuning.effects if effect not in self._voices))

    def _voices_of(self, effect: str) -> _Voices:
        if effect not in self._voices:
            count = self._tuning.effects[effect].voices + 1
            copies = [self._load(effect_file(effect), AudioManager.SM_sample) for _ in range(count)]
            self._voices[effect] = _Voices(copies)
        return self._voices[effect]

    def _load(self, path: Path, mode: int) -> _Sound:
        # Only now, so that the first frame need not wait for the device.
        if self._may_open and mode not in self._managers:
            if manager := _open_device():
                self._managers[mode] = manager
            else:
                self._may_open = False
        if mode not in self._managers:
            return _Silence()
        return self._managers[mode].get_sound(Filename.from_os_specific(str(path)), False, mode)


def _open_device() -> AudioManager | None:
    load_prc_file_data("pho-logic", f"audio-buffering-seconds {_SECONDS_AHEAD}")
    with _quiet_stderr():
        manager = AudioManager.create_AudioManager()
    if not manager.is_valid():
        return None
    manager.set_cache_limit(_CACHE_LIMIT)
    return manager


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA and OpenAL complain of a missing device straight to the file descriptor."""
    try:
        original = os.dup(_STDERR)
    except OSError:  # A windowed program may have no stderr.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(original, _STDERR)
        os.close(original)

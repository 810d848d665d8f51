"""Records what the real mixer would send to the speakers.

    def bloop(studio):                  # at module level: it runs in another process
        studio.audio.play("match")
        studio.wait(0.3)

    samples = record(bloop).samples

OpenAL reads its settings once a process, hence the subprocess. The studio's clock is the length of the
recording, so a busy machine can only lengthen a wait, and marks say where things really happened.
"""

import inspect
import json
import os
import runpy
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from panda3d.core import AudioManager

from game.content.ui.sound import SoundTuning
from game.scene.audio import Audio

RATE = 44_100

_ROOT = Path(__file__).resolve().parents[2]
_HEADER_BYTES = 68
_FRAME_BYTES = 8

# Floats and no limiter, so that a mix which is too loud shows as samples above 1.
_SETTINGS = f"""
[general]
frequency = {RATE}
channels = stereo
stereo-mode = speakers
sample-type = float32
period_size = 256
output-limiter = false
dither = false
hrtf = false
[wave]
file = {{file}}
"""


@dataclass(frozen=True)
class Recording:
    samples: np.ndarray  # (frames, 2)
    marks: dict[str, int]

    def after(self, mark):
        """The samples from a mark to the next one, or to the end."""
        start = self.marks[mark]
        end = min((frame for frame in self.marks.values() if frame > start), default=None)
        return self.samples[start:end]


class Studio:
    """What a scenario is given: an `Audio` on the recorded device, and a clock."""

    def __init__(self, file):
        self._file = file
        self._device = AudioManager.create_AudioManager()  # Held open: reopening would erase the file.
        assert self._device.is_valid(), "OpenAL's wave writer did not open"
        self.marks = {}
        self.audio = Audio(SoundTuning.load())

    def wait(self, seconds):
        """Runs `audio` until at least this much more has been recorded."""
        position = self._position()
        end = position + seconds * RATE
        while position < end:
            time.sleep(0.004)
            previous, position = position, self._position()
            self.audio.update((position - previous) / RATE)

    def mark(self, name):
        self.marks[name] = self._position()

    def start_over(self, tuning=None):
        """Cuts every sound off, and begins again from silence with a new `audio`."""
        self.audio.close()
        self.wait(0.03)  # More than the mixer holds back from the file.
        self.audio = Audio(tuning or SoundTuning.load())

    def _position(self):
        return max(0, self._file.stat().st_size - _HEADER_BYTES) // _FRAME_BYTES


def record(scenario):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "alsoft.conf").write_text(_SETTINGS.format(file=folder / "mix.wav"), encoding="utf-8")
        finished = subprocess.run(
            [sys.executable, "-m", __name__, inspect.getfile(scenario), scenario.__name__, name],
            cwd=_ROOT,
            env={**os.environ, "ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(folder / "alsoft.conf")},
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert finished.returncode == 0, finished.stderr
        samples = np.fromfile(folder / "mix.wav", dtype="<f4", offset=_HEADER_BYTES)
        marks = json.loads((folder / "marks.json").read_text(encoding="utf-8"))
    return Recording(samples[: len(samples) // 2 * 2].reshape(-1, 2), marks)


def _perform(source, scenario, folder):
    perform = runpy.run_path(source)[scenario]
    studio = Studio(Path(folder) / "mix.wav")
    perform(studio)
    studio.audio.close()
    (Path(folder) / "marks.json").write_text(json.dumps(studio.marks), encoding="utf-8")


if __name__ == "__main__":
    _perform(*sys.argv[1:])

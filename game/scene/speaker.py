"""Works the audio device on a thread of its own, so that sound is decoded while a frame is being drawn."""

import queue
import threading
from collections.abc import Callable

from panda3d.core import AudioManager, AudioSound, Filename

_Call = Callable[[], object]


class Speaker:
    """Stands in for an AudioManager. What it or a sound is told is done, in order, at the next `update`."""

    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        self._calls: list[_Call] = []
        self._batches: queue.SimpleQueue[list[_Call]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="speaker", daemon=True)
        self._thread.start()

    def get_sound(self, file: Filename, positional: bool, mode: int) -> "RemoteSound":
        return RemoteSound(self._tell, lambda: self._manager.get_sound(file, positional, mode))

    def update(self) -> None:
        self._batches.put([*self._calls, self._manager.update])
        self._calls = []

    def close(self) -> None:
        self._batches.put([])
        self._thread.join()
        self._manager.stop_all_sounds()

    def _tell(self, call: _Call) -> None:
        self._calls.append(call)

    def _serve(self) -> None:
        while batch := self._batches.get():
            for call in batch:
                call()


class RemoteSound:
    _sound: AudioSound

    def __init__(self, tell: Callable[[_Call], None], load: Callable[[], AudioSound]) -> None:
        self._tell = tell
        tell(lambda: setattr(self, "_sound", load()))

    def play(self) -> None:
        self._tell(lambda: self._sound.play())

    def stop(self) -> None:
        self._tell(lambda: self._sound.stop())

    def set_loop(self, loop: bool) -> None:
        self._tell(lambda: self._sound.set_loop(loop))

    def set_volume(self, volume: float) -> None:
        self._tell(lambda: self._sound.set_volume(volume))

    def set_play_rate(self, rate: float) -> None:
        self._tell(lambda: self._sound.set_play_rate(rate))

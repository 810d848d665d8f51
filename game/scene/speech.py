"""Speaks through the player's screen reader or system voice."""

from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism import Backend

_STOP_SECONDS = 0.05
_MOST_STOPS = 4


class SpeechError(Exception):
    """Its text is the key of a string that says why."""


class Speech:
    """Making one, and `update`, raise SpeechError if nothing can speak."""

    def __init__(self) -> None:
        try:
            import prism  # Imported late, as it takes a quarter of a second.
        except (ImportError, OSError):
            raise SpeechError("speech.no_library") from None
        self._context, self._error = prism.Context(), prism.PrismError
        self._backend = self._connect()
        self._language = ""
        self._waiting: deque[str] = deque()
        self._sent = 0
        """Texts since the last interruption. Any of them may still be in the service's own queue."""
        self._stops = 0
        self._until_stopped = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._stops)

    def say(self, text: str) -> None:
        self._waiting.append(text.replace("\0", ""))

    def interrupt(self) -> None:
        # Speech Dispatcher stops only the text that it is on, and then starts the next.
        self._stops, self._sent = min(self._stops + self._sent, _MOST_STOPS), 0
        self._waiting.clear()

    def update(self, seconds: float, language: str) -> None:
        self._until_stopped -= seconds
        if not self.is_busy or self._until_stopped > 0:
            return
        try:
            self._send(language)
        except self._error:  # A screen reader may have been restarted, or replaced by another.
            self._backend, self._language, self._stops = self._connect(), "", 0
            try:
                self._send(language)
            except self._error:
                raise SpeechError("speech.no_service") from None

    def _connect(self) -> "Backend":
        try:
            return self._context.create_best()
        except (ValueError, self._error):
            raise SpeechError("speech.no_service") from None

    def _send(self, language: str) -> None:
        backend = self._backend
        if self._stops:
            self._stops -= 1
            if backend.features.supports_stop:
                backend.stop()
        if self._stops:
            self._until_stopped = _STOP_SECONDS
            return
        if language != self._language:
            self._language = language
            self._choose_voice(language)
        while self._waiting:
            backend.output(self._waiting[0])
            self._waiting.popleft()
            self._sent += 1

    def _choose_voice(self, language: str) -> None:
        """The player's own voice stays if it speaks the language. A screen reader always chooses its own."""
        backend, features = self._backend, self._backend.features
        if not (features.supports_set_voice and features.supports_get_voice_language):
            return
        try:
            voices = (backend.voice, *range(backend.voices_count))
            fitting = (voice for voice in voices if backend.get_voice_language(voice)[:2].lower() == language)
            if (voice := next(fitting, voices[0])) != voices[0]:
                backend.voice = voice
        except self._error:
            pass  # It has no list of voices, and can speak all the same.

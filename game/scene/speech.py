"""Speaks through the player's screen reader or system voice."""

from collections import deque
from typing import TYPE_CHECKING

from game.profile.settings import system_locale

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
        self._own_language = name if (name := system_locale()[:2].lower()).isalpha() and name[1:] else "en"
        """Of the player's own voice. Speech Dispatcher does not say which that is, so the locale tells."""
        self._language = self._own_language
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
            self._backend, self._language, self._stops = self._connect(), self._own_language, 0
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
            self._choose_voice(language)
        while self._waiting:
            self._backend.output(self._waiting[0])
            self._waiting.popleft()
            self._sent += 1

    def _choose_voice(self, language: str) -> None:
        """A screen reader offers no voices, and chooses its own."""
        self._language = language
        if language == self._own_language:
            self._backend = self._connect()  # A new connection starts with the player's own voice.
            return
        backend = self._backend
        try:
            tags = enumerate(backend.get_voice_language(voice) for voice in range(backend.voices_count))
            # The shortest tag is the plainest: en-GB before en-029.
            if fitting := [(len(tag), voice) for voice, tag in tags if tag[:2].lower() == language]:
                backend.voice = min(fitting)[1]
        except self._error:
            pass  # It has no list of voices, and can speak all the same.

"""Speaks each new screen, each move of the focus, and then the announcements."""

import unicodedata
from collections.abc import Callable

from game.content.ui.controls import Action
from game.flow.base_screen import BaseScreen
from game.flow.router import Router
from game.scene.description import Description, listed, sentences
from game.scene.input.intents import Command, Intent, PointerMoved, PointerReleased
from game.scene.kit import Kit
from game.scene.speech import Speech, SpeechError
from game.scene.widgets.control import Control

_LONGEST_REPEAT = 2000


class Narrator:
    """It compares the top screen with what it last said, so no screen has to report its own changes."""

    def __init__(self, kit: Kit, router: Router, connect: Callable[[], Speech] = Speech) -> None:
        self.connect = connect
        self._kit = kit
        self._router = router
        self._speech: Speech | None = None
        self._last_said = ""
        self._had_input = False
        self._forget()

    @property
    def is_on(self) -> bool:
        return self._kit.announcements.is_spoken

    def turn_on(self) -> None:
        """If nothing can speak, it stays off and a notice says why."""
        try:
            self._speech = self._speech or self.connect()
        except SpeechError as error:
            self._fail(error)
            return
        self._kit.announcements.is_spoken = self._kit.shows_focus = True
        self._forget()
        self._is_new = True

    def turn_off(self) -> None:
        if speech := self._speech:
            speech.interrupt()
            speech.say(self._kit.phrase("speech.turned_off")())
            self._kit.announcements.is_spoken = False

    def hear(self, intent: Intent) -> None:
        """New input ends old speech. A pointer that only moves does so when it comes to something."""
        if self._speech is None:
            return
        self._note_input()
        if not isinstance(intent, PointerMoved | PointerReleased):
            self._speech.interrupt()
            self._kit.announcements.take()
        if intent == Command(Action.REPEAT):
            self._kit.announcements.post(self._last_said)
        elif intent == Command(Action.READ_STATUS):
            self._kit.announcements.post(sentences(self._router.top.summary()))

    def update(self, seconds: float) -> None:
        """Call once a frame, after everything else."""
        speech, announcements = self._speech, self._kit.announcements
        if speech is None:
            return
        language = self._kit.preferences.language
        if announcements.is_spoken and (text := sentences([*self._changes(), *announcements.take()])):
            if self._had_input:
                speech.interrupt()
                self._last_said = ""
            speech.say(text if language == "vi" else _without_marks(text))
            self._last_said = sentences([self._last_said, text])[-_LONGEST_REPEAT:]
        self._had_input = False
        try:
            speech.update(seconds, language)
        except SpeechError as error:
            self._fail(error)
        if speech.is_busy:
            self._kit.clock.wake()
        elif not announcements.is_spoken:
            self._speech = None
            self._forget()

    def _fail(self, error: SpeechError) -> None:
        self._speech, self._kit.announcements.is_spoken = None, False
        self._forget()
        self._router.notices.post(self._kit.phrase(str(error)))

    def _forget(self) -> None:
        self._screens: list[BaseScreen] = []
        """Those that have been introduced, and are still open."""
        self._texts: list[str] = []
        self._control: Control | None = None
        self._description: Description | None = None
        self._had_input = self._is_new = False

    def _note_input(self) -> None:
        if not self._had_input and self._control and self._control.parent:
            self._description = self._control.describe()  # It may have changed with no input.
        self._had_input = True

    def _changes(self) -> list[str]:
        if self._router.leaving or not self._router.screens:
            return []
        top, said = self._router.top, []
        if self._is_new:
            self._is_new = False
            top.focus.refresh()
            said.append(self._kit.with_buttons(self._kit.phrase("speech.turned_on"))())
        if top not in self._screens:
            said += top.introduction()
        elif top is not self._screens[-1]:  # An overlay has closed.
            said += top.summary()[:1]
        elif self._had_input and top.READS_CHANGES:
            said += (text for text in top.summary() if text not in self._texts)
        if said or self._had_input:
            self._texts = top.summary() if top.READS_CHANGES else []
        self._screens = [each for each in self._router.screens if each is top or each in self._screens]
        return [*said, self._focus_change(top.focus.pointed)]

    def _focus_change(self, control: Control | None) -> str:
        """Of the same control, only what input has changed, so that a countdown is not read each second."""
        is_same, before = control is self._control, self._description
        if is_same and not self._had_input:
            return ""
        self._control = control
        now = self._description = control.describe() if control else None
        if now is None or (now == before and (is_same or not self._had_input)):
            return ""
        states = [self._kit.phrase(f"speech.{state}")() for state in now.states]
        if is_same and before and before.name == now.name:
            return listed([now.value, *states])
        return listed([now.name, self._kit.phrase(f"speech.{now.role}")(), now.value, *states])


def _without_marks(text: str) -> str:
    """An English voice spells out a word such as "Phở" letter by letter."""
    letters = unicodedata.normalize("NFD", text.replace("đ", "d").replace("Đ", "D"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

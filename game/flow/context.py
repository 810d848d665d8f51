"""What every screen is handed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from game.content.ui.sound import SoundTuning
from game.flow.narrator import Narrator
from game.flow.router import Router
from game.jobs import Jobs
from game.profile.settings import Settings, load_settings, save_settings
from game.profile.store import Store
from game.scene.input.hardware import Hardware
from game.scene.input.names import ButtonNames
from game.scene.input.translator import Translator
from game.scene.kit import Kit


@dataclass
class Context:
    kit: Kit
    router: Router
    store: Store
    settings: Settings
    translator: Translator
    hardware: Hardware
    jobs: Jobs
    watching: bool = False
    """A designer is editing files, and the game follows them."""
    quitting: bool = False
    background_jobs: Jobs = field(default_factory=Jobs)
    """For long work that nobody is waiting for, so that it holds up no hint."""
    now: Callable[[], float] = time.time

    def __post_init__(self) -> None:
        self.names = ButtonNames(self.kit, self.translator, self.hardware)
        self.kit.button_names = self.names.blanks()
        self.narrator = Narrator(self.kit, self.router)
        self._changed_settings: dict[str, Any] = {}

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self._changed_settings |= changes
        save_settings(self.store, self.settings)
        self.apply_settings()
        self.router.arrange()

    def set_speech(self, on: bool) -> None:
        """It is saved as on only if something can speak."""
        self.narrator.turn_on() if on else self.narrator.turn_off()
        self.change_settings(speech=self.narrator.is_on)

    def apply_settings(self) -> None:
        settings = self.kit.preferences = self.settings
        self.translator.remapped = settings.keys
        self.kit.window.set_fullscreen(settings.fullscreen)
        share = self.kit.library.tuning(SoundTuning).music_under_speech if self.narrator.is_on else 1
        self.kit.audio.set_levels(
            music=settings.music_volume * settings.music_on * share,
            effects=settings.effects_volume * settings.effects_on,
        )

    def claim_save(self) -> bool:
        """False while another window holds it. Settings that were changed here meanwhile are kept."""
        if self.store.is_claimed or self.store.read_only:
            return True
        if not self.store.claim():
            return False
        self.settings = load_settings(self.store)
        self.change_settings(**self._changed_settings)
        return True

    def quit(self) -> None:
        self.quitting = True

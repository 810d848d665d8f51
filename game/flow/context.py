"""What every screen is handed."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from game.flow.jobs import Jobs
from game.profile.settings import Settings, save_settings
from game.profile.store import Store
from game.scene.input.hardware import Hardware
from game.scene.input.translator import Translator
from game.scene.kit import Kit

if TYPE_CHECKING:
    from game.flow.router import Router


@dataclass
class Context:
    kit: Kit
    router: "Router"
    store: Store
    settings: Settings
    translator: Translator
    hardware: Hardware
    jobs: Jobs
    watching: bool = False
    """A designer is editing files, and the game follows them."""
    quitting: bool = False

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        save_settings(self.store, self.settings)
        self.apply_settings()
        self.router.arrange()

    def apply_settings(self) -> None:
        settings = self.kit.preferences = self.settings
        self.translator.remapped = settings.keys
        self.kit.window.set_fullscreen(settings.fullscreen)
        self.kit.audio.set_levels(
            music=settings.music_volume * settings.music_on,
            effects=settings.effects_volume * settings.effects_on,
        )

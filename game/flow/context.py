"""What every screen is handed."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from game.content.controls import Action
from game.flow.jobs import Jobs
from game.profile.settings import Settings, save_settings
from game.profile.store import Store
from game.scene.input.hardware import Hardware
from game.scene.input.intents import Command, Intent
from game.scene.input.names import ButtonNames
from game.scene.input.tab_order import move_focus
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

    def __post_init__(self) -> None:
        self.names = ButtonNames(self.kit, self.translator, self.hardware)
        self.kit.button_names = self.names.blanks()
        self.router.listen(self.translator.intended, self._on_any_screen)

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

    def _on_any_screen(self, intent: Intent) -> None:
        router = self.router
        if not isinstance(intent, Command) or router.leaving:
            return
        if intent.action in (Action.FOCUS_NEXT, Action.FOCUS_PREVIOUS):
            move_focus(router.top.focus, 1 if intent.action is Action.FOCUS_NEXT else -1)
        elif intent.action is Action.HELP:
            if any(screen.LAYOUT == "help" for screen in router.screens):
                router.close()
            else:
                router.open("help", game=getattr(router.screens[0], "GAME", "campaign"))

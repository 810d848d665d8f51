"""The player's settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.content.ui.strings import LANGUAGES
from game.flow.screen import Overlay
from game.profile.settings import QUALITIES
from game.scene.widgets.option import Choice, Option, Slider, Switch
from game.screens.campaign_data import campaign_profile

_SWITCHES = {
    "music": "music_on",
    "effects": "effects_on",
    **{name: name for name in ("fullscreen", "reduced_motion", "badges", "captions", "hints", "rumble")},
}


class SettingsOverlay(Overlay):
    LAYOUT = "settings"

    def wire(self) -> None:
        kit = self.kit
        for name, setting in _SWITCHES.items():
            self.find(name, Option).set_editor(Switch(kit, *self._access(setting)))
        narrator = self.context.narrator
        self.find("speech", Option).set_editor(Switch(kit, lambda: narrator.is_on, self.context.set_speech))
        for name in ("music_volume", "effects_volume"):
            self.find(name, Option).set_editor(Slider(kit, *self._access(name)))
        choices: dict[str, dict[Any, Any]] = {
            "language": {language: kit.phrase(f"settings.{language}") for language in LANGUAGES},
            "quality": {quality: kit.phrase(f"settings.quality_{quality}") for quality in QUALITIES},
            "animation_speed": {speed: partial(_percent, speed) for speed in kit.motion.speeds},
            "text_scale": {scale: partial(_percent, scale) for scale in kit.theme.text_scales},
        }
        for name, names in choices.items():
            self.find(name, Option).set_editor(Choice(kit, *self._access(name), names))
        self.button("close", self.back)
        self.button("keys", partial(self.router.open, "keys"))
        self.button("lessons", self._forget_lessons)
        self.focus.give_to(self.find("language", Option))

    def _access(self, setting: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return (
            lambda: getattr(self.context.settings, setting),
            lambda value: self.context.change_settings(**{setting: value}),
        )

    def _forget_lessons(self) -> None:
        campaign_profile(self.context).forget_lessons()
        self.router.notices.post(self.kit.phrase("notices.lessons"))


def _percent(share: float) -> str:
    return f"{share:.0%}"

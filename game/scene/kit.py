"""What every node is handed."""

from collections.abc import Callable
from pathlib import Path

from game.content.games import roles_of
from game.content.reader.library import Library
from game.content.ui.layout import LAYOUTS, load_layout
from game.content.ui.layout_model import Layout
from game.content.ui.looks import Looks
from game.content.ui.motion import Motion
from game.content.ui.pieces import Pieces
from game.content.ui.quality import Quality, QualityLevel, QualityPreset
from game.content.ui.strings import BLANK, Strings
from game.content.ui.theme import Theme
from game.profile.settings import Settings
from game.scene.announcements import Announcements
from game.scene.audio import Audio
from game.scene.clock import Clock
from game.scene.render.art import Art
from game.scene.render.baking import Baker
from game.scene.render.lighting import Lighting
from game.scene.render.renderer import Renderer
from game.scene.render.sprite_cache import SpriteCache
from game.scene.render.texture_cache import TextureCache
from game.scene.render.window import Window
from game.scene.signals import Signal
from game.scene.viewport import Viewport

Phrase = Callable[[], str]
"""A text that is asked for again when the language changes."""


class Kit:
    def __init__(
        self,
        window: Window,
        library: Library,
        audio: Audio,
        preferences: Settings,
        texture_cache: TextureCache,
    ) -> None:
        self.window = window
        self.library = library
        self.audio = audio
        self.preferences = preferences
        self.viewport = Viewport(window.size)
        self.clock = Clock()
        self.strings = Strings(library)
        self._looks = Looks(library)
        self.art = Art(texture_cache)
        self.renderer = Renderer(window)
        self.baker = Baker(window)
        self.sprites = SpriteCache(self.renderer.atlas, self.baker, texture_cache)
        self.lighting = Lighting(window.root)
        self.announcements = Announcements()
        self.rumble_requested: Signal[float] = Signal()
        """Something hit hard, with a strength from 0 to 1: a gamepad may rumble."""
        self.quality_level: QualityLevel = "high"
        self.button_names: dict[str, Phrase] = {}
        """Blanks that name the player's keys and gamepad buttons, such as `key_undo`."""
        self.shows_focus = False
        """The keyboard or a gamepad was used last, and not the mouse."""

    @property
    def reduced_motion(self) -> bool:
        return self.preferences.reduced_motion

    @property
    def theme(self) -> Theme:
        return self._looks.theme

    @property
    def motion(self) -> Motion:
        return self.library.tuning(Motion)

    @property
    def quality(self) -> QualityPreset:
        table = self.library.tuning(Quality)
        return table.low if self.quality_level == "low" else table.high

    @property
    def pieces(self) -> Pieces:
        return self._looks.pieces

    def clear_caches(self) -> None:
        """Lets go of what only the last screen needed."""
        self.art.clear_cache()
        self.sprites.clear_cache()
        self.renderer.atlas.clear()

    def layout(self, name: str) -> Layout:
        def load(path: Path) -> Layout:
            return load_layout(path, roles_of(name), self.theme, self.strings)

        return self.library.get(load, LAYOUTS / f"{name}.yaml", names_others=True)

    def phrase(self, key: str, **blanks: object) -> Phrase:
        """A blank may itself be a phrase."""

        def text() -> str:
            filled = {name: value() if callable(value) else value for name, value in blanks.items()}
            return self.strings.text(key, self.preferences.language, filled)

        return text

    def with_buttons(self, phrase: Phrase) -> Phrase:
        """Fills the blanks that name keys and gamepad buttons."""
        names = self.button_names
        return lambda: BLANK.sub(lambda blank: names[blank[1]]() if blank[1] in names else blank[0], phrase())

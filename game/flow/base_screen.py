"""What the router needs of a screen."""

from pathlib import Path
from typing import ClassVar

from game.content.ui.controls import Action
from game.scene.input.intents import Intent
from game.scene.node import Node
from game.scene.widgets.focus import Focus


class BaseScreen(Node):
    LAYOUT: ClassVar[str]
    MUSIC: ClassVar[str | None] = None
    EARLY_ACTIONS: ClassVar[tuple[Action, ...]] = (Action.BACK, Action.PAUSE, Action.UNDO)
    """They press no control, so they count during `input_delay` too."""
    READS_CHANGES: ClassVar[bool] = True
    """Texts that input changes on it are spoken."""

    focus: Focus

    @property
    def music(self) -> str | None:
        return self.MUSIC

    @property
    def input_delay(self) -> float:
        """The seconds that it takes to appear. Until then its controls take no input."""
        return 0

    def summary(self) -> list[str]:
        """What is spoken when the player asks where they are."""
        return self.words()

    def introduction(self) -> list[str]:
        """What is spoken when it opens."""
        return self.summary()

    def rebuild(self) -> None:
        raise NotImplementedError

    def handle(self, intent: Intent) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        """It has just been shown."""

    def files_changed(self, paths: list[Path]) -> None:
        self.rebuild()

    def cover(self, covered: bool) -> None:
        """An overlay has opened over it, or closed."""
        if covered:
            self.focus.suspend()
        else:
            self.focus.refresh()

    def resume(self) -> None:
        """The last overlay over it has gone."""

    def window_focus_changed(self, has_focus: bool) -> None:
        if not has_focus:
            self.focus.suspend()

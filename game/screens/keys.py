"""Lets the player give any action another key."""

from functools import partial

from game.content.ui.controls import NAVIGATION, READING, Action
from game.flow.screen import Overlay
from game.scene.node import Node
from game.scene.widgets.button import Button
from game.scene.widgets.grid import Grid

_OFFERED = [action for action in Action if action not in NAVIGATION]


class KeysOverlay(Overlay):
    LAYOUT = "keys"

    def wire(self) -> None:
        self._asking: Action | None = None
        grid = self.find("actions", Node).add(Grid(self.kit, shape=9.6, gap=12, largest=100))
        for action in _OFFERED:
            if action in READING and not self.context.narrator.is_on:
                continue
            button = grid.add(Button(self.kit, partial(self._describe, action), style="card"))
            button.label.style = "option"
            self.listen(button.activated, partial(self._ask, action))
        self.focus.give_to(self.focus.controls[0])
        self.button("close", self.back)
        self.button("reset", partial(self.context.change_settings, keys={}))
        self.add_cleanup("capture", partial(setattr, self.context.translator, "capture", None))

    def _describe(self, action: Action) -> str:
        keys = self.context.names.of(action, "keyboard") or [self.kit.phrase("keys.unbound")()]
        shown = self.kit.phrase("keys.press") if action is self._asking else " / ".join(keys)
        return self.kit.phrase("keys.row", action=self.kit.phrase(f"keys.{action}"), keys=shown)()

    def _ask(self, action: Action) -> None:
        self._asking = action
        self.context.translator.capture = partial(self._bind, action)
        self.arrange()

    def _bind(self, action: Action, key: str | None) -> None:
        """An action that loses its only key gets the ones given up, so that none is ever left without."""
        self._asking = None
        translator = self.context.translator
        keys = dict(self.context.settings.keys)
        changed = [action]
        if key:
            given_up = tuple(old for old in translator.keys_for(action) if old != key)
            for other in _OFFERED:
                if other is not action and key in (theirs := translator.keys_for(other)):
                    kept = tuple(old for old in theirs if old != key)
                    # Many keyboards have no Pause key, so it is not enough by itself.
                    keys[other.value] = kept if set(kept) - {"pause"} else given_up
                    changed.append(other)
            keys[action.value] = (key,)
        self.context.change_settings(keys=keys)
        for each in changed:
            self.kit.announcements.post(self._describe(each))

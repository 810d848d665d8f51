"""What the player reads for a key or a gamepad button."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from game.content.ui.controls import Action, split_chord
from game.scene.input.hardware import Hardware
from game.scene.input.translator import Device, Translator
from game.scene.kit import Kit, Phrase

_MOVES = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
_CLUSTERS = {
    ("arrow_up", "arrow_left", "arrow_down", "arrow_right"): "keys.arrows",
    ("dpad_up", "dpad_left", "dpad_down", "dpad_right"): "keys.dpad",
    ("stick_up", "stick_left", "stick_down", "stick_right"): "keys.stick",
}


class ButtonNames:
    """They follow the player's bindings, language, keyboard layout and gamepad."""

    def __init__(self, kit: Kit, translator: Translator, hardware: Hardware) -> None:
        self._kit, self._translator, self._hardware = kit, translator, hardware

    def of(self, action: Action, device: Device) -> list[str]:
        """Of its chords, a Mac shows those with Cmd, and other systems show the rest."""
        buttons = self._bound(action, device)
        chords = [button for button in buttons if split_chord(button)[0]]
        native = [chord for chord in chords if ("cmd" in split_chord(chord)[0]) == self._is_mac] or chords
        return [self.name(button, device) for button in buttons if button in native or button not in chords]

    def name(self, button: str, device: Device) -> str:
        if device == "gamepad":
            is_playstation = any(pad.is_playstation for pad in self._hardware.pads[:1])
            return self._word(button, ("playstation", "pad") if is_playstation else ("pad",))
        modifiers, key = split_chord(button)
        # A chord is bound by its letter already. Digits are printed on their keys in every layout.
        if len(key) == 1 and not key.isdigit() and set(modifiers) <= {"shift"}:
            printed = self._translator.layout(key)
            # The font has only Latin letters, which keyboards for other scripts print as well.
            if len(printed) == 1 and (printed.isascii() or "LATIN" in unicodedata.name(printed, "")):
                key = printed
        kinds = ("mac", "key") if self._is_mac else ("key",)
        return "+".join(self._word(part, kinds) for part in (*modifiers, key))

    def blanks(self) -> dict[str, Phrase]:
        """{key_undo} is an action's first key, {keys_undo} all of them, and {pad_undo} its first button."""
        blanks: dict[str, Phrase] = {
            "keys_move": partial(self._moves, "keyboard"),
            "pad_move": partial(self._moves, "gamepad"),
        }
        for action in Action:
            blanks[f"key_{action}"] = partial(self._some, action, "keyboard", 1)
            blanks[f"keys_{action}"] = partial(self._some, action, "keyboard", None)
            blanks[f"pad_{action}"] = partial(self._some, action, "gamepad", 1)
        return blanks

    @property
    def _is_mac(self) -> bool:
        return self._hardware.platform == "darwin"

    def _bound(self, action: Action, device: Device) -> Sequence[str]:
        translator = self._translator
        return translator.controls.pad_for(action) if device == "gamepad" else translator.keys_for(action)

    def _word(self, button: str, kinds: Sequence[str]) -> str:
        for kind in kinds:
            if self._kit.strings.has(key := f"keys.{kind}_{button}"):
                return self._kit.phrase(key)()
        if len(button) == 1:
            return button.upper() if len(button.upper()) == 1 else button  # A capital ß is SS.
        return button.removeprefix("face_").replace("_", " ").title()

    def _some(self, action: Action, device: Device, most: int | None) -> str:
        return self._either(self.of(action, device)[:most])

    def _moves(self, device: Device) -> str:
        clusters = zip(*(self._bound(action, device) for action in _MOVES), strict=False)
        return self._either([self._cluster(buttons, device) for buttons in clusters])

    def _cluster(self, buttons: tuple[str, ...], device: Device) -> str:
        if buttons in _CLUSTERS:
            return self._kit.phrase(_CLUSTERS[buttons])()
        names = [self.name(button, device) for button in ("hjkl" if buttons == tuple("khjl") else buttons)]
        return ("" if all(len(name) == 1 for name in names) else " / ").join(names)

    def _either(self, names: Sequence[str]) -> str:
        if len(names) > 1:
            return self._kit.phrase("keys.either", first=", ".join(names[:-1]), last=names[-1])()
        return names[0] if names else self._kit.phrase("keys.unbound")()

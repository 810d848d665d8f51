"""Text fields on a screen, and the keys that a mouse or a gamepad types with."""

from collections.abc import Callable, Mapping
from functools import partial

from game.content.ui.controls import Action
from game.content.ui.strings import LANGUAGES
from game.flow.context import Context
from game.flow.screen import Overlay, Screen
from game.scene.input.intents import EditKey, Typed
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.widgets.button import Button
from game.scene.widgets.grid import Grid
from game.scene.widgets.text_field import TextField

_TONES = {"á": "\u0301", "à": "\u0300", "ả": "\u0309", "ã": "\u0303", "ạ": "\u0323"}
"""Each of these keys puts its tone on the letter before the caret."""


def add_field(
    screen: Screen, group: str, title: Phrase, text: str, limit: int, put: Callable[[str], object]
) -> TextField:
    """`put` gets the text with its spaces tidied."""
    holder = screen.find(group, Node)
    holder.clear()
    field = holder.add(TextField(screen.kit, title, text, limit, lambda typed: put(" ".join(typed.split()))))

    def confirm() -> None:
        if screen.context.translator.last_device == "keyboard":
            screen.focus.tab(1)
        else:
            screen.router.push(ScreenKeyboard(screen.context, field))

    field.listen(field.keys_wanted, confirm)
    return field


def add_translations(
    screen: Screen,
    group: str,
    title: str,
    texts: Mapping[str, str] | None,
    limit: int,
    put: Callable[[dict[str, str] | None], object],
) -> TextField:
    """A field for the player's language, and one in `GROUP_other`. One text alone serves for both."""
    kit, own = screen.kit, screen.kit.preferences.language
    other = next(language for language in LANGUAGES if language != own)
    typed = (
        {own: texts[own], other: texts[other] * (texts[other] != texts[own])}
        if texts
        else dict.fromkeys(LANGUAGES, "")
    )

    def put_one(language: str, text: str) -> None:
        typed[language] = text
        put(
            {each: typed[each] or typed[own] or typed[other] for each in LANGUAGES}
            if any(typed.values())
            else None
        )

    add_field(
        screen,
        f"{group}_other",
        kit.phrase(f"workshop.in_{other}"),
        typed[other],
        limit,
        partial(put_one, other),
    )
    return add_field(screen, group, kit.phrase(title), typed[own], limit, partial(put_one, own))


class ScreenKeyboard(Overlay):
    LAYOUT = "editor_keyboard"

    def __init__(self, context: Context, field: TextField) -> None:
        super().__init__(context)
        self._origin = field
        self._is_shifted = not field.buffer.text

    def wire(self) -> None:
        kit, origin = self.kit, self._origin
        self._field = TextField(kit, origin.title, origin.buffer.text, origin.buffer.limit, origin.set_text)
        self._field.TAKES_INPUT = self._field.has_icon = False
        self.find("text", Node).add(self._field).set_current(True)
        grid = self.find("keys", Node).add(Grid(kit, shape=1.15, gap=10))
        self.keys = {}
        for letter in kit.phrase("workshop.keys")().split():
            key = self.keys[letter] = grid.add(Button(kit, partial(self._face, letter), style="slot"))
            self.listen(key.activated, partial(self._type, letter))
        self.button("shift", self._shift)
        self.button("space", partial(self._type, " "))
        self.button("backspace", partial(self.command, Action.UNDO))
        self.button("paste", partial(self.command, Action.PASTE))
        self.button("done", self.back)

    def command(self, action: Action) -> None:
        if action is Action.UNDO:
            self._field.type(EditKey("backspace"))
        elif not self._field.command(action):
            super().command(action)

    def _face(self, letter: str) -> str:
        return letter.upper() if self._is_shifted else letter

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted
        self.arrange()

    def _type(self, letter: str) -> None:
        self._field.type(Typed(_TONES.get(letter) or self._face(letter)))
        if self._is_shifted and letter not in _TONES:
            self._shift()

"""A line of text that is being typed, with its caret and its selection."""

import unicodedata

_LONGEST_PASTE = 10_000


class TextBuffer:
    def __init__(self, text: str, limit: int) -> None:
        self.text = text.replace("\n", " ")
        self.caret = self.anchor = len(text)
        """What lies between them is selected."""
        self.limit = limit

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def move_to(self, index: int, *, selects: bool = False) -> None:
        self.caret = max(0, min(index, len(self.text)))
        self.anchor = self.anchor if selects else self.caret

    def insert(self, typed: str) -> None:
        """A tone mark that is typed apart joins its letter. One that cannot is dropped."""
        start, end = self.span
        spaced = "".join(" " if letter.isspace() else letter for letter in typed[:_LONGEST_PASTE])
        composed = unicodedata.normalize("NFC", self.text[:start] + spaced)
        kept = "".join(
            letter for letter in composed if letter.isprintable() and not unicodedata.combining(letter)
        )
        head = kept[: max(self.limit - len(self.text[end:]), start)]
        self.text = head + self.text[end:]
        self.move_to(len(head))

    def edit(self, key: str, *, selects: bool = False) -> None:
        """`key` is one of EDITING_KEYS."""
        start, end = self.span
        if key in ("backspace", "delete"):
            if start == end:
                self.move_to(self.caret + (1 if key == "delete" else -1), selects=True)
            self.insert("")
        elif key in ("home", "end"):
            self.move_to(0 if key == "home" else len(self.text), selects=selects)
        elif start == end or selects:
            self.move_to(self.caret + (1 if key == "arrow_right" else -1), selects=selects)
        else:
            self.move_to(end if key == "arrow_right" else start)

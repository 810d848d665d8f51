"""Changes a stage's moves or weights inside its file, and leaves every other byte as it is.

Files come in too many spellings to edit by rule. So each likely edit is tried, and the one is kept
after which the game's own reader sees exactly the stage that is wanted.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from game.content.document import Document
from game.content.document_text import clean_text
from game.content.faults import ContentError, Fault
from game.content.stage import parse_stage
from game.content.stage_model import StageFile
from game.rules.campaign import Setup
from game.rules.campaign.pieces import PIECE_NAMES

# Under these names a byte-order mark reads as a character, and so is written back.
_CODECS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_ALIAS_OR_NUMBER = re.compile(r"\*[\w-]+|\d[\d_]*(?:\.\d*)?")
_BOARD_KEY = re.compile(r"[\"']?board", re.IGNORECASE)
_EMPTY_WEIGHTS = re.compile(r"(weights[\"']?[ \t]*:)(?:[ \t]*(?:null|~))?", re.IGNORECASE)
_MOST_TRIES = 40


def rewritten(data: bytes, file: str, wanted: Setup) -> bytes:
    codec = _codec(data, file)
    editor = _Editor(data.decode(codec), file)
    editor.set_moves(wanted.moves)
    editor.set_weights(wanted.weights)
    return editor.text.encode(codec)


def _codec(data: bytes, file: str) -> str:
    text = clean_text(data, file)
    for codec in _CODECS:
        with suppress(UnicodeError, ContentError):
            if clean_text(data.decode(codec).encode(), file) == text and "\0" not in data.decode(codec):
                return codec
    raise ContentError([Fault(file, 1, "its encoding cannot be kept", "Save it in UTF-8.")])


class _Editor:
    def __init__(self, text: str, file: str) -> None:
        self.text = text
        self._file = file
        self._stage = parse_stage(text, file)

    def set_moves(self, moves: int) -> None:
        setup = replace(self._stage.setup, moves=moves)
        self._choose(self._with_number(moves, "moves"), setup, "moves")

    def set_weights(self, weights: Mapping[int, int]) -> None:
        if self._document().validate(StageFile).weights is None:
            self._choose(self._with_weights(weights), replace(self._stage.setup, weights=weights), "weights")
            return
        for food, weight in weights.items():
            setup = replace(self._stage.setup, weights={**self._stage.setup.weights, food: weight})
            self._choose(self._with_number(weight, "weights"), setup, "weights")

    def _choose(self, edits: Iterator[str], setup: Setup, key: str) -> None:
        wanted = replace(self._stage, setup=setup)
        if wanted == self._stage:
            return
        for text in islice(edits, _MOST_TRIES):
            with suppress(ContentError):
                if parse_stage(text, self._file) == wanted:
                    self.text, self._stage = text, wanted
                    return
        cause = f"'{key}' cannot be changed without changing more, as when a value is shared through & and *"
        raise ContentError([self._document().fault((key,), cause, "Make the change by hand.")])

    def _with_number(self, number: int, key: str) -> Iterator[str]:
        for old in _ALIAS_OR_NUMBER.finditer(self.text, self._line_start(key)):
            if not self._in_comment(old.start()):
                yield self._spliced(old.start(), old.end(), str(number))

    def _with_weights(self, weights: Mapping[int, int]) -> Iterator[str]:
        entries = [f"{PIECE_NAMES[food]}: {weight}" for food, weight in weights.items()]
        flow = f"{{{', '.join(entries)}}}"
        for key in _EMPTY_WEIGHTS.finditer(self.text):
            yield self._spliced(key.start(), key.end(), f"{key[1]} {flow}")
        start = self._line_start("board")
        line_end = found[0] if (found := _LINE_END.search(self.text)) else "\n"
        for key in _BOARD_KEY.finditer(self.text, start):
            new_line = line_end + self.text[start : key.start()].lstrip("\ufeff")
            block = new_line.join(["weights:", *(f"  {entry}" for entry in entries), ""])
            yield self._spliced(key.start(), key.start(), block)
            yield self._spliced(key.start(), key.start(), f"weights: {flow}, ")

    def _in_comment(self, offset: int) -> bool:
        return _LINE_END.split(self.text[:offset])[-1].lstrip().startswith("#")

    def _line_start(self, key: str) -> int:
        starts = [0, *(line_end.end() for line_end in _LINE_END.finditer(self.text))]
        return starts[self._document().line(key) - 1]

    def _spliced(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]

    def _document(self) -> Document:
        return Document(self.text.encode(), self._file)

"""A board as a picture in text, whatever its signs mean."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from game.content.faults import Flaw, Keys, quoted

_COMMENTS = dict.fromkeys("#/", "A comment cannot stand inside the board. For no cell, use a dot.")


class TextPicture:
    def __init__(self, text: str, max_side: int, key: str = "board") -> None:
        self.key = key
        self._max_side = max_side
        # Word processors turn three dots into one sign.
        lines = ["".join(line.replace("…", "...").split()) for line in text.split("\n")]
        self.lines = [line for line in lines if line]
        """A sign for each cell."""
        self._offsets = [offset for offset, line in enumerate(lines) if line]

    def keys_of(self, row: int) -> Keys:
        """Where a row stands in the file."""
        return self.key, self._offsets[row]

    def shape_flaws(self) -> Iterator[Flaw]:
        limit = self._max_side
        if not self.lines:
            yield Flaw(("board",), "the board is empty", "Draw its rows below `board: |`, indented.")
            return
        if len(self.lines) > limit:
            cause = f"the board has {len(self.lines)} rows, and the limit is {limit}"
            yield Flaw(self.keys_of(limit), cause, "Remove some rows.")
        widths = [len(row) for row in self.lines[:limit]]
        width = Counter(widths).most_common(1)[0][0]
        if width > limit:
            cause = f"the board has {width} columns, and the limit is {limit}"
            yield Flaw(self.keys_of(widths.index(width)), cause, "Remove some columns.")
        for row, found in enumerate(widths):
            if found != width and "#" not in self.lines[row][: limit + 1]:  # A comment is a sign's flaw.
                cause = f"the board is ragged: this row has {found} cells, and others have {width}"
                yield Flaw(self.keys_of(row), cause, "Make all rows as long, with . where there is no cell.")

    def sign_flaws(
        self, signs: Collection[str], advice: str, lookalikes: Mapping[str, str]
    ) -> Iterator[Flaw]:
        """`signs` are in upper case. `lookalikes` has better advice for some of the others."""
        known, better = set(signs), {**_COMMENTS, **lookalikes}
        for row, line in enumerate(self.lines[: self._max_side]):
            cells, comment, _ = line[: self._max_side + 1].partition("#")
            for sign in cells + comment:
                if sign.upper() not in known:
                    known.add(sign.upper())
                    cause = f"{quoted(sign)} on the board has no meaning"
                    yield Flaw(self.keys_of(row), cause, better.get(sign, advice))
                if sign == "/" and sign not in signs:
                    break  # The rest is a comment.

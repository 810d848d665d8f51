"""The tray's levels: stages/tray/NAME.yaml. One is dealt from a seed, or is a fixed puzzle."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from game.content.common.levels import NamedLevel, load_drawn_level
from game.content.faults import ContentError, Flaw, printable, quoted
from game.content.reader.document import read
from game.content.reader.fields import Text, Translations, by_language
from game.content.tray.shape import FOODS, ShapeFile
from game.content.tray.tuning import TrayTuning
from game.errors import UserError
from game.rules.events import IllegalMoveError
from game.rules.tray import Deal, Drop, Level, NoDealError, Play, Position, Puzzle, Swap, Verdict, deal
from game.rules.tray.moves import parse_move
from game.rules.tray.setup import SHORTEST_LINE
from game.rules.tray.solver import solve_puzzle

_LONGEST_IDEA = 160
_MOVE_FORMS = "Write one a line, as `- 3,2>3,3` or `- drop 1@4`. Rows and columns count from 0."


def _play(text: str) -> str:
    try:
        if isinstance(parse_move(text), Swap | Drop):
            return text
    except IllegalMoveError:
        pass
    raise ValueError(f"{quoted(text)} is not a swap or a drop. {_MOVE_FORMS}")


class LevelFile(ShapeFile, NamedLevel):
    """A level of Clear the Tray."""

    idea: Translations | Text | None = Field(
        default=None, description="A tip, shown beside the tray before the first move."
    )
    solution: tuple[Annotated[str, AfterValidator(_play)], ...] = Field(
        default=(), description="Moves that clear a puzzle. Without them, check and hints must search."
    )

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        """It never searches, so it may pass a puzzle that cannot be cleared."""
        return load_drawn_level(path or cls.PATH, cls)

    @classmethod
    def check(cls, path: Path) -> Self:
        """Loads it, and proves that a puzzle can be cleared."""
        file = cls.load(path)
        if isinstance(file.level, Puzzle) and isinstance(flaw := file._proof, Flaw):
            raise ContentError(read(path).faults([flaw]))
        return file

    @property
    def written_way(self) -> tuple[Play, ...]:
        return tuple(move for move in map(parse_move, self.solution) if isinstance(move, Swap | Drop))

    def idea_in(self, language: str) -> str:
        return " ".join(by_language(self.idea or "")[language].split())

    def deal(self, seed: int) -> Deal:
        """Every seed gives a puzzle the same board, and a solution that may take a search."""
        name = quoted(self.name_in("en"))
        if isinstance(self.level, Puzzle):
            if isinstance(proof := self._proof, Flaw):
                raise UserError(printable(f"level {name}: {proof.cause}. {proof.suggestion}"))
            return Deal(self.level.board, proof)
        try:
            return deal(self.level, seed)
        except NoDealError as error:
            cause = f"level {name}, deal {seed}: {error}."
            raise UserError(printable(f"{cause} Try another deal, or give the level more kinds.")) from error

    def flaws(self) -> list[Flaw]:
        flaws = self.shape_flaws()
        if not flaws:
            level = self.level
            flaws += self._deal_flaws(level) if isinstance(level, Level) else self._puzzle_flaws(level)
        if any(len(text) > _LONGEST_IDEA for text in by_language(self.idea or "").values()):
            flaws.append(Flaw(("idea",), f"the idea has more than {_LONGEST_IDEA} letters", "Shorten it."))
        return flaws

    def _deal_flaws(self, level: Level) -> Iterator[Flaw]:
        cells = level.rows * level.columns
        if self.solution:
            yield Flaw(("solution",), "only a fixed puzzle has a 'solution'", "Remove it, or draw a board.")
        if cells < SHORTEST_LINE * level.kinds:
            cause = f"{cells} cells cannot hold a line of each of {level.kinds} kinds"
            yield Flaw(("kinds",), cause, "Use fewer kinds, or a larger tray.")
            return
        try:
            deal(level, 0)
        except NoDealError as error:
            key = "ways" if self.ways > 1 else "kinds"
            yield Flaw((key,), str(error), f"Change {key}, or the size.")

    def _puzzle_flaws(self, puzzle: Puzzle) -> Iterator[Flaw]:
        position = Position.from_rows(puzzle.board)
        for kind in position.short_kinds():
            cause = f"the puzzle cannot be cleared: it has only {position.cells.count(kind)} {FOODS[kind]}"
            yield Flaw(("board",), cause, f"Give each food at least {SHORTEST_LINE} tiles.")
        advice = "Mend it, or remove 'solution' and let `pho-logic check` search."
        for index, move in enumerate(self.written_way):
            if not position.allows(move):
                yield Flaw(("solution", index), f"move {index + 1}, {move}, cannot be made there", advice)
                return
            position = position.after(move)
        if self.solution and position.left:
            yield Flaw(("solution",), f"the solution leaves {position.left} tiles on the tray", advice)

    @cached_property
    def _proof(self) -> tuple[Play, ...] | Flaw:
        """A way to clear a puzzle that has loaded, or why there is none to give."""
        if self.solution or not isinstance(self.level, Puzzle):
            return self.written_way
        effort = TrayTuning.load().check_effort
        verdict, _, way = solve_puzzle(Position.from_rows(self.level.board), effort)
        if verdict is Verdict.CLEARABLE:
            return way
        if verdict is Verdict.LOST:
            cause = "the puzzle cannot be cleared: every swap and every earned spare was tried"
            return Flaw(("board",), cause, "Change some tiles.")
        cause = f"could not tell whether the puzzle can be cleared, after trying {effort:,} moves"
        return Flaw(("board",), cause, "Write its moves under `solution:`, or make it smaller.")

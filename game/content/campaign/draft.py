"""A stage that is being edited, and so may have faults: reading it, checking it and writing it back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from game.content.campaign import lanes
from game.content.campaign.checks import check_setup
from game.content.campaign.lesson import CHECKED_SEEDS, move_flaws, order_flaws, read_lesson, sure_moves
from game.content.campaign.names import FOODS, find_piece
from game.content.campaign.overlays import read_arrows, write_picture
from game.content.campaign.picture import Picture, draw
from game.content.campaign.problem import Problem
from game.content.campaign.setup_file import read_setup
from game.content.campaign.stage_file import (
    Stage,
    StageFile,
    in_food_order,
    parse_stage,
    star_flaws,
    write_stage,
)
from game.content.faults import ContentError
from game.content.reader.document import Document
from game.content.reader.fields import by_language
from game.content.reader.rewrite import rewrite
from game.content.reader.shapes import loose
from game.content.reader.writer import Block, dump_yaml
from game.rules.campaign import Setup, Swap, Tap
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.grid import Cell


@dataclass(frozen=True)
class Draft:
    stage: Stage
    arrows: Mapping[Cell, str] = field(default_factory=dict)
    """The currents as they are drawn. The setup has them only while they make sound lanes."""

    @classmethod
    def of(cls, stage: Stage) -> "Draft":
        return cls(stage, lanes.draw_lanes(stage.setup.currents))

    @property
    def setup(self) -> Setup:
        return self.stage.setup

    def with_stage(self, **changes: Any) -> "Draft":
        return replace(self, stage=replace(self.stage, **changes))

    def with_setup(self, **changes: Any) -> "Draft":
        return self.with_stage(setup=in_food_order(replace(self.setup, **changes)))

    def with_arrows(self, arrows: Mapping[Cell, str]) -> "Draft":
        return replace(self.with_setup(currents=lanes.read_lanes(dict(arrows))[0]), arrows=arrows)

    def lesson_moves(self, step: int) -> list[Swap | Tap]:
        """What that step of its lesson could script. Nothing, while the stage cannot be played."""
        if self.with_stage(lesson=(), stars=None).problems():
            return []
        return sure_moves(self.setup, self.stage.lesson[:step], self._seeds())

    def problems(self) -> list[Problem]:
        """What `check` would say of its file."""
        stage = self.stage
        problems = [*lanes.read_lanes(dict(self.arrows))[1], *check_setup(stage.setup)]
        flaws = [*order_flaws(stage.lesson), *star_flaws(stage.stars, stage.setup.moves)]
        if not (problems or flaws):
            flaws += move_flaws(stage.lesson, stage.setup, self._seeds())
        return problems + [Problem(*flaw) for flaw in flaws]

    def _seeds(self) -> Iterable[int]:
        return range(CHECKED_SEEDS) if self.stage.seed is None else [self.stage.seed]


def read_draft(data: bytes, file: str) -> Draft:
    """Raises ContentError only for faults that an editor cannot show, such as a ragged board."""
    try:
        written = dict(Document(data, file).validate(StageFile))
        picture = Picture(written["board"])
        if not any(picture.shape_flaws()) and not any(picture.letter_flaws(written["legend"])):
            setup, flaws = read_setup(written, picture.rows(written["legend"]))
            arrows = read_arrows(written, setup.board)
            if all(flaw.keys[0] == lanes.KEY and arrows for flaw in flaws) and set(setup.weights) <= set(
                FOODS
            ):
                name, notes = by_language(written["name"]), (written["notes"] or "").strip()
                extras = (
                    written["seed"],
                    written["arena"],
                    notes,
                    written["stars"],
                    read_lesson(written["lesson"]),
                )
                return Draft(Stage(name, written["difficulty"], in_food_order(setup), *extras), arrows)
    except ContentError:
        pass
    return Draft.of(parse_stage(data, file))  # It raises, with every fault.


def dump_draft(draft: Draft) -> bytes:
    return dump_yaml(_written(draft, {})).encode()


def rewrite_draft(data: bytes, file: str, draft: Draft) -> bytes:
    """The file with only those values changed in which the draft differs."""
    legend = Document(data, file).validate(StageFile).legend
    old, new = _written(read_draft(data, file), legend), _written(draft, legend)

    def spelling(key: str) -> object:
        return key.upper() if len(key) == 1 else find_piece(key) or loose(key)

    return rewrite(data, file, old, new, lambda result: read_draft(result, file) == draft, spelling)


def rewritten(data: bytes, file: str, setup: Setup, stars: tuple[int, int] | None = None) -> bytes:
    """With a tuned setup. Without `stars`, those of the file stay."""
    draft = read_draft(data, file)
    return rewrite_draft(data, file, draft.with_stage(setup=setup, stars=stars or draft.stage.stars))


def _written(draft: Draft, legend: Mapping[str, int]) -> dict[str, object]:
    """The board keeps the letters of that legend."""
    setup = draft.setup
    rows, letters = draw(setup.board, legend)
    return write_stage(
        replace(draft.stage, setup=replace(setup, currents=())),
        weights={PIECE_NAMES[food]: weight for food, weight in setup.weights.items()},
        board=Block("".join(f"{row}\n" for row in rows)),
        legend={letter: PIECE_NAMES[piece] for letter, piece in letters.items()} or None,
        currents=write_picture(draft.arrows, setup.board) if draft.arrows else None,
    )

"""A stage's own lesson: texts for the coach, each with the move that the hand shows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from game.content.faults import Flaw, quoted
from game.content.reader.fields import Model, Text, Translations, by_language, one_or_both
from game.rules.campaign import CampaignGame, Setup, Swap, Tap, parse_move
from game.rules.events import IllegalMoveError

MAX_LETTERS = 140
"""What the coach's bubble holds."""
MAX_STEPS = 20
CHECKED_SEEDS = 48
"""On how many `check` plays a lesson. Loading plays it on one, to stay quick."""


class LessonStep(NamedTuple):
    text: Mapping[str, str]
    """By language: "en" and "vi"."""
    move: Swap | Tap | None = None


def _fits_the_bubble(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise ValueError("the text is empty. Write one.")
    if len(line) > MAX_LETTERS:
        raise ValueError(f"the text has {len(line)} letters, and the limit is {MAX_LETTERS}. Shorten it.")
    return line


def _swap_or_tap(text: str) -> Swap | Tap:
    advice = 'Write a swap as "3,2>3,3" or a tap as "3,2", in quotes: row and column, from 0.'
    try:
        move = parse_move(text)
    except IllegalMoveError:
        raise ValueError(f"{quoted(text)} is not a move. {advice}") from None
    if not isinstance(move, Swap | Tap):
        raise ValueError(f"a lesson cannot use a booster or extra moves. {advice}")
    return move


_Line = Annotated[Text, AfterValidator(_fits_the_bubble)]


class LessonText(Translations):
    en: _Line = Field(default_factory=str, description="In English.")
    vi: _Line = Field(default_factory=str, description="In Vietnamese.")


class LessonStepFile(Model):
    text: LessonText | _Line = Field(description="One text, or one for each of en and vi.")
    move: Annotated[str, AfterValidator(lambda text: str(_swap_or_tap(text)))] | None = Field(
        default=None, description='A swap, "3,2>3,3", or a tap, "3,2". Only the last step may have none.'
    )


LessonFile = Annotated[tuple[LessonStepFile, ...], Field(max_length=MAX_STEPS)] | LessonText | _Line


def read_lesson(written: LessonFile | None) -> tuple[LessonStep, ...]:
    if not isinstance(written, tuple):
        return (LessonStep(by_language(written)),) if written else ()
    return tuple(
        LessonStep(by_language(step.text), _swap_or_tap(step.move) if step.move else None) for step in written
    )


def write_lesson(lesson: Sequence[LessonStep]) -> list[dict[str, object]]:
    return [{"text": one_or_both(text)} | ({"move": str(move)} if move else {}) for text, move in lesson]


def order_flaws(lesson: Sequence[LessonStep]) -> Iterator[Flaw]:
    for index, step in enumerate(lesson[:-1]):
        if step.move is None:
            cause = f"step {index + 1} of the lesson has no move, so the next would never be shown"
            yield Flaw(("lesson", index), cause, "Give it a `move:`, or make it the last.")


def move_flaws(lesson: Sequence[LessonStep], setup: Setup, seeds: Iterable[int]) -> Iterator[Flaw]:
    """The first scripted move that cannot be played on one of these seeds. The setup must be sound."""
    moves = [step.move for step in lesson if step.move]
    for seed in seeds if moves else ():
        game = CampaignGame(setup, seed, events=False)
        for index, move in enumerate(moves):
            if not game.is_legal(move):
                cause, advice = _why_illegal(game, move)
                yield Flaw(("lesson", index, "move"), f"the lesson's move {move} {cause}", advice)
                return
            game.play(move)


def sure_moves(setup: Setup, before: Sequence[LessonStep], seeds: Iterable[int]) -> list[Swap | Tap]:
    """What a step could script after those: the moves that are legal on all these seeds."""
    found: list[list[Swap | Tap]] = []
    for seed in seeds:
        game = CampaignGame(setup, seed, events=False)
        for move in (step.move for step in before):
            if not (move and game.is_legal(move)):
                return []
            game.play(move)
        found.append(game.legal_moves())
    return [move for move in next(iter(found), ()) if all(move in others for others in found)]


def _why_illegal(game: CampaignGame, move: Swap | Tap) -> tuple[str, str]:
    counting = "Rows and columns count from 0 in a move."
    board = game.setup.board
    if game.is_over:
        return f"comes after the game has ended, on seed {game.seed}", "Raise the goals or the moves."
    if any(cell.row >= len(board) or cell.column >= len(board[0]) for cell in move):
        return "is off the board", counting
    if isinstance(move, Tap) and not game.setup.grand_combos:
        return "is a tap, which needs grand_combos", "Set 'grand_combos' to true, or swap the special."
    if isinstance(move, Swap) and not move.first.is_beside(move.second):
        return "swaps cells that are apart", "Name two neighbours."
    cause = "taps no special" if isinstance(move, Tap) else "is not a legal swap"
    return f"{cause} on seed {game.seed}", f"{counting} Fix its tiles with 'legend' and 'refill'."

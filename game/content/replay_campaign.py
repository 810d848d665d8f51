"""The campaign's part of a replay.

The setup is written as in a stage file, but is checked only for what the rules need. A stage's checks may
grow stricter, and a game that was once played must still load.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from game.content.fields import Model
from game.content.replay_format import Format, ReplayFile, bad_move, in_braces
from game.content.stage_board import Flaw, Picture, draw
from game.content.stage_model import FoodName, Letter, PieceName
from game.rules.campaign import Booster, CampaignGame, Move, NoDealError, Outcome, Setup, parse_move
from game.rules.campaign.pieces import PIECE_NAMES
from game.rules.campaign.records import RULES_VERSION, record_of, setup_from_json
from game.rules.events import IllegalMoveError
from game.rules.record import Record

_OPTIONS = ("allow_initial_matches", "specials_clear_scooters", "festival_combos")
_LARGEST = 10**9


class CampaignSetup(Model):
    moves: int = Field(ge=1, le=_LARGEST)
    goals: dict[FoodName, Annotated[int, Field(ge=0, le=_LARGEST)]] = Field(default={})
    weights: dict[FoodName, Annotated[int, Field(ge=0, le=_LARGEST)]]
    board: str
    legend: dict[Letter, PieceName] = Field(default={})
    allow_initial_matches: bool = False
    specials_clear_scooters: bool = False
    festival_combos: bool = False
    refill: tuple[FoodName, ...] = ()


class CampaignReplay(ReplayFile):
    setup: CampaignSetup


def setup_lines(data: Mapping[str, Any]) -> Iterator[str]:
    setup = setup_from_json(data)
    picture, legend = draw(setup.board)
    yield f"moves: {setup.moves}"
    yield in_braces("goals", {PIECE_NAMES[food]: count for food, count in setup.goals.items()})
    yield in_braces("weights", {PIECE_NAMES[food]: n for food, n in setup.weights.items() if n > 0})
    yield "board: |"
    yield from (f"  {row}" for row in picture)
    if legend:
        yield in_braces("legend", {letter: PIECE_NAMES[piece] for letter, piece in legend.items()})
    yield from (f"{option}: true" for option in _OPTIONS if getattr(setup, option))
    if setup.refill:
        yield f"refill: [{', '.join(PIECE_NAMES[food] for food in setup.refill)}]"


def played(written: CampaignSetup, seed: int, moves: tuple[str, ...]) -> Record | list[Flaw]:
    picture = Picture(written.board)
    if flaws := [*picture.shape_flaws(), *picture.letter_flaws(written.legend)]:
        return [flaw._replace(keys=("setup", *flaw.keys)) for flaw in flaws]
    weights = {food: weight for food, weight in written.weights.items() if weight}
    if not weights:
        return [Flaw(("setup", "weights"), "no food has a weight above 0", "Export the game again.")]
    setup = Setup(
        board=picture.rows(written.legend),
        moves=written.moves,
        weights=weights,
        goals=written.goals,
        refill=written.refill,
        **{option: getattr(written, option) for option in _OPTIONS},
    )
    try:
        game = CampaignGame(setup, seed, events=False)
    except NoDealError:
        cause = "the board cannot be dealt with a possible move and no match"
        return [Flaw(("setup", "board"), cause, "Export the game again.")]
    for index, text in enumerate(moves):
        if fault := _play(game, text):
            return bad_move(index, text, *fault)
    return record_of(game)


def _play(game: CampaignGame, text: str) -> tuple[str, str] | None:
    """Plays a move, or says why it cannot and what to do."""
    try:
        move = parse_move(text)
    except IllegalMoveError:
        return "is not a move", "Write one a line: a swap as `- 3,2>3,3`, a booster as `- firecracker@3,2`."
    if game.outcome is not Outcome.PLAYING:
        return "comes after the end of the game", "Remove it and all below it."
    if not game.is_legal(move):
        return _why_illegal(move), "Check it, and that the seed, the setup and earlier moves are unchanged."
    game.play(move)
    return None


def _why_illegal(move: Move) -> str:
    if isinstance(move, Booster):
        return "puts a booster where there is no food"
    return "is not a legal swap there" if move.first.is_beside(move.second) else "swaps cells that are apart"


FORMAT = Format(RULES_VERSION, CampaignReplay, setup_lines, played)

"""Answers one campaign question for `resolve`, by playing it and reading the events."""

from collections import Counter
from typing import Annotated, Any

from game.content.campaign.setup_file import EQUAL_WEIGHTS, SETUP_JSON
from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.rules.campaign import CampaignGame, Cleared, Food, Swap
from game.rules.campaign.mirror import EventFollower
from game.rules.campaign.pieces import PIECE_NAMES
from game.rules.campaign.setup import MAX_SIDE
from game.rules.events import Fell, Shuffled
from game.rules.grid import EMPTY, VOID, Cell

_BOARD = board_of(MAX_SIDE, lambda value: value in (EMPTY, VOID, *PIECE_NAMES), "no campaign piece")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, Coordinates]


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    given = {key: value for key, value in data.items() if value is not None}
    setup = SETUP_JSON.validate_python({"goals": {}, **given, "moves": 1, "weights": EQUAL_WEIGHTS})
    game = CampaignGame(setup, seed=0, as_it_stands=True)
    swap = Swap(Cell(*question.move[0]), Cell(*question.move[1]))
    if not game.is_legal(swap):
        return {"legal": False}

    mirror = EventFollower(game.rows, game.tiles)
    collected: Counter[int] = Counter()
    drawn = 0
    for event in game.play(swap):
        if isinstance(event, Shuffled) or (isinstance(event, Fell) and "refill" not in given):
            break
        if isinstance(event, Fell):
            drawn += sum(fall.entry_row is not None for fall in event.falls)
            if drawn > len(setup.refill):
                raise ValueError(
                    f"refill: it has {len(setup.refill)} kinds, and the turn needs at least {drawn}"
                )
        if isinstance(event, Cleared):
            collected.update(tile.kind for tile in event.removed if tile.kind in tuple(Food))
        mirror.apply(event)
    return {"legal": True, "board": mirror.rows, "collected": dict(sorted(collected.items()))}

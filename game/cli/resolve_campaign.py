"""Answers one campaign question for `resolve`, by playing it and reading the events."""

from collections import Counter
from typing import Annotated, Any

from pydantic import BaseModel, Field

from game.cli.question import Numbers, Place, board_of
from game.rules.campaign import CampaignGame, Cleared, Food, Setup, Swap
from game.rules.campaign.mirror import Mirror
from game.rules.campaign.pieces import PIECE_NAMES
from game.rules.campaign.setup import MAX_SIDE
from game.rules.events import Fell, Shuffled
from game.rules.grid import EMPTY, VOID, Cell

_BOARD = board_of(MAX_SIDE, lambda value: value in (EMPTY, VOID, *PIECE_NAMES), "no campaign piece")


class _Question(BaseModel):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Place, Place]
    goals: dict[Food, Annotated[int, Field(ge=0)]] = {}
    refill: tuple[Food, ...] | None = None
    specials_clear_scooters: bool = False
    festival_combos: bool = False


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    setup = Setup(
        board=question.board,
        moves=1,
        weights=dict.fromkeys(Food, 1),
        goals={int(food): count for food, count in question.goals.items()},
        refill=question.refill or (),
        specials_clear_scooters=question.specials_clear_scooters,
        festival_combos=question.festival_combos,
    )
    game = CampaignGame(setup, seed=0, as_it_stands=True)
    swap = Swap(Cell(*question.move[0]), Cell(*question.move[1]))
    if not game.is_legal(swap):
        return {"legal": False}

    mirror = Mirror(game.rows, game.tiles)
    collected: Counter[int] = Counter()
    drawn = 0
    for event in game.play(swap):
        if isinstance(event, Shuffled) or (isinstance(event, Fell) and question.refill is None):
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

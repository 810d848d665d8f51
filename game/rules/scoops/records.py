"""Writes a round of Scoop Rush down, and plays it again."""

from collections.abc import Mapping
from typing import Any

from game.rules.record import Record
from game.rules.scoops.game import ScoopsGame
from game.rules.scoops.moves import parse_move
from game.rules.scoops.pieces import PAIRS, Flavour, Gift
from game.rules.scoops.setup import MAX_SIDE, MIN_SIDE, Setup, Shape

GAME = "scoops"
RULES_VERSION = 1
"""Goes up with any change that makes a seed and its moves play differently. Older versions must then stay."""

_PLAIN = (
    *("rows", "columns", "round_ms", "matches", "shortest_chain", "scoop_points", "streak_ms"),
    *("top_multiplier", "wave_lock_ms", "shuffle_lock_ms", "bar_points"),
)
_OPTIONAL = ("round_ms", "matches")


def record_of(game: ScoopsGame) -> Record:
    return Record(GAME, RULES_VERSION, setup_to_json(game.setup), game.seed, tuple(map(str, game.history)))


def restore(record: Record) -> ScoopsGame:
    """Raises ValueError if the record is not a game of these rules."""
    record.expect(GAME, RULES_VERSION)
    game = ScoopsGame(setup_from_json(record.setup), record.seed)
    for move in record.moves:
        game.play(parse_move(move))
    return game


def pair_name(pair: tuple[Gift, Gift]) -> str:
    return "_".join(gift.name.lower() for gift in pair)


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {
        **{name: getattr(setup, name) for name in _PLAIN},
        "flavours": {flavour.name.lower(): weight for flavour, weight in setup.flavours.items()},
        "gifts": {
            gift.name.lower(): {
                "chain": setup.gift_chains[gift],
                "weight": setup.bar_weights[gift],
                "clears": _shape_to_json(setup.gift_shapes[gift]),
            }
            for gift in Gift
        },
        "combinations": {
            pair_name(pair): [_shape_to_json(wave) for wave in setup.combinations[pair]] for pair in PAIRS
        },
    }


def setup_from_json(data: Mapping[str, Any]) -> Setup:
    try:
        gifts = {gift: data["gifts"][gift.name.lower()] for gift in Gift}
        setup = Setup(
            **{name: data[name] for name in _PLAIN},
            flavours={Flavour[name.upper()]: weight for name, weight in data["flavours"].items()},
            bar_weights={gift: entry["weight"] for gift, entry in gifts.items()},
            gift_chains={gift: entry["chain"] for gift, entry in gifts.items()},
            gift_shapes={gift: Shape(**entry["clears"]) for gift, entry in gifts.items()},
            combinations={
                pair: tuple(Shape(**wave) for wave in data["combinations"][pair_name(pair)]) for pair in PAIRS
            },
        )
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"this is not a setup of Scoop Rush: {error}") from error
    if not _is_sound(setup):
        raise ValueError("this setup of Scoop Rush cannot be played")
    return setup


def _is_sound(setup: Setup) -> bool:
    shapes = [*setup.gift_shapes.values(), *(wave for waves in setup.combinations.values() for wave in waves)]
    counts = [
        *(getattr(setup, name) for name in _PLAIN if name not in _OPTIONAL or getattr(setup, name)),
        *setup.flavours.values(),
        *setup.bar_weights.values(),
        *setup.gift_chains.values(),
        *(part for shape in shapes for part in vars(shape).values()),
    ]
    return (
        all(isinstance(count, int) and count >= 0 for count in counts)
        and all(MIN_SIDE <= side <= MAX_SIDE for side in (setup.rows, setup.columns))
        and all((setup.bar_points, setup.streak_ms, *setup.combinations.values()))
        and any(setup.flavours.values())
        and any(setup.bar_weights.values())
    )


def _shape_to_json(shape: Shape) -> dict[str, int]:
    return {part: value for part, value in vars(shape).items() if value}

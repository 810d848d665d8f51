"""The names that foods, specials and obstacles go by in stage files."""

from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from game.content.campaign.picture import SIGNS
from game.content.faults import UnknownWordError, closest, did_you_mean, quoted
from game.content.reader.fields import fold
from game.content.reader.shapes import loose
from game.rules.campaign.obstacles import GOALS, KIND_NAMES, LAYERS, PIECE_NAMES, PIECES
from game.rules.campaign.obstacles.hyacinth import HYACINTH
from game.rules.campaign.obstacles.steamer import STEAMER
from game.rules.campaign.obstacles.tree import TREE
from game.rules.campaign.pieces import SCOOTER, Food, Special

FOODS = tuple(food.value for food in Food)
SPECIALS = tuple(special.value for special in Special)
_GOALS = (*FOODS, *GOALS)
_PICTURES = {name: layer.yaml_key for name, layer in LAYERS.items()} | {"current": "currents"}
"""The key of each obstacle that has a picture of its own."""

ALIASES: dict[int, tuple[str, ...]] = {
    Food.CA_PHE_TRUNG: ("ca_phe", "egg_coffee", "coffee"),
    Food.GOI_CUON: ("spring_roll", "summer_roll"),
    Food.PHO: ("pho_bowl", "to_pho"),
    Food.RAU_MUONG: ("water_spinach", "morning_glory"),
    Special.ROW_POPPER: ("horizontal_popper", "horizontal_party_popper", "party_popper_horizontal"),
    Special.COLUMN_POPPER: ("vertical_popper", "vertical_party_popper", "party_popper_vertical"),
    Special.STICKY_RICE: ("sticky_rice_bomb", "xoi"),
    Special.DRAGON_FLY: ("chuon_chuon",),
    SCOOTER: ("xe_may",),
    STEAMER: ("steamer_1",),
    HYACINTH: ("water_hyacinth",),
    TREE: ("peach_tree",),
}

_PIECES = {name: piece for piece, first in KIND_NAMES.items() for name in (first, *ALIASES.get(piece, ()))}
_LOOSE_PIECES = {loose(name): piece for name, piece in _PIECES.items()}


def find_piece(name: str) -> int | None:
    return _LOOSE_PIECES.get(loose(name))


def piece_named(name: object, allowed: tuple[int, ...], what: str) -> int:
    """For validators. `what` names the allowed pieces in a message: "a food"."""
    if not isinstance(name, str):
        raise UnknownWordError(f"the name of {what} is needed", lambda: _suggest("", allowed))
    piece = find_piece(name)
    if piece is not None and piece in allowed:
        return piece
    if piece == SCOOTER:
        raise ValueError(f"a scooter is not {what}. Draw scooters on the board as S: every one must go.")
    if piece is not None and allowed == _GOALS and piece in PIECES and PIECES[piece].goal in GOALS:
        raise ValueError(f"{quoted(name)} is not a goal. Use {KIND_NAMES[PIECES[piece].goal]}.")
    if piece is not None and SCOOTER in allowed and piece in GOALS and GOALS[piece].is_endless:
        raise ValueError(f"{quoted(name)} is a goal, and not a tile. Use {GOALS[piece].name}.")
    if SCOOTER in allowed and (key := _PICTURES.get(loose(name).rstrip("s0123456789"))):
        raise ValueError(
            f"{quoted(name)} is not drawn on the board. Give it a picture of its own, `{key}: |`."
        )
    if fold(name) in ("popper", "party_popper") and Special.ROW_POPPER in allowed:
        raise ValueError(f"{quoted(name)} could be either popper. Use row_popper or column_popper.")
    raise UnknownWordError(f"{quoted(name)} is not {what}", lambda: _suggest(name, allowed))


def _suggest(name: str, allowed: tuple[int, ...]) -> str:
    close = closest(fold(name), _PIECES)
    guess = KIND_NAMES[_PIECES[close]] if close and _PIECES[close] in allowed else ""
    return did_you_mean(guess, (KIND_NAMES[piece] for piece in allowed))


def _named(allowed: tuple[int, ...], what: str) -> BeforeValidator:
    return BeforeValidator(partial(piece_named, allowed=allowed, what=what))


def _offered(allowed: tuple[int, ...]) -> WithJsonSchema:
    """Editors offer these names, yet must let the other spellings pass."""
    names: dict[str, Any] = {"type": "string", "examples": [KIND_NAMES[piece] for piece in allowed]}
    return WithJsonSchema(names)


def _letter(text: str) -> str:
    letter = text.upper()
    if len(text) != 1 or len(letter) != 1 or text in " #" or not text.isprintable():
        raise ValueError(f"{quoted(text)} is not a single letter. Use one letter for each tile.")
    if letter in SIGNS:
        raise ValueError(f"{quoted(text)} already has a meaning on every board. Choose another letter.")
    return letter


FoodName = Annotated[int, _named(FOODS, "a food"), _offered(FOODS)]
GoalName = Annotated[int, _named(_GOALS, "a food or an obstacle"), _offered(_GOALS)]
TileName = Annotated[int, _named(FOODS + SPECIALS, "a food or a special"), _offered(FOODS)]
PieceName = Annotated[int, _named(tuple(PIECE_NAMES), "a tile"), _offered(tuple(PIECE_NAMES))]
Letter = Annotated[str, AfterValidator(_letter)]

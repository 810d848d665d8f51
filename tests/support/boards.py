"""Campaign boards drawn as text.

    1 to 6  a food          H  row Popper       F  Firecracker      S  a scooter    _  a hole
    .       any other food  V  column Popper    D  Dragon Fly       #  a void
                            R  Sticky Rice

Rows are lines, or are parted by `/`. The dots become foods 4 to 6, laid so that they match nothing.
"""

from random import Random

from game.rules.campaign import (
    SCOOTER,
    CampaignGame,
    Cleared,
    NoDealError,
    Outcome,
    Setup,
    Special,
    parse_move,
)
from game.rules.campaign.dealing import can_deal
from game.rules.campaign.mirror import Mirror
from game.rules.grid import EMPTY, VOID

PIECES = {
    **{str(food): food for food in range(1, 7)},
    "H": Special.ROW_POPPER.value,
    "V": Special.COLUMN_POPPER.value,
    "R": Special.STICKY_RICE.value,
    "F": Special.FIRECRACKER.value,
    "D": Special.DRAGON_FLY.value,
    "S": SCOOTER,
    "#": VOID,
    "_": EMPTY,
}
SIGNS = {piece: sign for sign, piece in PIECES.items()}
ALL_FOODS = dict.fromkeys(range(1, 7), 1)


def signs(picture):
    lines = ("".join(line.split()) for line in picture.replace("/", "\n").splitlines())
    return [line for line in lines if line]


def tidy(picture):
    """A picture in the form that `drawn` gives."""
    return "\n".join(" ".join(line) for line in signs(picture))


def board(picture):
    return tuple(
        tuple(4 + (row + column) % 3 if sign == "." else PIECES[sign] for column, sign in enumerate(line))
        for row, line in enumerate(signs(picture))
    )


def drawn(rows, dots=()):
    """The foods in `dots` are drawn as dots."""
    return "\n".join(" ".join("." if piece in dots else SIGNS[piece] for piece in row) for row in rows)


def setup_of(picture, *, moves=20, goals=None, weights=ALL_FOODS, **options):
    return Setup(board(picture), moves, weights, {6: 999} if goals is None else goals, **options)


def open_setup(height=8, width=7, **settings):
    """A full rectangle, dealt at random."""
    return setup_of("/".join(["_" * width] * height), **settings)


def position(picture, *, seed=0, **settings):
    """A game that stands exactly as drawn."""
    return CampaignGame(setup_of(picture, **settings), seed, as_it_stands=True)


def play(game, move):
    return game.play(parse_move(move))


def passes(events):
    return [event for event in events if isinstance(event, Cleared)]


def first_pass(picture, move, **settings):
    return passes(play(position(picture, **settings), move))[0]


def after_pass(picture, move, number=1, **settings):
    """The picture once a pass has cleared, before anything falls. It has dots if the first had."""
    game = position(picture, **settings)
    mirror = Mirror(game.rows, game.tiles)
    for event in play(game, move):
        mirror.apply(event)
        if isinstance(event, Cleared) and event.number == number:
            return drawn(mirror.rows, dots=(4, 5, 6) if "." in picture else ())
    raise AssertionError(f"the turn has no pass {number}")


def random_setup(seed):
    """Any shape up to 12×12 that can be dealt, with 3 to 6 foods and any options."""
    chance = Random(seed)
    for _ in range(100):
        height, width = chance.randint(1, 12), chance.randint(1, 12)
        foods = chance.sample(range(1, 7), chance.randint(3, 6))
        pieces = (EMPTY, VOID, SCOOTER, *Special, foods[0])
        odds = (100, chance.choice((0, 15, 60)), chance.choice((0, 10)), *[chance.choice((0, 2))] * 6)
        setup = Setup(
            board=tuple(tuple(map(int, chance.choices(pieces, odds, k=width))) for _ in range(height)),
            moves=chance.randint(1, 14),
            weights={food: chance.randint(1, 20) for food in foods},
            goals={food: chance.randint(1, 90) for food in foods[: chance.randint(1, 3)]},
            specials_clear_scooters=chance.random() < 0.3,
            festival_combos=chance.random() < 0.3,
            refill=tuple(chance.choices(foods, k=chance.choice((0, 0, 9)))),
        )
        if can_deal(setup):
            return setup
    raise NoDealError


def random_move(game, chance, boosters=0.15):
    """A legal move: a swap either way round, or now and then a booster."""
    foods = [tile.cell for tile in game.tiles if tile.kind in ALL_FOODS]
    if foods and chance.random() < boosters:
        row, column = chance.choice(foods)
        return parse_move(f"{chance.choice(list(Special)).name}@{row},{column}")
    swap = chance.choice(game.legal_swaps())
    return swap if chance.random() < 0.5 else swap._make(reversed(swap))


def played_out(setup, seed, boosters=0.15):
    game, chance = CampaignGame(setup, seed), Random(seed)
    while game.outcome is Outcome.PLAYING:
        game.play(random_move(game, chance, boosters))
    return game

"""Campaign boards drawn as text.

    1 to 6  a food          H  row Popper       F  Firecracker      S  a scooter    _  a hole
    .       any other food  V  column Popper    D  Dragon Fly       #  a void
    a b c   steamers of 1,  R  Sticky Rice      Y  hyacinth         T  a tree
            2 and 3 layers                      N  a coconut        I  a tiffin

Rows are lines, or are parted by `/`. The dots become foods 4 to 6, laid so that they match nothing.
`lamps`, `wraps` and `currents` are pictures as in a stage file.
"""

from dataclasses import replace
from random import Random

from game.content.campaign.overlays import read_overlays
from game.rules.campaign import (
    ALL,
    KIND_NAMES,
    SCOOTER,
    CampaignGame,
    Cleared,
    NoDealError,
    Outcome,
    Setup,
    Special,
    Tap,
    parse_move,
)
from game.rules.campaign.dealing import can_deal
from game.rules.grid import EMPTY, VOID, cells_of
from tests.support.event_follower import EventFollower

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
    "a": -11,
    "b": -12,
    "c": -13,
    "Y": -20,
    "T": -30,
    "N": -40,
    "I": -50,
}
KINDS = {name: kind for kind, name in KIND_NAMES.items()}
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
    """`goals` may name an obstacle."""
    rows = board(picture)
    pictures = {
        key: options.pop(key).replace("/", "\n") for key in {"lamps", "wraps", "currents"} & {*options}
    }
    layers, currents, flaws = read_overlays(pictures, rows)
    assert not flaws
    goals = {6: 999} if goals is None else {KINDS.get(kind, kind): count for kind, count in goals.items()}
    return Setup(rows, moves, weights, goals, layers=layers, currents=currents, **options)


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
    mirror = EventFollower(game.rows, game.tiles)
    for event in play(game, move):
        mirror.apply(event)
        if isinstance(event, Cleared) and event.number == number:
            return drawn(mirror.rows, dots=(4, 5, 6) if "." in picture else ())
    raise AssertionError(f"the turn has no pass {number}")


def random_setup(seed):
    """Any shape up to 12×12 that can be dealt, with 3 to 6 foods and any options."""
    rng = Random(seed)
    for _ in range(100):
        height, width = rng.randint(1, 12), rng.randint(1, 12)
        foods = rng.sample(range(1, 7), rng.randint(3, 6))
        pieces = (EMPTY, VOID, SCOOTER, *Special, foods[0])
        odds = (100, rng.choice((0, 15, 60)), rng.choice((0, 10)), *[rng.choice((0, 2))] * 6)
        setup = Setup(
            board=tuple(tuple(map(int, rng.choices(pieces, odds, k=width))) for _ in range(height)),
            moves=rng.randint(1, 14),
            weights={food: rng.randint(1, 20) for food in foods},
            goals={food: rng.randint(1, 90) for food in foods[: rng.randint(1, 3)]},
            specials_clear_scooters=rng.random() < 0.3,
            festival_combos=rng.random() < 0.3,
            refill=tuple(rng.choices(foods, k=rng.choice((0, 0, 9)))),
        )
        if can_deal(setup):
            return setup
    raise NoDealError


def random_obstacle_setup(seed):
    """As `random_setup`, with some of every obstacle and goals for them. One in three is cramped."""
    rng = Random(seed)
    for _ in range(100):
        most = rng.choice((4, 8, 12))
        height, width = rng.randint(2, most), rng.randint(3, most)
        foods = rng.sample(range(1, 7), rng.randint(3, 6))
        stock = [PIECES[sign] for sign in "_" * 45 + "#SabcYYTNNIIHVRFD"]
        rows = tuple(tuple(rng.choices(stock, k=width)) for _ in range(height))
        lamps = tuple(tuple(rng.randint(0, 2) * (p not in (VOID, PIECES["T"])) for p in row) for row in rows)
        wraps = tuple(tuple(int(piece == EMPTY and rng.random() < 0.2) for piece in row) for row in rows)
        loose = {at for at, piece in cells_of(rows) if SIGNS[piece] in "_NIHVRFD" and not wraps[at[0]][at[1]]}
        goals = {foods[0]: 500, KINDS["envelope"]: 5}
        goals |= {KINDS[n]: rng.choice((2, ALL)) for n in ("lamp", "steamer", "wrap", "hyacinth", "tiffin")}
        setup = Setup(
            board=rows,
            moves=rng.randint(6, 14),
            weights={food: rng.randint(1, 4) for food in foods},
            goals=goals,
            grand_combos=rng.random() < 0.6,
            festival_combos=rng.random() < 0.3,
            specials_clear_scooters=rng.random() < 0.3,
            layers={name: grid for name, grid in (("wrap", wraps), ("lamp", lamps)) if any(map(any, grid))},
        )
        setup = replace(setup, currents=_random_lanes(rng, loose))
        if can_deal(setup):
            return setup
    raise NoDealError


def _random_lanes(rng, cells):
    """Each starts along a row, and may bend downwards."""
    lanes = []
    for start in rng.sample(sorted(cells), min(len(cells), rng.randint(0, 3))):
        lane = [start]
        while (onward := lane[-1].step(*rng.choice(((0, 1), (0, 1), (1, 0))))) in cells:
            lane.append(onward)
        if len(lane) > 1 and start in cells:
            lanes.append(tuple(lane))
            cells = cells - {cell.step(*side) for cell in lane for side in ((0, 0), (0, 1), (1, 0))}
            cells -= {cell.step(*side) for cell in lane for side in ((0, -1), (-1, 0))}
    return tuple(sorted(lanes))


def random_move(game, rng, boosters=0.15):
    """A legal move: a swap either way round, a tap, or now and then a booster."""
    foods = [tile.cell for tile in game.tiles if tile.kind in ALL_FOODS and game.can_move(tile.cell)]
    if foods and rng.random() < boosters:
        row, column = rng.choice(foods)
        return parse_move(f"{rng.choice(list(Special)).name}@{row},{column}")
    move = rng.choice(game.legal_moves())
    return move if rng.random() < 0.5 or isinstance(move, Tap) else move._make(reversed(move))


def played_out(setup, seed, boosters=0.15):
    game, rng = CampaignGame(setup, seed), Random(seed)
    while game.outcome is Outcome.PLAYING:
        game.play(random_move(game, rng, boosters))
    return game

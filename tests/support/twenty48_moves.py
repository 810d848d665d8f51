"""Plays 2048 through real input."""

from game.profile.stalls import StallProfile
from game.rules.twenty48 import Setup, Twenty48Game
from game.rules.twenty48.records import record_of

_LIKED = ("left", "down", "right", "up")


def open_on(player, *rows, seed=1, **setup):
    """Opens the stall on a saved game with this board."""
    game = Twenty48Game(Setup(tuple(map(tuple, rows)), starting_tiles=0, **setup), seed)
    about = {"choices": {"level": f"{len(rows)}x{len(rows)}"}, "id": f"posed {seed}"}
    StallProfile(player.context.store, "2048").save(record_of(game), about)
    return player.show("2048")


def make_a_move(player):
    """One legal slide. At the end of a game, it first keeps going or starts again."""
    while not (legal := player.screen.game.legal_slides()):
        player.wait_until(lambda: player.top is not player.screen, step=0.05)
        player.click("keep_going" if player.top.won else "again")
    player.act(min(legal, key=_LIKED.index))


def heaviest_moment(player):
    """Eighteen glowing pairs merge at once on the 6×6 board, and win."""
    open_on(player, *[(1024, 1024, 512, 512, 256, 256)] * 6)
    player.act("left")

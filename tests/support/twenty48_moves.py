"""Plays 2048 through real input."""

from pathlib import Path

from game.profile.store import SavedGame
from game.rules.twenty48 import Setup, Twenty48Game
from tests.support.records import record_of

FIXTURES = Path(__file__).parents[1] / "fixtures" / "2048"
_LIKED = ("left", "down", "right", "up")


def open_on(player, *rows, seed=1, **setup):
    """Opens the stall on a saved game with this board."""
    game = Twenty48Game(Setup(tuple(map(tuple, rows)), starting_tiles=0, **setup), seed)
    about = {"choices": {"level": f"{len(rows)}x{len(rows)}"}, "id": f"posed {seed}"}
    player.context.store.save_game("2048", SavedGame(record_of(game), about))
    return player.show("2048")


def make_a_move(player):
    """One legal slide. Once the game has ended, Confirm brings up its overlay."""
    legal = player.screen.game.legal_slides()
    player.act(min(legal, key=_LIKED.index) if legal else "confirm")


def assert_scene_is_the_rules(screen):
    assert screen.board.tiles == set(screen.game.tiles)
    assert all(view.place == view.cell for view in screen.board.views.values())
    assert all(view.scale == view.opacity == 1 for view in screen.board.views.values())
    assert screen.label("score").text == str(screen.game.score)


def heaviest_moment(player):
    """Eighteen glowing pairs merge at once on the 6×6 board, and win."""
    open_on(player, *[(1024, 1024, 512, 512, 256, 256)] * 6)
    return lambda: player.act("left")

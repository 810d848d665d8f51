"""Plays Scoop Rush through real input."""

from game.rules.scoops import ScoopsGame
from game.session.launch import Launch
from tests.support.scoops_rounds import good_path, path, rows_with


def wait_for_the_lock(player):
    screen = player.screen
    player.wait_until(lambda: screen.game.is_over or screen.session.now >= screen.game.locked_until)


def make_a_move(player):
    """Does nothing if the round is over, covered or a replay."""
    screen = player.screen
    if (
        player.top is not screen
        or player.router.leaving
        or not screen.session.is_interactive
        or screen.director.away
    ):
        return
    player.mouse(down=False)
    if screen.board.chain:
        player.act("back")
    wait_for_the_lock(player)
    if screen.game.is_over:
        return
    if screen.game.slot:
        player.click(screen.slot)
        return
    cells = good_path(screen.game)
    matches = screen.game.matches
    player.drag(*cells)
    if screen.game.matches == matches:
        player.click(cells[-1])  # The first tap only selected a gift.


def pose(player, pieces, seed=1):
    """Opens a round on a drawn board. Its save restores another, so nothing may be read back from it."""
    screen = player.show("scoops", launch=Launch(level="classic", seed=seed))
    screen.session.game = ScoopsGame(screen.game.setup, seed, board=rows_with(pieces))
    screen.rebuild()
    return screen


def heaviest_moment(player):
    """Two Full Clears: the whole board bursts and falls, twice."""
    pose(player, {(4, 1): "F", (4, 2): "F"})
    player.wait(0.3)  # Rebuilding the screen preloads its effects again.
    first, second = path((4, 1), (4, 2))
    player.move_to(first)
    player.mouse(down=True)
    player.move_to(second)
    return lambda: player.mouse(down=False)


def assert_scene_is_the_rules(screen):
    game = screen.game
    assert screen.board.tiles == set(game.tiles)
    assert (screen.score.value, screen.bar.points) == (game.score, game.bar)
    assert screen.slot.gift == game.slot or not screen.director.is_idle

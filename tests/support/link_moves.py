"""Plays Lantern Link through real input."""

from game.rules.link import Outcome
from game.session.launch import Launch


def start(player, level="easy", seed=1, **choices):
    return player.show("link", launch=Launch(level=level, seed=seed, choices=choices))


def make_a_move(player):
    screen = player.screen
    if screen.game.outcome is not Outcome.PLAYING:
        return
    if screen.board.picked:
        player.click(screen.board.picked)
    player.click(*screen.board.orientation.cells(next(screen.game.pairs())))


def heaviest_moment(player):
    """On `hard`, a link is still drawing itself as all the other tiles take off."""
    start(player, "hard", tiles="fall")
    make_a_move(player)
    return lambda: player.act("special")


def assert_scene_is_the_rules(screen):
    game, board = screen.game, screen.board
    tiles, convert = board.orientation.tiles(game.tiles), board.orientation.cells
    assert board.tiles == set(tiles)
    assert {cell: view.id for cell, view in board.at.items()} == {tile.cell: tile.id for tile in tiles}
    assert board.picked is None or board.picked in board.at
    assert not board.hinted or game.path(*convert(board.hinted))
    assert screen.hud.score.value == game.score
    assert screen.label("hints").text == str(game.hints_left)
    assert screen.label("pairs").text == str(game.pairs_left)


def blocked_pair(game):
    """Two tiles of one kind that do not connect."""
    return next(
        (first.cell, second.cell)
        for first in game.tiles
        for second in game.tiles
        if first.id < second.id and first.kind == second.kind and not game.path(first.cell, second.cell)
    )

"""Plays Clear the Tray through real input."""

from game.rules.grid import Cell
from game.rules.tray import Drop
from game.session.launch import Launch


def open_tray(player, level="small", seed=7, **choices):
    return player.show("tray", launch=Launch(level=level, seed=seed, choices=choices))


def play(player, move, device="mouse"):
    """A swap or a drop. It does not wait for the animation."""
    if isinstance(move, Drop):
        rack = player.screen.rack
        if rack.picked != move.kind:
            player.choose(rack.slots[move.kind], device)
        player.choose(Cell(0, move.column), device)
    else:
        for cell in move:
            player.choose(cell, device)


def make_a_move(player):
    """A swap if there is one, else a drop, else an undo."""
    screen = player.screen
    player.settle()
    if player.top is screen and (screen.picker.selected or screen.rack.picked):
        player.act("back")
    moves = [] if screen.game.is_over else screen.game.legal_swaps() or screen.game.position.drops()
    if moves and player.top is screen:
        play(player, moves[len(screen.game.history) % len(moves)])
    else:
        player.act("undo")


def assert_scene_is_the_rules(screen):
    """The tray, the counts, the purse and, once no spare is in flight, the rack."""
    position = screen.game.position
    assert screen.board.tiles == set(screen.game.tiles)
    assert (screen.hud.left.value, screen.hud.purse.value) == (position.left, screen.session.wallet.coins)
    for kind, chip in screen.hud.chips.items():
        assert chip.count == position.cells.count(kind)
        assert chip.warning.shown == (chip.count in (1, 2))
        if screen.director.is_idle and not screen.game.is_over:
            assert screen.rack.slots[kind].count == position.spares.count(kind)


def heaviest_moment(player):
    """Starts over with a nearly empty feast: some sixty tiles come back at once."""
    screen = open_tray(player, "feast")
    for swap in screen.game.deal.solution[:-1]:
        screen.play(swap)
        screen.director.finish()
    player.move_to("restart")
    player.mouse(down=True)
    return lambda: player.mouse(down=False)

"""After a win, spare moves become specials and fire. It decides nothing: the game is over."""

from itertools import cycle

from game.rules.campaign.passes import every_special_pass
from game.rules.campaign.pieces import Special
from game.rules.campaign.turn import TurnRunner

_SPECIALS = (Special.ROW_POPPER, Special.COLUMN_POPPER, Special.FIRECRACKER)


def play_finale(runner: TurnRunner, count: int) -> None:
    position, grid = runner.position, runner.position.grid
    foods = grid.indices(grid.any_kind(position.board.planes() & grid.kind_bits) & ~position.fixed)
    runner.rng.shuffle(foods)
    for index, special in zip(foods[:count], cycle(_SPECIALS)):
        runner.place(index, special)
    if plan := every_special_pass(position):
        runner.clear_and_fall(plan)

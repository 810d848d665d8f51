"""What gifts clear, and which others they set off."""

from collections.abc import Collection, Mapping

from game.rules.grid import Cell
from game.rules.scoops.chains import Pieces
from game.rules.scoops.events import Blast
from game.rules.scoops.pieces import Gift, is_gift
from game.rules.scoops.setup import Shape


def blast_of(pieces: Pieces, gifts: tuple[Gift, ...], centre: Cell, shape: Shape) -> Blast:
    return Blast(gifts, centre, shape, tuple(cell for cell in pieces if shape.covers(centre, cell)))


def chain_reaction(
    pieces: Pieces, first: Blast, shapes: Mapping[Gift, Shape], spent: Collection[Cell]
) -> tuple[Blast, ...]:
    """`first`, and the blast of every gift that is caught. The gifts in `spent` have fired already."""
    blasts, fired = [first], set(spent)
    for blast in blasts:  # It grows as gifts are caught.
        for cell in blast.area:
            if is_gift(pieces[cell]) and cell not in fired:
                fired.add(cell)
                gift = Gift(pieces[cell])
                blasts.append(blast_of(pieces, (gift,), cell, shapes[gift]))
    return tuple(blasts)

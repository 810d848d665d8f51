"""What two swapped specials hit together, in the order that they hit it."""

from game.rules.board import first_index
from game.rules.campaign.blasts import Aim, Strike, covered_by
from game.rules.campaign.events import Combination
from game.rules.campaign.pieces import POPPERS, Special

# In a combination the one that comes first here acts first.
_LEADS = (Special.DRAGON_FLY, Special.STICKY_RICE, Special.FIRECRACKER, *POPPERS)
_LEAD = {special.value: rank for rank, special in enumerate(_LEADS)}
_SWARM = 3


def combine(aim: Aim, first: int, second: int, *, festival: bool) -> list[Strike]:
    cells = aim.cells
    lead, other = _lead_first(aim, first, second)
    if cells[lead] == Special.FIRECRACKER:
        partner = Special(cells[other])
        if partner == Special.FIRECRACKER:
            return [Strike(partner, first, aim.area(partner, first, reach=2 if festival else 1))]
        if festival:
            return [Strike(partner, other, aim.area(partner, other, reach=1))]
        return [aim.strike(lead, aim.wanted, 0)]
    if cells[lead] == cells[other] == Special.STICKY_RICE:
        return [Strike(Special.STICKY_RICE, lead, aim.foods)]

    closing = aim.strike(other, aim.wanted, 0)
    if cells[other] == Special.DRAGON_FLY:
        return [closing._replace(source=lead), aim.strike(other, aim.wanted, closing.area)]
    opening = aim.strike(lead, aim.wanted, 0 if cells[other] == Special.STICKY_RICE else closing.area)
    column_first = cells[lead] != cells[other] and cells[lead] in POPPERS and abs(first - second) == 1
    return [closing, opening] if column_first else [opening, closing]


def combine_grandly(aim: Aim, first: int, second: int) -> tuple[Combination, list[Strike]]:
    """The pairs of a stage with `grand_combos`. They are centred on the cell that was picked second."""
    lead, other = _lead_first(aim, first, second)
    match Special(aim.cells[lead]), Special(aim.cells[other]):
        case Special.STICKY_RICE, Special.STICKY_RICE:
            return Combination.FULL_BOARD, [Strike(Special.STICKY_RICE, lead, aim.filled)]
        case Special.STICKY_RICE, partner:
            return Combination.CONVERSION, _convert(aim, lead, partner)
        case partner, Special.STICKY_RICE:
            return Combination.CONVERSION, _convert(aim, other, partner)
        case Special.DRAGON_FLY, Special.DRAGON_FLY:
            return Combination.SWARM, _swarm(aim, lead, other)
        case Special.DRAGON_FLY, partner:
            flight = aim.strike(lead, aim.wanted, 0)
            centre = first_index(flight.area) if flight.area else second
            drop = aim.strike(centre, aim.wanted, 0, partner)._replace(source=other, centre=centre)
            return Combination.AIRLIFT, [flight._replace(centre=centre), drop]
        case Special.FIRECRACKER, Special.FIRECRACKER:
            area = aim.area(Special.FIRECRACKER, second, reach=2)
            return Combination.BIG_BANG, [Strike(Special.FIRECRACKER, second, area)]
        case Special.FIRECRACKER, _:
            return Combination.BARRAGE, _cross(aim, second, reach=1)
        case _:
            return Combination.CROSS, _cross(aim, second, reach=0)


def _lead_first(aim: Aim, first: int, second: int) -> tuple[int, int]:
    return (first, second) if _LEAD[aim.cells[first]] < _LEAD[aim.cells[second]] else (second, first)


def _cross(aim: Aim, centre: int, *, reach: int) -> list[Strike]:
    return [Strike(popper, centre, aim.area(popper, centre, reach=reach)) for popper in POPPERS]


def _swarm(aim: Aim, lead: int, other: int) -> list[Strike]:
    strikes: list[Strike] = []
    for number in range(_SWARM):
        strikes.append(aim.strike(other if number % 2 else lead, aim.wanted, covered_by(strikes)))
    return strikes


def _convert(aim: Aim, rice: int, partner: Special) -> list[Strike]:
    """Every tile of the wanted food clears, and each one that is not shielded fires as `partner`."""
    strikes = [aim.strike(rice, aim.wanted, 0)]
    for number, index in enumerate(aim.grid.indices(strikes[0].area & ~aim.shielded)):
        special = POPPERS[number % 2] if partner in POPPERS else partner
        strikes.append(aim.strike(index, aim.wanted, covered_by(strikes), special))
    return strikes

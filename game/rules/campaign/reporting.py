"""Turns a pass's masks into an event."""

from game.rules.board import Grid
from game.rules.campaign.events import Blast, Cleared, Made
from game.rules.campaign.passes import Pass
from game.rules.identities import Identities


def report_pass(grid: Grid, identities: Identities, number: int, plan: Pass) -> Cleared:
    """Call this before the pass is applied to the board."""
    unclaimed = plan.cleared & ~plan.matched & ~plan.spent
    blasts = []
    for effect, source, area in plan.strikes:
        blasts.append(
            Blast(effect, identities.tile(source), grid.cells_in(area), identities.tiles(area & unclaimed))
        )
        unclaimed &= ~area
    made = []
    for special, index, pattern in plan.made:
        replaced = identities.tile(index)
        made.append(Made(identities.renew(index, special), replaced, grid.cells_in(pattern)))
    return Cleared(
        number=number,
        matched=identities.tiles(plan.matched),
        made=tuple(made),
        spent=identities.tiles(plan.spent),
        blasts=tuple(blasts),
        scooters=identities.tiles(plan.scooters),
    )

"""The look of each special going off. Each says when it reaches a cell, and decides nothing."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from game.flow.beats import between, shake, sound
from game.rules.campaign import Blast, Special
from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.effects import Beam, Place, Shockwave, Starburst, throw
from game.scene.render.lighting import Colour
from game.scene.timeline import Timeline
from game.screens.campaign.actors import DragonFly, Rocket

Arrival = Callable[[Cell], float]
_FIRE = (1.0, 0.5, 0.14, 1.0)
_GOLD = (1.0, 0.8, 0.3, 1.0)
_FAINT_GOLD = (1.0, 0.72, 0.25, 0.55)
_AFTERGLOW = 0.3


@dataclass
class BlastAnimation:
    """One blast, and the stretch of a timeline that is given to it."""

    board: BoardView
    timeline: Timeline
    blast: Blast
    start: float
    seconds: float
    swapped: Collection[Cell]

    @property
    def origin(self) -> Cell:
        return self.blast.source.cell

    @property
    def colour(self) -> Colour:
        return self.board.kit.pieces.pieces[self.blast.effect.name.lower()].colour

    def at(self, share: float) -> float:
        return self.start + share * self.seconds

    def spray(self, name: str, place: Place, start: float, density: float = 1) -> None:
        sprays = self.board.kit.pieces.sprays[name]
        throw(self.timeline, self.board.above, place, sprays, start, density=density)

    def flare(self, place: Place, colour: Colour, radius: float, strength: float) -> None:
        self.timeline.cue(
            self.start, partial(self.board.flare, place, colour, radius, strength), decorative=True
        )


def popper(staging: BlastAnimation) -> Arrival:
    """It splits, and its halves race to both ends of the line in a stream of confetti."""
    board, origin, timeline = staging.board, staging.origin, staging.timeline
    across = staging.blast.effect is Special.ROW_POPPER
    along, length = (1, board.columns) if across else (0, board.rows)
    reach = max(origin[along], length - 1 - origin[along]) + 1

    def place(line: int, position: float) -> Place:
        return (line, position) if across else (position, line)

    def arrival(cell: Cell) -> float:
        return staging.at(abs(cell[along] - origin[along]) / reach)

    for line in {cell[1 - along] for cell in staging.blast.area}:
        for edge in (-0.8, length - 0.2):
            start, end = place(line, origin[along]), place(line, edge)
            seconds = staging.seconds * abs(edge - origin[along]) / reach
            arrives = seconds / (seconds + _AFTERGLOW)
            beam = partial(Beam, board.above, start, end, staging.colour, 1.15, arrives)
            timeline.effect(beam, staging.start, seconds + _AFTERGLOW)
            rocket = partial(Rocket, board, staging.blast.effect.name.lower(), start, end)
            timeline.effect(rocket, staging.start, seconds)
    for cell in staging.blast.area:
        staging.spray("confetti", cell, arrival(cell), density=min(1, 8 / len(staging.blast.area)))
    sound(timeline, board, "popper", staging.start)
    shake(timeline, board, staging.start, 0.04)
    staging.flare(origin, staging.colour, 4, 0.6)
    return arrival


def firecracker(staging: BlastAnimation) -> Arrival:
    """A fireball, red paper everywhere, and a thump that shakes the board."""
    board, origin = staging.board, staging.origin
    radius = max(math.dist(origin, cell) for cell in staging.blast.area) + 1.1
    wave = partial(Shockwave, board.above, origin, _FIRE, radius, fire=1)
    staging.timeline.effect(partial(Starburst, board.above, origin, _GOLD, radius * 1.1), staging.start, 0.35)
    staging.timeline.effect(wave, staging.start, staging.seconds + _AFTERGLOW)
    staging.spray("explosion", origin, staging.start)
    sound(staging.timeline, board, "firecracker", staging.start)
    shake(staging.timeline, board, staging.start, 0.13, 0.4)
    staging.flare(origin, _FIRE, radius + 1.5, 1)
    return lambda cell: staging.at(0.5 * math.dist(origin, cell) / radius)


def sticky_rice(staging: BlastAnimation) -> Arrival:
    """Sticky strands reach out to every tile of a kind, nearest first, and pull them apart."""
    board, origin = staging.board, staging.origin
    cells = sorted(staging.blast.area, key=lambda cell: math.dist(origin, cell))
    turns = {cell: place / len(cells) for place, cell in enumerate(cells)}
    for cell in cells:
        view = board.view_at(cell)
        waves = 1 + math.dist(origin, cell) / 2
        strand = partial(
            Beam, board.above, origin, cell, view.look.colour if view else _GOLD, 0.8, 0.35, waves
        )
        staging.timeline.effect(strand, staging.at(0.35 * turns[cell]), 0.85 * staging.seconds)
    halo = partial(Starburst, board.above, origin, staging.colour, 1.8)
    staging.timeline.effect(halo, staging.start, staging.seconds + _AFTERGLOW / 2)
    staging.spray("rice", origin, staging.at(0.5))
    sound(staging.timeline, board, "sticky_rice", staging.start)
    for step, share in enumerate((0.55, 0.75, 0.95)):
        sound(staging.timeline, board, "match", staging.at(share), step)
    shake(staging.timeline, board, staging.at(0.55), 0.05)
    staging.flare(origin, _GOLD, 4, 0.7)
    return lambda cell: staging.at(0.55 + 0.4 * turns.get(cell, 1))


def rice_duo(staging: BlastAnimation) -> Arrival:
    """A gong, and golden rings that sweep the whole board."""
    board = staging.board
    first, second = staging.swapped
    centre = between(first, second, 0.5)
    radius = max(math.dist(centre, cell) for cell in board.cells) + 1
    staging.timeline.effect(
        partial(Starburst, board.above, centre, _FAINT_GOLD, radius, 14), staging.start, 1.1
    )
    for share, colour in ((0, _FAINT_GOLD), (0.3, (*staging.colour[:3], 0.5))):
        ring = partial(Shockwave, board.above, centre, colour, radius * 1.1)
        staging.timeline.effect(ring, staging.at(share), 1.3 * staging.seconds)
    staging.spray("rice", centre, staging.start, density=2)
    staging.spray("firework", centre, staging.start)
    sound(staging.timeline, board, "gong", staging.start)
    shake(staging.timeline, board, staging.start, 0.17, 0.6)
    staging.flare(centre, _GOLD, radius, 0.7)
    return lambda cell: staging.at(math.dist(centre, cell) / (radius - 0.9))


def dragon_fly(staging: BlastAnimation) -> Arrival:
    """It takes off, bowling over its partner, and swoops onto its target."""
    board, origin = staging.board, staging.origin
    target = next((cell for cell in staging.blast.area if cell not in staging.swapped), origin)
    staging.timeline.effect(partial(DragonFly, board, origin, target), staging.start, staging.seconds)
    staging.timeline.effect(partial(Shockwave, board.above, target, staging.colour, 1.3), staging.at(1), 0.4)
    for share in (0.2, 0.4, 0.6, 0.8, 1):
        staging.spray("sparkle", DragonFly.place_at(board, origin, target, share), staging.at(share), share)
    sound(staging.timeline, board, "dragon_fly", staging.start)
    sound(staging.timeline, board, "dragon_fly_hit", staging.at(1))
    shake(staging.timeline, board, staging.at(1), 0.04, 0.2)
    return lambda cell: staging.at(cell == target and target != origin)


LOOKS: dict[Special, Callable[[BlastAnimation], Arrival]] = {
    Special.ROW_POPPER: popper,
    Special.COLUMN_POPPER: popper,
    Special.FIRECRACKER: firecracker,
    Special.STICKY_RICE: sticky_rice,
    Special.DRAGON_FLY: dragon_fly,
}

"""The look of each special going off. Each says when it reaches a cell, and decides nothing."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from game.flow.beats import between, flare, shake, sound, spray
from game.rules.campaign import Blast, Special
from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.effects import Beam, Place, Shockwave, Starburst
from game.scene.render.lighting import Colour
from game.scene.timeline import Timeline
from game.screens.campaign.actors import DragonFly, Rocket

Arrival = Callable[[Cell], float]
FIRE = (1.0, 0.5, 0.14, 1.0)
GOLD = (1.0, 0.8, 0.3, 1.0)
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
    picked: Collection[Cell]

    @property
    def origin(self) -> Cell:
        return self.blast.centre or self.blast.source.cell

    @property
    def colour(self) -> Colour:
        return self.board.kit.pieces.pieces[self.blast.effect.name.lower()].colour

    def at(self, share: float) -> float:
        return self.start + share * self.seconds

    def spray(self, name: str, place: Place, start: float, density: float = 1) -> None:
        spray(self.timeline, self.board, name, place, start, density)

    def flare(self, place: Place, colour: Colour, radius: float, strength: float) -> None:
        flare(self.timeline, self.board, place, colour, radius, strength, self.start)


def popper(animation: BlastAnimation) -> Arrival:
    """It splits, and its halves race to both ends of the line in a stream of confetti."""
    board, origin, timeline = animation.board, animation.origin, animation.timeline
    across = animation.blast.effect is Special.ROW_POPPER
    along, length = (1, board.columns) if across else (0, board.rows)
    reach = max(origin[along], length - 1 - origin[along]) + 1

    def place(line: int, position: float) -> Place:
        return (line, position) if across else (position, line)

    def arrival(cell: Cell) -> float:
        return animation.at(abs(cell[along] - origin[along]) / reach)

    for line in {cell[1 - along] for cell in animation.blast.area}:
        for edge in (-0.8, length - 0.2):
            start, end = place(line, origin[along]), place(line, edge)
            seconds = animation.seconds * abs(edge - origin[along]) / reach
            arrives = seconds / (seconds + _AFTERGLOW)
            beam = partial(Beam, board.above, start, end, animation.colour, 1.15, arrives)
            timeline.effect(beam, animation.start, seconds + _AFTERGLOW)
            rocket = partial(Rocket, board, animation.blast.effect.name.lower(), start, end)
            timeline.effect(rocket, animation.start, seconds)
    for cell in animation.blast.area:
        animation.spray("confetti", cell, arrival(cell), density=min(1, 8 / len(animation.blast.area)))
    sound(timeline, board, "popper", animation.start)
    shake(timeline, board, animation.start, 0.04)
    animation.flare(origin, animation.colour, 4, 0.6)
    return arrival


def firecracker(animation: BlastAnimation) -> Arrival:
    """A fireball, red paper everywhere, and a thump that shakes the board."""
    board, origin = animation.board, animation.origin
    radius = max(math.dist(origin, cell) for cell in animation.blast.area) + 1.1
    wave = partial(Shockwave, board.above, origin, FIRE, radius, fire=1)
    animation.timeline.effect(
        partial(Starburst, board.above, origin, GOLD, radius * 1.1), animation.start, 0.35
    )
    animation.timeline.effect(wave, animation.start, animation.seconds + _AFTERGLOW)
    animation.spray("explosion", origin, animation.start)
    sound(animation.timeline, board, "firecracker", animation.start, at=origin)
    shake(animation.timeline, board, animation.start, 0.13, 0.4)
    animation.flare(origin, FIRE, radius + 1.5, 1)
    return lambda cell: animation.at(0.5 * math.dist(origin, cell) / radius)


def sticky_rice(animation: BlastAnimation) -> Arrival:
    """Sticky strands reach out to every tile of a kind, nearest first, and pull them apart."""
    board, origin = animation.board, animation.origin
    cells = sorted(animation.blast.area, key=lambda cell: math.dist(origin, cell))
    turns = {cell: place / len(cells) for place, cell in enumerate(cells)}
    for cell in cells:
        view = board.view_at(cell)
        waves = 1 + math.dist(origin, cell) / 2
        strand = partial(
            Beam, board.above, origin, cell, view.look.colour if view else GOLD, 0.8, 0.35, waves
        )
        animation.timeline.effect(strand, animation.at(0.35 * turns[cell]), 0.85 * animation.seconds)
    halo = partial(Starburst, board.above, origin, animation.colour, 1.8)
    animation.timeline.effect(halo, animation.start, animation.seconds + _AFTERGLOW / 2)
    animation.spray("rice", origin, animation.at(0.5))
    sound(animation.timeline, board, "sticky_rice", animation.start)
    for step, share in enumerate((0.55, 0.75, 0.95)):
        sound(animation.timeline, board, "match", animation.at(share), step)
    shake(animation.timeline, board, animation.at(0.55), 0.05)
    animation.flare(origin, GOLD, 4, 0.7)
    return lambda cell: animation.at(0.55 + 0.4 * turns.get(cell, 1))


def rice_duo(animation: BlastAnimation) -> Arrival:
    """A gong, and golden rings that sweep the whole board."""
    board = animation.board
    first, second = animation.picked
    centre = between(first, second, 0.5)
    radius = max(math.dist(centre, cell) for cell in board.cells) + 1
    animation.timeline.effect(
        partial(Starburst, board.above, centre, _FAINT_GOLD, radius, 14), animation.start, 1.1
    )
    for share, colour in ((0, _FAINT_GOLD), (0.3, (*animation.colour[:3], 0.5))):
        ring = partial(Shockwave, board.above, centre, colour, radius * 1.1)
        animation.timeline.effect(ring, animation.at(share), 1.3 * animation.seconds)
    animation.spray("rice", centre, animation.start, density=2)
    animation.spray("firework", centre, animation.start)
    sound(animation.timeline, board, "gong", animation.start)
    shake(animation.timeline, board, animation.start, 0.17, 0.6)
    animation.flare(centre, GOLD, radius, 0.7)
    return lambda cell: animation.at(math.dist(centre, cell) / (radius - 0.9))


def dragon_fly(animation: BlastAnimation, cargo: str | None = None) -> Arrival:
    """It takes off, bowling over its partner, and swoops onto its target."""
    board, blast, origin = animation.board, animation.blast, animation.blast.source.cell
    is_picked = origin in animation.picked
    targets = (cell for cell in blast.area if not (is_picked and cell in animation.picked))
    target = blast.centre or next(targets, origin)
    animation.timeline.effect(
        partial(DragonFly, board, origin, target, cargo), animation.start, animation.seconds
    )
    animation.timeline.effect(
        partial(Shockwave, board.above, target, animation.colour, 1.3), animation.at(1), 0.4
    )
    for share in (0.2, 0.4, 0.6, 0.8, 1):
        animation.spray(
            "sparkle", DragonFly.place_at(board, origin, target, share), animation.at(share), share
        )
    sound(animation.timeline, board, "dragon_fly", animation.start)
    sound(animation.timeline, board, "dragon_fly_hit", animation.at(1), at=target)
    shake(animation.timeline, board, animation.at(1), 0.04, 0.2)
    return lambda cell: animation.at(cell == target and target != origin)


LOOKS: dict[Special, Callable[[BlastAnimation], Arrival]] = {
    Special.ROW_POPPER: popper,
    Special.COLUMN_POPPER: popper,
    Special.FIRECRACKER: firecracker,
    Special.STICKY_RICE: sticky_rice,
    Special.DRAGON_FLY: dragon_fly,
}

"""Every obstacle, and the names of all that a board holds or a goal counts."""

from game.rules.campaign.obstacles.base import Layer, Obstacle, Piece
from game.rules.campaign.obstacles.coconut import Coconut
from game.rules.campaign.obstacles.current import Current
from game.rules.campaign.obstacles.hyacinth import Hyacinth
from game.rules.campaign.obstacles.lamp import Lamp
from game.rules.campaign.obstacles.scooter import Scooter
from game.rules.campaign.obstacles.steamer import Steamer
from game.rules.campaign.obstacles.tiffin import Tiffin
from game.rules.campaign.obstacles.tree import Tree
from game.rules.campaign.obstacles.wrap import Wrap
from game.rules.campaign.pieces import Food, Special

OBSTACLES: tuple[type[Obstacle], ...] = (
    Scooter,
    Steamer,
    Tree,
    Coconut,
    Tiffin,
    Wrap,
    Current,
    Hyacinth,
    Lamp,
)
"""In the order that they are hit, and that they act in at the end of a turn.

Currents move before hyacinth grows. A lamp comes last, since a cracked coconut lights it.
"""

LAYERS = {obstacle.name: obstacle for obstacle in OBSTACLES if issubclass(obstacle, Layer)}
PIECES = {code: obstacle for obstacle in OBSTACLES if issubclass(obstacle, Piece) for code in obstacle.codes}
"""By what a board holds."""
GOALS = {obstacle.goal: obstacle for obstacle in OBSTACLES if obstacle.goal_name}
"""Those that a stage's goals may name, by their kind."""


def layered_name(name: str, layers: int) -> str:
    """`steamer`, `steamer_2` and so on."""
    return name if layers == 1 else f"{name}_{layers}"


PIECE_NAMES: dict[int, str] = {
    **{piece.value: piece.name.lower() for piece in (*Food, *Special)},
    **{code: layered_name(piece.name, piece.codes.index(code) + 1) for code, piece in PIECES.items()},
}
KIND_NAMES = PIECE_NAMES | {obstacle.goal: obstacle.goal_name or obstacle.name for obstacle in OBSTACLES}
"""The pieces, and all else that goals and events count."""

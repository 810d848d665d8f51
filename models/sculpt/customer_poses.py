"""The customer's reactions. She waits to the left of the board."""

from dataclasses import replace

from .customer import Pose
from .customer_head import Face

IDLE = Pose(
    Face(gaze=1, smile=0.06), elbow=(0.35, -0.5, 0.08), hand=(0.1, -0.67, 0.28), head_turn=(0, 13, -3)
)
TAP = replace(IDLE, toe_lift=38)
HAPPY = Pose(
    Face(smile=0.11, gape=0.1, brows=0.015),
    elbow=(0.36, -0.46, 0.03),
    hand=(0.6, -0.62, 0.1),
    head_turn=(0, 4, 6),
)
DELIGHTED = Pose(
    Face(laughing=True, smile=0.135, gape=0.14, brows=0.02),
    elbow=(0.38, -0.5, 0.12),
    hand=(0.52, -0.32, 0.36),
    fingers=(0.45, 1, 0),
    head_turn=(0, 0, -6),
)
CLAP = replace(DELIGHTED, elbow=(0.31, -0.52, 0.2), hand=(0.062, -0.38, 0.42), fingers=(-0.2, 1, 0.1))
ECSTATIC = Pose(
    Face(starry=True, smile=0.14, gape=0.2, brows=0.04),
    elbow=(0.52, -0.2, 0.22),
    hand=(0.78, 0.1, 0.4),
    head_turn=(-4, 0, 0),
)

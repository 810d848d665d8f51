"""Green ice cream with a long pandan leaf and a short one."""

from .kit.figures import stroke
from .kit.model import Model, Part
from .kit.paint import Finish, coat, gradient
from .kit.space import Array, curve, inside, ramp
from .scoop import scoop
from .trim import puffed


def _blade() -> Part:
    """It rises from the origin and arches over to the right."""
    spine = curve((0, 0), (0.14, 0.6), (0.55, 1.1), (1.24, 1.26), steps=32)
    outline = stroke(spine, 0.06, 0.17, 0.22, 0.21, 0.14, 0.02)
    midrib = stroke(spine, 0.022, 0.024, 0.004)

    def paint(p: Array) -> Array:
        green = gradient(p[0] + p[1], {0: "064820", 1.2: "0c7434", 2.5: "209840"})
        return coat(green, ("48b048", 0.5 * ramp(outline(p), -0.05, 0)), ("b8f088", inside(midrib(p))))

    return Part(puffed(outline, 0.07, 0.4), paint, Finish(0.4))


def sculpt() -> Model:
    emblem = [
        _blade().placed((-0.2, -0.14, 0.84), (0, 0, 2)),
        _blade().flipped().placed((-0.2, -0.12, 0.74), (0, 0, -3), 0.66),
    ]
    return scoop(("44b040", "74d454", "acec80"), emblem, ink="083010")

"""Two bamboo steamers under a lid."""

from .kit.model import Model
from .steamer_stack import stack


def sculpt() -> Model:
    return stack(2)

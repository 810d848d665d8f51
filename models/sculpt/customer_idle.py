"""The customer, watching the board."""

from .customer import customer
from .customer_poses import IDLE
from .kit.model import Model


def sculpt() -> Model:
    return customer(IDLE)

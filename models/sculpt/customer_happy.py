"""The customer, smiling."""

from .customer import customer
from .customer_poses import HAPPY
from .kit.model import Model


def sculpt() -> Model:
    return customer(HAPPY)

"""The waiting customer, with one toe raised."""

from .customer import customer
from .customer_poses import TAP
from .kit.model import Model


def sculpt() -> Model:
    return customer(TAP)

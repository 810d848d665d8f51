"""The customer, beaming, with her hands apart."""

from .customer import customer
from .customer_poses import DELIGHTED
from .kit.model import Model


def sculpt() -> Model:
    return customer(DELIGHTED)

"""The customer, cheering with her arms up."""

from .customer import customer
from .customer_poses import ECSTATIC
from .kit.model import Model


def sculpt() -> Model:
    return customer(ECSTATIC)

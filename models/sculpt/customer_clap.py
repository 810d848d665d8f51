"""The delighted customer, with her hands together."""

from .customer import customer
from .customer_poses import CLAP
from .kit.model import Model


def sculpt() -> Model:
    return customer(CLAP)

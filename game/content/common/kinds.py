"""A kind of YAML file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel


class Kind(NamedTuple):
    name: str
    """Also the stem of its JSON Schema."""
    home: str | None
    """How the paths of such files end. Elsewhere, a file is told by its keys."""
    model: type[BaseModel]
    load: Callable[[Path], object]
    """What the game itself calls, so `check` passes exactly the files that the game accepts."""

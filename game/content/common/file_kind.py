"""A kind of YAML file."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel


class FileKind(NamedTuple):
    name: str
    """Also the stem of its JSON Schema."""
    path_pattern: str | None
    """How the paths of such files end. A file elsewhere is recognised by its keys."""
    model: type[BaseModel]
    load: Callable[[Path], object]
    """What the game itself calls, so `check` passes exactly the files that the game accepts."""

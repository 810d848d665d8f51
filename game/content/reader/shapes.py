"""What the reader needs to know of a model's type annotations."""

import types
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from game.content.reader.fields import fold


@dataclass(frozen=True)
class Shape:
    """One annotation, taken apart. At most one group of these fields is set."""

    base: Any = Any
    """The type without `Annotated` and `| None`."""
    optional: bool = False
    members: tuple[Any, ...] = ()
    """Of a union of two or more."""
    choices: Mapping[str, object] = field(default_factory=dict)
    """Of a Literal or an enum: each value by its spelling in files."""
    fields: Mapping[str, Any] | None = None
    """Of a model: each key's annotation."""
    key_and_value: tuple[Any, Any] | None = None
    item: Any = None
    """Of a list of any length."""
    positions: tuple[Any, ...] | None = None
    """Of a tuple of fixed length."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """The keys of `choices` or `fields`, by their `loose` form."""

    def spelling(self, text: str) -> str | None:
        """The choice or key that the text means."""
        if text in (self.fields or self.choices):
            return text
        return self.spellings.get(loose(text))

    def item_at(self, index: int) -> Any:
        if self.positions is not None:
            return self.positions[index] if index < len(self.positions) else Any
        return self.item or Any


def loose(text: str) -> str:
    """Folded, with no word breaks, so that `veryHard` equals `very hard`."""
    return text if text[-1:].isdigit() and text.startswith("-") else fold(text).replace("_", "")


# By identity: annotations may be unhashable, and `int | str` equals `str | int`.
_shapes: dict[int, tuple[Any, Shape]] = {}


def shape_of(annotation: Any) -> Shape:
    if id(annotation) not in _shapes:
        _shapes[id(annotation)] = annotation, _analyse(annotation, optional=False)
    return _shapes[id(annotation)][1]


def valid_or(otherwise: object, value: object, annotation: Any) -> Any:
    """The value as pydantic validates it, or `otherwise` if it is not of that type."""
    try:
        return _adapter(annotation).validate_python(value)
    except ValidationError:
        return otherwise


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


def _analyse(annotation: Any, optional: bool) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _analyse(arguments[0], optional)
    if origin in (Union, types.UnionType):
        members = tuple(member for member in arguments if member is not type(None))
        optional = optional or len(members) < len(arguments)
        if len(members) == 1:
            return _analyse(members[0], optional)
        return Shape(annotation, optional, members=members)
    if origin is Literal:
        return _choice(annotation, optional, arguments)
    base = origin or annotation
    return _analyse_class(base, arguments, optional) if isinstance(base, type) else Shape(Any, optional)


def _analyse_class(base: type, arguments: tuple[Any, ...], optional: bool) -> Shape:
    if issubclass(base, Enum):
        return _choice(base, optional, tuple(base))
    if issubclass(base, BaseModel):
        if not base.__pydantic_fields_complete__:
            base.model_rebuild()  # Resolves forward references, the first time.
        fields = {info.alias or name: info.annotation for name, info in base.model_fields.items()}
        return Shape(base, optional, fields=fields, spellings={loose(key): key for key in fields})
    if issubclass(base, Mapping):
        key, value = arguments or (Any, Any)
        return Shape(base, optional, key_and_value=(key, value))
    if base is tuple and arguments and arguments[-1] is not Ellipsis:
        return Shape(base, optional, positions=arguments)
    if issubclass(base, Sequence | Set) and not issubclass(base, str | bytes):
        return Shape(base, optional, item=arguments[0] if arguments else Any)
    return Shape(base, optional)


def _choice(base: Any, optional: bool, values: tuple[Any, ...]) -> Shape:
    choices, spellings = {}, {}
    for value in values:
        plain = value.value if isinstance(value, Enum) else value
        spelling = (
            value.name.lower() if isinstance(value, Enum) and not isinstance(plain, str) else str(plain)
        )
        choices[spelling] = value
        spellings[loose(spelling)] = spellings[loose(str(plain))] = spelling
        if isinstance(plain, int):
            spellings[f"{plain}.0"] = spelling
    return Shape(base, optional, choices=choices, spellings=spellings)

"""The base of every file's model, and the field types that files share.

A validator reports a fault with `ValueError("the cause. A suggestion.")`. The reader adds the place.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
    model_validator,
)

from game.content.faults import quoted

MAX_NAME = 80
HEX_COLOUR = r"(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"

_ACCENTS = re.compile(r"[\u0300-\u036f]")
_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Model(BaseModel):
    # A model is built when it is first used, so a start pays only for the files that it reads.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def fold(text: str) -> str:
    """One spelling for all the ways to type a name: `Bánh Mì`, `banh-mi` and `BANH_MI` give `banh_mi`."""
    plain = text.casefold()
    if not plain.isascii():
        plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", plain)).casefold()
        plain = plain.replace("đ", "d").replace("ð", "d")
    return _GAPS.sub("_", plain.strip())


def _text(text: str) -> str:
    if control := _CONTROLS.search(text):
        raise ValueError(f"it holds the control character U+{ord(control[0]):04X}. Remove it.")
    return unicodedata.normalize("NFC", text)


def _name(text: str) -> str:
    name = fold(_text(text))
    if not name:
        raise ValueError("the name is empty. Write a name.")
    return name


def _one_line(text: str) -> str:
    name = " ".join(text.split())
    if not name:
        raise ValueError("the name is empty. Write a name.")
    if len(name) > MAX_NAME:
        raise ValueError(f"the name has more than {MAX_NAME} letters. Shorten it.")
    return name


def _colour(value: object) -> object:
    if isinstance(value, tuple):  # Already a colour: a model made in code.
        return value
    digits = value.strip().removeprefix("#") if isinstance(value, str) else ""
    if not re.fullmatch(HEX_COLOUR, digits):
        found = quoted(value) if isinstance(value, str) else "this"
        raise ValueError(f'{found} is not a colour. Write "#rrggbb" or "#rrggbbaa", such as "#ffb347".')
    return tuple(channel / 255 for channel in bytes.fromhex(digits.ljust(8, "f")))


Text = Annotated[str, AfterValidator(_text)]
"""Words for people to read, in composed (NFC) form."""

Title = Annotated[Text, AfterValidator(_one_line)]
"""A name that players read."""

Name = Annotated[str, AfterValidator(_name)]
"""An identifier, folded."""

Colour = Annotated[
    tuple[float, float, float, float],
    BeforeValidator(_colour),
    # An editor takes an unquoted 112233 for a number.
    WithJsonSchema({"type": ["string", "number"], "pattern": f"^#?{HEX_COLOUR}$"}),
]
"""Red, green, blue and alpha, from 0 to 1."""

Seconds = Annotated[float, Field(gt=0, le=60)]
"""The length of an animation or a pause."""

Fraction = Annotated[float, Field(ge=0, le=1)]

Version1 = Literal[1]
"""The type of `version` in a format that has had only one."""


class Translations(Model):
    """A text in `en`, `vi` or both. One alone serves for both."""

    en: Text = Field(default_factory=str)
    vi: Text = Field(default_factory=str)

    @model_validator(mode="after")
    def _fill_the_other(self) -> Self:
        given = [text for language, text in self if language in self.model_fields_set]
        if not given:
            raise ValueError("there is no text. Write one, or `{en: …, vi: …}`.")
        missing = type(self).model_fields.keys() - self.model_fields_set
        return self.model_copy(update=dict.fromkeys(missing, given[0]))


class Titles(Translations):
    en: Title = Field(default_factory=str, description="In English.")
    vi: Title = Field(default_factory=str, description="In Vietnamese.")


def by_language(title: Translations | str) -> dict[str, str]:
    return {"en": title, "vi": title} if isinstance(title, str) else dict(title)


def one_or_both(texts: Mapping[str, str]) -> str | dict[str, str]:
    """A text by language, as a file writes it."""
    return texts["en"] if texts["en"] == texts["vi"] else {"en": texts["en"], "vi": texts["vi"]}

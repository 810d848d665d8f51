"""The one reader of YAML: bytes in, and a checked model or all its faults out.

The steps are text.py (decode), tree.py (parse), fit.py (respell), pydantic (check) and errors.py (explain).
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ValidationError

from game.content.faults import ContentError, Fault, Flaw, closest
from game.content.reader.errors import MAX_FAULTS, explain
from game.content.reader.fields import Model, Version1
from game.content.reader.fit import Fitter, Place
from game.content.reader.shapes import loose, shape_of, valid_or
from game.content.reader.text import MAX_BYTES, MAX_REPLAY_BYTES, clean_text, read_bytes
from game.content.reader.tree import build_tree

M = TypeVar("M", bound=BaseModel)

_NOTHING = object()


def load(path: Path, model: type[M], find_flaws: Callable[[M], Iterable[Flaw]] = lambda _: ()) -> M:
    """Raises ContentError. `find_flaws` runs on a valid model, for checks across fields or files."""
    document = read(path)
    content = document.validate(model)
    if faults := document.faults(find_flaws(content)):
        raise ContentError(faults)
    return content


class FileModel(Model):
    """The model of a whole file."""

    PATH: ClassVar[Path]
    """Of a tuning, which is the only file of its kind."""

    version: Version1

    @classmethod
    def load(cls, path: Path | None = None) -> Self:
        return load(path or cls.PATH, cls, cls.flaws)

    def flaws(self) -> Iterable[Flaw]:
        """What is wrong across fields or files."""
        return ()


def read(path: Path, *, replay: bool = False) -> "Document":
    """A replay has limits of its own, since a game can be very long."""
    return Document(read_bytes(path, MAX_REPLAY_BYTES if replay else MAX_BYTES), str(path), replay=replay)


class Document:
    """A file that is well-formed YAML, and knows the line of everything in it."""

    def __init__(self, data: bytes, file: str, *, replay: bool = False) -> None:
        self.file = file
        text = clean_text(data, file, MAX_REPLAY_BYTES if replay else MAX_BYTES)
        self._root = build_tree(text, file, replay=replay)
        self._fitted: Place | None = None

    @property
    def data(self) -> Any:
        """The file as written: dicts, lists, text, and None for an empty value."""
        return self._as_written.data

    def validate(self, model: type[M]) -> M:
        if self._root.text is None and not self._root.depth:
            raise ContentError([Fault(self.file, 1, "the file is empty", "Start it with `version: 1`.")])
        fitter = Fitter(self.file)
        self._fitted = fitter.fit(self._root, model, self._root.line)
        self._refuse_newer(self._fitted)
        faults = fitter.faults
        try:
            result = model.model_validate(self._fitted.data)
        except ValidationError as error:
            faults += explain(error, self._fitted, self.file)
            # Never empty, unless a validator has hidden the place altogether.
            faults = faults or [Fault(self.file, 1, error.errors()[0]["msg"], "Check the whole file.")]
        else:
            if not faults:
                return result
        raise ContentError(capped(faults))

    def valid_fields(self, model: type[BaseModel]) -> dict[str, Any]:
        """Those top-level fields that are right in themselves, so that checks can go on after a fault.

        A dict is kept even with faults in it: None stands for each key or value that is wrong.
        """
        root = Fitter(self.file).fit(self._root, model, self._root.line)
        if not isinstance(root.data, dict) or root.shape.fields is None:
            return {}
        unknown = [key for key in root.data if key not in root.shape.fields]
        misspelt = {closest(key, root.shape.fields) for key in unknown[:MAX_FAULTS]}
        fields = {}
        for name, info in model.model_fields.items():
            key = info.alias or name
            if key in root.data:
                annotation: Any = Annotated[info.annotation, *info.metadata, None]
                if (value := _valid_part(root.children[key], annotation)) is not _NOTHING:
                    fields[name] = value
            elif not info.is_required() and key not in misspelt:
                fields[name] = info.get_default(call_default_factory=True)
        return fields

    def line(self, *keys: object) -> int:
        """The line of a value or, if it is absent, of the nearest that would hold it.

        Keys may be spelled as in the file or as in the model. A number counts from 0, in a list or
        among the lines of a `|` text.
        """
        place = self._fitted or self._as_written
        for key in keys:
            if place.node.style == "|" and isinstance(key, int):
                return place.node.line + 1 + key
            child = _child(place, key)
            if child is None:
                break
            place = child
        return place.line

    def fault(self, keys: Sequence[object], cause: str, suggestion: str) -> Fault:
        return Fault(self.file, self.line(*keys), cause, suggestion)

    def faults(self, flaws: Iterable[Flaw]) -> list[Fault]:
        return capped([self.fault(*flaw) for flaw in flaws])

    def loses_line_breaks(self, key: str) -> bool:
        """Whether a top-level text runs over several lines that YAML has joined, for lack of a `|`."""
        place = _child(self._fitted or self._as_written, key)
        return place is not None and place.node.style != "|" and place.node.last_line > place.node.line

    @cached_property
    def _as_written(self) -> Place:
        return Fitter(self.file).fit(self._root, Any, self._root.line)

    def _refuse_newer(self, root: Place) -> None:
        """A newer file may differ in any way, so nothing else is said about it."""
        version = root.children.get("version")
        if version is None or not root.shape.fields or "version" not in root.shape.fields:
            return
        known = [
            int(choice) for choice in shape_of(root.shape.fields["version"]).choices if choice.isdecimal()
        ]
        written = (version.node.text or "").strip().removesuffix(".0")
        if known and written.isdecimal() and len(written) < 10 and int(written) > max(known):
            cause = f"the file is version {written}, newer than this game, which reads up to {max(known)}"
            raise NewerVersionError([Fault(self.file, version.line, cause, "Update Pho Logic.")])


class NewerVersionError(ContentError):
    pass


def capped(faults: list[Fault]) -> list[Fault]:
    """The first MAX_FAULTS faults, and then one that says there are more."""
    ordered = sorted(dict.fromkeys(faults), key=lambda fault: fault.line)
    if len(ordered) <= MAX_FAULTS:
        return ordered
    rest = ordered[MAX_FAULTS]
    cause = f"there are more than {MAX_FAULTS} faults"
    return [*ordered[:MAX_FAULTS], Fault(rest.file, rest.line, cause, "Mend these, and check again.")]


def _valid_part(place: Place, annotation: Any) -> object:
    value = valid_or(_NOTHING, place.data, annotation)
    if value is _NOTHING and place.shape.key_and_value and isinstance(place.data, dict):
        keys, values = place.shape.key_and_value
        return {valid_or(None, key, keys): valid_or(None, item, values) for key, item in place.data.items()}
    return value


def _child(place: Place, key: object) -> Place | None:
    if key in place.children:
        return place.children[key]
    wanted = loose(key.name if isinstance(key, Enum) else str(key))
    return next((child for name, child in place.children.items() if loose(str(name)) == wanted), None)

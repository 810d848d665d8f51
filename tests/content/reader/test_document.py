"""What any model gets from the reader."""

import codecs
import pickle
import unicodedata
from enum import IntEnum, StrEnum
from typing import Annotated, Literal

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field, model_validator

from game.content.faults import ContentError
from game.content.reader.document import Document, load
from game.content.reader.errors import MAX_FAULTS
from game.content.reader.fields import Colour, Model, Name, Text, Version1, fold
from game.content.reader.text import MAX_BYTES


def parse(data, model, file):
    return Document(data, file).validate(model)


class Side(StrEnum):
    TOP_LEFT = "top_left"
    CENTRE = "centre"


class Layer(IntEnum):
    BACK = 1
    FRONT = 2


class Label(Model):
    kind: Literal["text"]
    text: Text
    colour: Colour = (1, 1, 1, 1)


class Group(Model):
    kind: Literal["group"]
    children: "tuple[Part, ...]" = ()


Part = Annotated[Label | Group, Field(discriminator="kind")]


class Span(Model):
    low: float
    high: float

    @model_validator(mode="after")
    def _ordered(self):
        if self.low > self.high:
            raise ValueError("low is above high. Swap them.")
        return self


class Sheet(Model):
    version: Version1
    title: Text = ""
    count: int = Field(default=1, ge=1)
    size: tuple[float, float] = (1, 1)
    visible: bool = True
    side: Side = Side.CENTRE
    layer: Layer = Layer.BACK
    width: Span | Text = "auto"
    tag: Span | Text | None = None
    sounds: dict[Name, float] = Field(default={})
    margins: dict[Side, int] = Field(default={})
    parts: tuple[Part, ...] = ()


CLEAN = """\
version: 1
title: Tô Phở Đặc Biệt
size: [2, 3.5]
side: top_left
parts:
  - kind: group
    children:
      - kind: text
        text: Chợ đêm
        colour: "#ff000080"
"""


def sheet(text):
    return parse(f"version: 1\n{text}".encode(), Sheet, "a.yaml")


def faults(text):
    with pytest.raises(ContentError) as raised:
        parse(text if isinstance(text, bytes) else f"version: 1\n{text}".encode(), Sheet, "a.yaml")
    return raised.value.faults


@pytest.fixture(params=["C", "Python"])
def either_parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.delattr(yaml, "CSafeLoader", raising=False)


def test_a_clean_file_reads_into_nested_models():
    label = Label(kind="text", text="Chợ đêm", colour=(1, 0, 0, 128 / 255))
    assert parse(CLEAN.encode(), Sheet, "a.yaml") == Sheet(
        version=1,
        title="Tô Phở Đặc Biệt",
        size=(2, 3.5),
        side=Side.TOP_LEFT,
        parts=(Group(kind="group", children=(label,)),),
    )


SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "trailing blanks": CLEAN.replace("\n", " \t\n").encode(),
    "tabs": CLEAN.replace("  ", "\t").replace(": ", ":\t").encode(),
    "one tab among spaces": CLEAN.replace("        text", "\ttext").encode(),
    "NBSP": CLEAN.replace(" ", "\u00a0").encode(),
    "zero-width spaces": CLEAN.replace(":", "\u200b:").encode(),
    "NFD": unicodedata.normalize("NFD", CLEAN).encode(),
    "Ctrl-Z": CLEAN.encode() + b"\x1a",
    "document marks": f"---\n{CLEAN}---\n".encode(),
    "case": CLEAN.replace("kind: t", "KIND: T").replace("side: top_left", "Side: Top Left").encode(),
    "quoted numbers": CLEAN.replace("1\n", '"1"\n').replace("3.5", "'3.5'").encode(),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.usefixtures("either_parser")
def test_a_file_as_people_save_it_reads_as_the_clean_one(form):
    assert parse(SAVED[form], Sheet, "a.yaml") == parse(CLEAN.encode(), Sheet, "a.yaml")


@pytest.mark.parametrize("title", ["No", "2048", "null", "1.10", "010", "1:30", "2024-01-02", "~"])
def test_text_stays_as_it_was_typed(title):
    assert sheet(f"title: {title}").title == title


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("count: 010", 10),
        ("count: “12”", 12),
        ("size: [−1, .5]", (-1, 0.5)),
        ("visible: NO", False),
        ("layer: Front", Layer.FRONT),
        ("layer: 2", Layer.FRONT),
        ("width: 2.5", "2.5"),
        ("width: {Low: 1, High: 2}", Span(low=1, high=2)),
        ("tag: 3", "3"),
        ("tag: three", "three"),
        ("tag: ~", None),
        ("tag:", None),
        ("sounds:", {}),
        ("sounds: {Bánh-Mì: 1}", {"banh_mi": 1}),
        ("margins: {Top Left: 4}", {Side.TOP_LEFT: 4}),
    ],
)
def test_the_model_types_each_value(line, value):
    assert getattr(sheet(line), line.partition(":")[0]) == value


def test_merged_keys_give_way_to_own_keys_in_any_case():
    parts = sheet("parts:\n- &a {kind: text, text: one, colour: 00ff00}\n- {<<: *a, Text: two}\n- *a").parts
    assert [(part.text, part.colour) for part in parts] == [(t, (0, 1, 0, 1)) for t in ("one", "two", "one")]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("titel: x", 2, "the key 'titel' is unknown. Did you mean 'title'?"),
        ("count: 1\nCount: 2", 3, "'Count' is repeated, after line 2"),
        ("sounds:\n  phở: 1\n  PHO: 2", 4, "'PHO' is repeated, after line 3"),
        ("count: many", 2, "'count' must be a whole number, not 'many'"),
        ("count: 0", 2, "must be at least 1, not '0'"),
        ("count:", 2, "'count' has no value"),
        ("count: 1,000", 2, "A comma may mark decimals or thousands"),
        ("count: 1.000", 2, "may mark thousands or decimals"),
        ("size: [1, nan]", 2, "'size[2]' must be a number"),
        ("size: [1]", 2, "must have 2 items, not 1"),
        ("size: [1, 2, 3]", 2, "must have 2 items, not 3"),
        ("visible: maybe", 2, "must be true or false"),
        ("side: center", 2, "Did you mean 'centre'?"),
        ("margins:\n  center: 1", 3, "Did you mean 'centre'?"),
        ("width: [1]", 2, "must be keys with values or text, not a list"),
        ("width:\n  low: 1\n  high: x", 4, "'width.high' must be a number"),
        ("width: {low: 2, high: 1}", 2, "in 'width', low is above high. Swap them."),
        ("parts:\n- kind: text\n  text: [a]", 4, "'parts[1].text' must be text, not a list"),
        ("parts:\n- kind: text\n  txet: a", 4, "Did you mean 'text'?"),
        ("parts:\n- kind: grop", 3, "Did you mean 'group'?"),
        ("parts:\n- text: a\n  kind:", 4, "'parts[1].kind' has no value. Use text or group."),
        ("parts:\n- text: a", 3, "has no 'kind'. Add `kind:` with text or group."),
        ("parts:\n- kind: group\n  children:\n  - kind: text", 5, "'text' is missing"),
        ("parts:\n- kind: text\n  text: a\n  colour: #ff0000", 5, "takes #ff0000 for a comment"),
        ("parts:\n- {kind: text, colour: #ff0000}", 3, "takes #ff0000 for a comment"),
        ("parts:\n- {kind: text, text: a, colour: red}", 3, "'red' is not a colour"),
        ("parts:\n- {kind: text, text: Hot, sweet}", 3, "put that text in quotes"),
        ("title: Stall #1", 2, "'#1' may be part of the text"),
        ("title: Stall: one", 2, "in quotes"),
        ('title: "Stall\ncount: 2', 2, "a quote is never closed"),
        ("size: [1, 2\ncount: 2", 2, "not closed"),
        ("count:2\ntitle: a", 2, "the colon has no space after it"),
        ("count = 2\ntitle: a", 2, "YAML has a colon where this has ="),
        ("<<<<<<< HEAD\ncount: 2\n=======", 2, "merge conflict"),
        ("```", 2, "Markdown code fence"),
        ("title: *bold*", 2, "in quotes"),
        ("parts: &a [*a]", 2, "no complete anchor"),
        ("title: !!python/name:os.system x", 2, "is not supported"),
        ("---\nversion: 1", 3, "a second document"),
        ("title: a\x1b[2Jb", 2, "control character U+001B"),
        ('title: "a\\e[2Jb"', 2, "control character U+001B"),
        ("width:\n  a:\n    b:\n\tc: 1", 5, "depends on a tab's width"),
        ("version: 1\ntitle: Tô\n".encode("cp1258"), 2, "legacy encoding"),
        (b"\x89PNG\r\n\x1a\n\0\0", 1, "not a text file"),
        (b"# nothing\n", 1, "the file is empty"),
        (b"- 1\n", 1, "the file must be keys with values, not a list"),
        (b"title: a\n", 1, "'version' is missing"),
        (b"count: x\nversion: 2\nnew: 1", 2, "version 2, newer than this game"),
    ],
)
@pytest.mark.usefixtures("either_parser")
def test_a_fault_is_told_once_with_its_line_and_cause(text, line, words):
    (fault,) = faults(text)
    assert fault.suggestion
    assert str(fault).startswith(f"a.yaml:{line}: ")
    assert words in str(fault)


def test_all_faults_come_at_once_in_line_order():
    found = faults("visible: 3\ncount: x\ncount: 2\nhue: 1\nsize: [a, b]")
    assert [fault.line for fault in found] == [2, 3, 4, 5, 6, 6]


def test_a_flood_of_faults_is_cut_short():
    found = faults("".join(f"key{number}: 1\n" for number in range(5000)))
    assert len(found) == MAX_FAULTS + 1
    assert "more than 100 faults" in found[-1].cause


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
OVER_A_LIMIT = {
    "256 KB": "#" * MAX_BYTES,
    "limit of 64": "title: " + "[" * 100_000,
    "20,000 values": LAUGHS,
    "1,000,000 letters": f"title: &a {'x' * 100_000}\nparts: [{'*a, ' * 30}]",
    "30 accents": "title: a" + "\u05ae\u05b0" * 15,
    "accents or more": 'title: "a' + r"\u0301" * 30 + '"',
    "deeper": "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(70)),
}


@pytest.mark.parametrize("limit", OVER_A_LIMIT)
def test_a_file_over_a_limit_is_refused_by_naming_it(limit):
    (fault,) = faults(OVER_A_LIMIT[limit])
    assert limit in fault.cause


def test_a_message_never_carries_a_terminal_escape():
    (fault,) = faults('"\\e[2J\\n": 1')
    assert "\\x1b[2J\\n" in str(fault)
    assert str(fault).isprintable()


def test_a_missing_file_is_a_fault(tmp_path):
    with pytest.raises(ContentError, match=r"nothing\.yaml: there is no such file"):
        load(tmp_path / "nothing.yaml", Sheet)


def test_an_error_survives_the_trip_from_another_process():
    error = ContentError(faults("count: x"))
    assert pickle.loads(pickle.dumps(error)).faults == error.faults


def test_later_checks_find_lines_by_the_models_spelling():
    document = Document(CLEAN.replace("children", "Children").encode(), "a.yaml")
    assert document.data["size"] == ["2", "3.5"]
    assert document.line("parts", 0, "children", 0, "text") == 9
    assert (
        str(document.fault(("parts", 0, "absent"), "it is odd", "Mend it."))
        == "a.yaml:6: it is odd. Mend it."
    )


@pytest.mark.parametrize(
    "name", ["Đậu Phụ", "dau-phu", " DAU_PHU ", unicodedata.normalize("NFD", "đậu  phụ")]
)
def test_names_fold_to_one_spelling(name):
    assert fold(name) == "dau_phu"


WORDS = st.sampled_from([*Sheet.model_fields, "kind", "text", "group", "children", "low", "1", "x", "", "<<"])
TREES = st.recursive(
    WORDS | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.dictionaries(WORDS, TREES, max_size=4))
def test_any_tree_gives_a_model_or_faults_with_lines(tree):
    text = yaml.safe_dump({"version": 1} | tree)
    try:
        outcome = parse(text.encode(), Sheet, "a.yaml")
    except ContentError as error:
        outcome = error.faults
    if not isinstance(outcome, Sheet):
        assert outcome
        assert all(1 <= fault.line <= text.count("\n") and fault.suggestion for fault in outcome)

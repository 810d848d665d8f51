"""The JSON Schemas that ship."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.cli.main import main
from game.content.checking import SHIPPED, files_in, kind_of
from game.content.paths import ASSETS, DATA, STAGES

SCHEMAS = ASSETS / "schemas"
FILES = [file for folder in SHIPPED for file in files_in(folder)]


class EditorLoader(yaml.SafeLoader):
    """Editors read YAML 1.2, where `no` and `on` are text."""

    def construct_yaml_bool(self, node):
        return {"true": True, "false": False}.get(node.value.lower(), node.value)


EditorLoader.add_constructor("tag:yaml.org,2002:bool", EditorLoader.construct_yaml_bool)


def complaints(text, kind):
    schema = json.loads((SCHEMAS / f"{kind}.json").read_bytes())
    as_json = json.loads(json.dumps(yaml.load(text, EditorLoader)))
    return [error.message for error in Draft202012Validator(schema).iter_errors(as_json)]


def test_the_schemas_that_ship_are_not_stale(tmp_path):
    """They are committed files. Only this notices a new optional key or bound that editors would not know."""
    assert main(["schemas", "--out", str(tmp_path)]) == 0
    made, kept = (
        {file.name: json.loads(file.read_bytes()) for file in at.iterdir()} for at in (tmp_path, SCHEMAS)
    )
    assert made == kept, "Run `pho-logic schemas --out assets/schemas`."


def test_an_editor_can_load_every_schema():
    for file in SCHEMAS.iterdir():
        Draft202012Validator.check_schema(json.loads(file.read_bytes()))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.relative_to(DATA).as_posix())
def test_an_editor_accepts_what_ships(file):
    text, kind = file.read_text(encoding="utf-8"), kind_of(file).name
    assert complaints(text, kind) == []
    header = re.match(r"# yaml-language-server: \$schema=(.*)", text)
    if header or file.is_relative_to(STAGES / "examples"):
        assert (file.parent / header[1]).resolve() == SCHEMAS / f"{kind}.json"


@pytest.mark.parametrize(("old", "new"), [("moves:", "movs:"), ("easy", "simple"), ("pho: 40", "pho: 0")])
def test_an_editor_marks_a_mistake(old, new):
    text = (STAGES / "examples/three-kinds.yaml").read_text(encoding="utf-8")
    assert complaints(text.replace(old, new), "stage")


def test_an_editor_can_offer_the_foods_as_keys():
    stage = json.loads((SCHEMAS / "stage.json").read_bytes())
    assert "ca_phe_trung" in stage["properties"]["goals"]["properties"]

"""JSON Schemas for editors, made from the models. They describe the usual spellings; `check` accepts more."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.content.checking import KINDS
from game.content.reader.shapes import shape_of


def schema_files() -> dict[str, str]:
    """Each schema's text, by its file name."""
    files = {}
    for kind in KINDS:
        schema = {"$schema": _ForEditors.schema_dialect}
        schema |= kind.model.model_json_schema(schema_generator=_ForEditors)
        files[f"{kind.name}.json"] = json.dumps(schema, indent=2, ensure_ascii=False) + "\n"
    return files


class _ForEditors(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """An editor takes the name 2048 for a number."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def enum_schema(self, schema: core_schema.EnumSchema) -> JsonSchemaValue:
        """Files give a member's name where the code has a number."""
        return super().enum_schema(schema) | {"type": "string", "enum": list(shape_of(schema["cls"]).choices)}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """Editors complete keys only from `properties`, so the names that a key type offers go there."""
        result = super().dict_schema(schema)
        names = self.resolve_ref_schema(result.pop("propertyNames", {}))
        if offered := names.get("enum") or names.get("examples"):
            result["properties"] = dict.fromkeys(map(str, offered), result["additionalProperties"])
        return result

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """Editors paste a default in, so one that the model holds in another form (a colour) is left out."""
        result = super().default_schema(schema)
        if not isinstance(result.get("default"), bool | int | float | str):
            result.pop("default", None)
        return result

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

"""The JSON Schema for editors agrees with the generator."""

import json
import re

import jsonschema
import pytest
import yaml
from test_specs import FAMILIES, SPEC

from codegen import ROOT, plan, render
from codegen.errors import UserError
from codegen.library import SPECS
from codegen.specs import load_spec

SCHEMA = json.loads(render.render(plan.spec_schema_file(FAMILIES)))
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


class EditorLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which 1e-5 is a number."""


EditorLoader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?[\d.]+e[-+]?\d+$"), list("-+0123456789")
)


def faults(text):
    return [error.message for error in VALIDATOR.iter_errors(yaml.load(text, EditorLoader))]


def test_it_is_a_json_schema():
    jsonschema.Draft7Validator.check_schema(SCHEMA)


def test_every_builtin_spec_is_valid():
    found = {path.name: faults(path.read_text()) for path in SPECS.rglob("*.yaml")}
    assert len(found) > 100
    assert {name: messages for name, messages in found.items() if messages} == {}


@pytest.mark.parametrize(
    "text",
    [
        SPEC.replace("dtypes", "dtype"),
        SPEC.replace("dtypes", "# dtypes"),
        SPEC.replace("float16", "flaot16"),
        SPEC.replace("elementwise", "elementwize"),
        SPEC.replace("aten::", ""),
        SPEC.partition("expr")[0] + "expr: TODO",
        SPEC.partition("expr")[0] + "expr: {flaots: self}",
        SPEC + "combine: a + b",
        SPEC + "promotion: [float]",
        SPEC + "accuracy: {ulps: 2}",
        SPEC + "accuracy: {ulp: -1}",
        SPEC + "cases: [{args: [{dtype: int8}]}]",
        SPEC + "cases: [{args: [{shape: [2], range: [1]}]}]",
        SPEC + "cases: [{args: [1], options: {force_fp16: maybe}}]",
    ],
)
def test_both_refuse_a_typical_fault(tmp_path, text):
    assert faults(text)
    (tmp_path / "op.yaml").write_text(text)
    with pytest.raises(UserError):
        load_spec(tmp_path / "op.yaml", FAMILIES)


def test_the_reference_names_every_key():
    keys = set(re.findall(r'"(\w+)": {"description": "(?!GLSL)', json.dumps(SCHEMA)))
    named = set(re.findall(r"`(\w+)", (ROOT / "docs/spec-reference.md").read_text()))
    assert {"schema", "ulp16", "poison"} <= keys <= named

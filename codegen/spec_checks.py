"""Reads the keys of a spec that say how its op is tested."""

import json
import math
import re
from collections.abc import Mapping

from codegen import dtypes
from codegen.document import Json, Node
from codegen.model import Accuracy, Case, Checks, Code, Family
from codegen.schema import Schema

CHECK_KEYS = ("accuracy", "reference", "draw", "cases", "bench", "effort", "unchecked")

_RULES = ("ulp", "equal", "bits", "shape")
_CASE_KEYS = ("args", "kwargs", "options", "expect", "name", "note")
_TENSOR_KEYS = (
    *("shape", "dtype", "values", "range", "permuted", "host", "constant", "storage", "layout"),
    *("scale", "zero_point", "axis"),
)
_OPTION_KEYS = ("storage", "layout", "narrow_64bit", "force_fp16", "device", "poison", "host")


def _parse_accuracy(node: Node) -> Accuracy:
    if not node.is_mapping:
        return Accuracy(node.choice("rule", _RULES))
    keys = node.mapping(("rule", "ulp", "ulp16", "magnitude", "terms", "slack", "reason"))
    default = Accuracy()
    magnitude, terms, slack = (
        Code.of(keys[key]) if key in keys else None for key in ("magnitude", "terms", "slack")
    )
    accuracy = Accuracy(
        rule=keys["rule"].choice("rule", _RULES) if "rule" in keys else default.rule,
        ulp=keys["ulp"].number() if "ulp" in keys else default.ulp,
        ulp16=keys["ulp16"].number() if "ulp16" in keys else default.ulp16,
        magnitude=magnitude,
        terms=terms,
        slack=slack,
        reason=keys["reason"].text() if "reason" in keys else "",
    )
    is_looser = accuracy.ulp > default.ulp or accuracy.ulp16 > default.ulp16 or slack
    if is_looser and not accuracy.reason:
        raise node.error("a bound that is looser than the default needs a 'reason'")
    return accuracy


def _parse_argument(node: Node, is_dtype: bool) -> Json:
    if node.is_list:
        return [_parse_argument(item, False) for item in node.items()]
    if not node.is_mapping:
        return dtypes.parse_one(node) if is_dtype and node.json() is not None else node.json()
    keys = node.mapping(_TENSOR_KEYS, required=("shape",))
    count = math.prod(int(size.number()) for size in keys["shape"].items())
    if "values" in keys and len(keys["values"].items()) != count:
        raise keys["values"].error(f"the shape has {count} elements")
    return {key: _parse_argument(value, key == "dtype") for key, value in keys.items()}


def _label(argument: Json) -> str:
    if isinstance(argument, dict):
        return _label(argument["shape"])
    return f"[{','.join(map(_label, argument))}]" if isinstance(argument, list) else str(argument)


def _parse_case(node: Node, schema: Schema, extra_keys: tuple[str, ...]) -> Case:
    """Gives the case with all its arguments by name."""
    keys = node.mapping((*_CASE_KEYS, *extra_keys))
    positional = keys["args"].items() if "args" in keys else []
    if len(positional) > len(schema.parameters):
        raise keys["args"].error(f"{schema.name} has {len(schema.parameters)} arguments")
    given = dict(zip(schema.names, positional, strict=False))
    given |= keys["kwargs"].mapping(schema.names[len(positional) :]) if "kwargs" in keys else {}
    arguments: dict[str, Json] = {}
    for parameter in schema.parameters:
        if parameter.name in given:
            is_dtype = parameter.type == "Dtype"
            arguments[parameter.name] = _parse_argument(given[parameter.name], is_dtype)
        elif parameter.default is None:
            raise node.error(f"the argument '{parameter.name}' is missing")
    case: dict[str, Json] = {"kwargs": arguments}
    if "expect" in keys:
        case["expect"] = keys["expect"].choice("outcome", ("error",))
    if "options" in keys:
        keys["options"].mapping(_OPTION_KEYS)
        case["options"] = keys["options"].json()
    if "dtypes" in keys:
        case["dtypes"] = list(dtypes.parse_set(keys["dtypes"]))
    if "flops" in keys:
        case["flops"] = keys["flops"].number()
    name = keys["name"].text() if "name" in keys else " ".join(map(_label, arguments.values()))
    return Case(name, json.dumps(case), node.location)


def _parse_draw(node: Node | None) -> dict[str, Code]:
    draw = {}
    for name, value in node.entries() if node else []:
        if not re.fullmatch(r"[A-Za-z_]\w*", name.text(), re.ASCII):
            raise name.error(f"'{name.text()}' is not a name")
        draw[name.text()] = Code.of(value)
    return draw


def parse_checks(keys: Mapping[str, Node], family: Family, schema: Schema) -> Checks:
    def items(key: str) -> list[Node]:
        return keys[key].items() if key in keys else []

    def entries(key: str) -> list[tuple[Node, Node]]:
        return keys[key].entries() if key in keys else []

    accuracy = tuple(map(_parse_accuracy, items("accuracy"))) or (Accuracy(),)
    if len(accuracy) not in (1, schema.results):
        raise keys["accuracy"].error(f"the schema has {schema.results} results")
    if schema.namespace != "aten" and "reference" not in keys:
        raise keys["schema"].error(f"ATen lacks {schema.name}, so the spec needs a 'reference'")
    return Checks(
        accuracy=accuracy,
        reference=Code.of(keys["reference"]) if "reference" in keys else None,
        draw=_parse_draw(family.defaults.get("draw")) | _parse_draw(keys.get("draw")),
        cases=tuple(_parse_case(item, schema, ("dtypes",)) for item in items("cases")),
        bench=tuple(_parse_case(item, schema, ("dtypes", "flops")) for item in items("bench")),
        effort=max(keys["effort"].number(), 1) if "effort" in keys else 1,
        unchecked={name.text(): reason.text() for name, reason in entries("unchecked")},
    )

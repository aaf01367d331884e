"""Reads a spec's `cases` and `bench`: calls, which reach the harness as JSON."""

import json
import math

from codegen import dtypes
from codegen.errors import each
from codegen.model import Case
from codegen.node import Json, Node
from codegen.schema import Parameter, Schema
from codegen.spec_keys import MAX_ELEMENTS, parse_value


def _parse_tensor(node: Node) -> Json:
    keys = node.mapping()
    count = math.prod(int(size.number()) for size in keys["shape"].items())
    if count > MAX_ELEMENTS:
        raise keys["shape"].error(f"a tensor may have {MAX_ELEMENTS} elements")
    if "values" in keys and len(given := keys["values"].items()) != count:
        raise keys["values"].error(f"the shape has {count} elements, but here are {len(given)}")
    for key in ("scale", "zero_point"):
        if ("axis" in keys) != (key in keys and keys[key].is_list):
            raise keys.get(key, node).error(f"'{key}' is a list with an 'axis', and only then")
    if (
        "zero_point" in keys
        and "axis" not in keys
        and keys["zero_point"].number(-math.inf, math.inf) % 1
    ):
        raise keys["zero_point"].error(
            "only a list of zero points, with an 'axis', may have fractions"
        )
    return {
        key: dtypes.parse_one(value) if key == "dtype" else value.json()
        for key, value in keys.items()
    }


def _parse_argument(node: Node, parameter: Parameter) -> Json:
    if not (node.is_list or node.is_mapping) and node.json() is None:
        return None
    if parameter.type == "Dtype":
        return dtypes.parse_one(node)
    if parameter.type in ("Text", "Ignored"):
        return node.text()
    if node.is_list:
        return each(lambda item: _parse_argument(item, parameter), node.items())
    if not node.is_mapping:
        parse_value(node)
        return node.json()
    if not parameter.holds_tensors:
        raise node.error(f"'{parameter.name}' is not a tensor")
    return _parse_tensor(node)


def _parse_arguments(node: Node, schema: Schema) -> dict[str, Json]:
    keys = node.mapping()
    positional = keys["args"].items() if "args" in keys else []
    if len(positional) > len(schema.parameters):
        extra = positional[len(schema.parameters)]
        raise extra.error(f"{schema.name} has {len(schema.parameters)} arguments")
    given = dict(zip(schema.names, positional, strict=False))

    def add(entry: tuple[Node, Node]) -> None:
        if (name := entry[0].choice("argument", schema.names)) in given:
            raise entry[0].error(f"'{name}' is also in 'args'")
        given[name] = entry[1]

    def parse(parameter: Parameter) -> tuple[str, Json]:
        if parameter.name not in given:
            raise node.error(f"the argument '{parameter.name}' is missing")
        return parameter.name, _parse_argument(given[parameter.name], parameter)

    each(add, keys["kwargs"].entries() if "kwargs" in keys else [])
    return dict(each(parse, (p for p in schema.parameters if p.name in given or not p.default)))


def _label(argument: Json) -> str:
    if isinstance(argument, dict):
        return _label(argument["shape"])
    return f"[{','.join(map(_label, argument))}]" if isinstance(argument, list) else str(argument)


def parse_case(node: Node, schema: Schema) -> Case:
    """Gives the case with all its arguments by name."""
    keys = node.mapping()
    arguments = _parse_arguments(node, schema)
    case: dict[str, Json] = {"kwargs": arguments}
    case |= {key: keys[key].json() for key in ("expect", "options") if key in keys}
    if "dtypes" in keys:
        case["dtypes"] = list(dtypes.parse_set(keys["dtypes"]))
    if "flops" in keys:
        case["flops"] = keys["flops"].number()
    name = keys["name"].text() if "name" in keys else " ".join(map(_label, arguments.values()))
    return Case(name, json.dumps(case), node.location)

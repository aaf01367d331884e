"""Every key of a spec, with its form and meaning. It validates specs and gives the JSON Schema."""

import re
from collections.abc import Collection, Iterable, Mapping

from codegen import dtypes
from codegen.forms import (
    FLAG,
    TEXT,
    Either,
    Form,
    Integer,
    JsonSchema,
    Key,
    Many,
    Record,
    Scalar,
    Snippet,
    Table,
    choice,
    number,
)
from codegen.model import Family
from codegen.node import Json, Node

MAX_ELEMENTS = 2**32
MAX_OVERLOADS = 64
_IDENTIFIER = "^[A-Za-z_][A-Za-z0-9_]*$"


def _parse_name(node: Node) -> None:
    if not re.fullmatch(_IDENTIFIER, node.text()):
        raise node.error(f"'{node.text()}' is not a name")


def parse_value(node: Node) -> None:
    """An element of a tensor, or a number for an argument."""
    if (value := node.scalar()) is None:
        raise node.error(f"expected a number, but found '{node.text()}'")
    if isinstance(value, int) and not -(2**63) <= value < 2**63:
        raise node.error(f"the integer {node.text()} does not fit 64 bits")


def _parse_result(node: Node) -> None:
    if node.text() != "same":
        dtypes.parse_one(node)


_NAME = Scalar(_parse_name, {"type": "string", "pattern": _IDENTIFIER})
_NUMBER = Scalar(
    parse_value, {"type": ["number", "boolean", "string"], "pattern": r"^[-+]?\.?(inf|nan)$"}
)
_WORD = Scalar(lambda node: node.is_null or node.text(), {"not": {"type": ["object", "array"]}})
_DTYPE = Scalar(dtypes.parse_one, {"enum": list(dtypes.SPELLINGS)})
_GROUP = Scalar(dtypes.parse_group, {"enum": [*dtypes.GROUPS, *dtypes.SPELLINGS]})
_DTYPES = Many(_GROUP, least=1)
_RESULT = Scalar(_parse_result, {"enum": ["same", *dtypes.SPELLINGS]})
_STORAGE = choice("storage", dtypes.STORAGES)
_LAYOUT = choice("layout", dtypes.LAYOUTS)
_HOST_FORM = choice("form", ("dense", "permuted", "sliced", "expanded"))
_RULE = choice("rule", ("ulp", "equal", "bits", "shape"))
_CPP = Snippet("the C++")
_DIM = Integer(-64, 63)


def _by_dtype(form: Form) -> Form:
    return Either(Table(_GROUP, form), form)


def _one_or_list(form: Form) -> Form:
    return Many(form, stays_single=True)


_ACCURACY = {
    "rule": Key(_RULE, "How a float is compared with ATen's; ulp by default."),
    "ulp": Key(number(0, 2**32), "The bound for float32; 4 by default."),
    "ulp16": Key(number(0, 2**16), "The bound for the 16-bit floats; 1 by default."),
    "magnitude": Key(_CPP, "C++: the size of terms that cancel, such as abs(self) + abs(other)."),
    "terms": Key(_CPP, "C++: how many terms a sum has."),
    "slack": Key(_CPP, "C++: a further absolute error."),
    "reason": Key(TEXT, "Why the bound is looser than the default. The support table shows it."),
}

_TENSOR = Record(
    {
        "shape": Key(Many(Integer(0, MAX_ELEMENTS), most=64), "The sizes."),
        "dtype": Key(_DTYPE, "By default, each of the case's dtypes in turn."),
        "values": Key(Many(_NUMBER), "Every element, in row-major order."),
        "range": Key(Many(_NUMBER, least=2, most=2), "The ends of uniform random elements."),
        "permuted": Key(Many(_DIM), "Dims: the tensor is this permutation of the shape."),
        "host": Key(_HOST_FORM, "How the tensor lies in the host's memory."),
        "constant": Key(FLAG, "Whether it is a prepacked constant."),
        "storage": Key(_STORAGE, "The storage of this tensor alone."),
        "layout": Key(_LAYOUT, "The packed dim, with `storage`."),
        "scale": Key(_one_or_list(number(-1e300, 1e300)), "If quantized; a list with `axis`."),
        "zero_point": Key(
            _one_or_list(number(-(2**53), 2**53)),
            "Likewise. A list with a fraction gives floating zero points.",
        ),
        "axis": Key(_DIM, "The dim along which it is quantized by channel."),
    },
    required=("shape",),
)
_ARGUMENT = _one_or_list(Either(_TENSOR, _WORD))

_OPTIONS = {
    "storage": Key(_STORAGE, "The one storage to run in."),
    "layout": Key(_LAYOUT, "The packed dim."),
    "narrow_64bit": Key(FLAG, "Hold int64 as int32, and float64 as float32."),
    "force_fp16": Key(FLAG, "Hold float32 as float16."),
    "device": Key(
        choice("device", ("native", "no_subgroups", "tiny_limits")), "A weaker device to imitate."
    ),
    "poison": Key(Integer(0, 2**32 - 1), "The word that fills memory before the run."),
    "host": Key(_HOST_FORM, "The form that results are read into."),
}

_CASE = {
    "args": Key(Many(_ARGUMENT), "The arguments, in the schema's order."),
    "kwargs": Key(Table(_NAME, _ARGUMENT), "Further arguments, by name."),
    "dtypes": Key(_DTYPES, "The dtypes to run with, for tensors that name none."),
    "options": Key(Record(_OPTIONS), "The graph's options."),
    "expect": Key(
        choice("outcome", ("error", "equal")),
        "error: ATen and vkops must both reject the call. equal: no rounding error is allowed.",
    ),
    "name": Key(TEXT, "What reports call it; by default, its shapes."),
    "note": Key(TEXT, "What it is for."),
}
_BENCH = _CASE | {"flops": Key(number(0, 1e30), "Operations in a call, for a TFLOP/s figure.")}

_KEYS = {
    "dtypes": Key(_DTYPES, "The dtypes that the op computes in, after promotion."),
    "promotion": Key(
        choice("promotion", ("same", "common", "float")),
        "same: tensors share one dtype. common: ATen's result_type. "
        "float: likewise, and integers compute as float32.",
    ),
    "promote": Key(Many(_NAME), "Scalars that count as operands, or a dtype that overrides them."),
    "rounded": Key(Many(_NAME), "Scalars that ATen rounds to the tensor's dtype first."),
    "tensors": Key(Table(_NAME, _DTYPES), "Tensors with dtypes of their own."),
    "result": Key(Many(_by_dtype(_RESULT)), "The result's dtype; a list for several results."),
    "choices": Key(Table(_NAME, Many(TEXT, least=1)), "The values of each string argument."),
    "storage": Key(Many(_STORAGE), "[buffer] if the kernels take only buffers."),
    "omits": Key(Many(Table(_GROUP, TEXT)), "Dtypes of ATen's that are left out, with reasons."),
    "glsl": Key(Snippet("the helpers", gives_value=False), "GLSL: helpers for the formulas."),
    "fault": Key(TEXT, "The error that fault(element) in a formula ends the run with."),
    "host": Key(Snippet("the host code"), "C++: plans the op and gives its results."),
    "require": Key(
        Many(Snippet("the check", gives_value=False)), "C++: statements that refuse bad arguments."
    ),
    "uses": Key(Many(TEXT), "Other families or ops that the host code calls."),
    "paths": Key(Many(_NAME), "The family's kernels to compile for this op."),
    "accuracy": Key(
        Many(Either(Record(_ACCURACY), _RULE)), "A rule or a bound; a list for several results."
    ),
    "reference": Key(_CPP, "C++: the right answer, for an op that ATen lacks."),
    "draw": Key(Table(_NAME, _CPP), "C++ that makes valid arguments. Other names are locals."),
    "cases": Key(Many(Record(_CASE)), "Calls of your own; each runs in every placement."),
    "bench": Key(Many(Record(_BENCH)), "Calls for `vkops bench`."),
    "effort": Key(number(0, 1000), "Multiplies the number of derived cases."),
    "unchecked": Key(Table(_NAME, TEXT), "Arguments that ATen does not validate, with reasons."),
}
_SCHEMA = Scalar(Node.text, {"type": "string", "pattern": r"^\s*\w+::[\w.]+\([\s\S]*\)\s*->"})


def overload_keys(families: Iterable[Family]) -> dict[str, Key]:
    """Those that a file, one of its overloads or a family's defaults may have."""
    signatures: dict[str, list[str]] = {}
    for family in families:
        for formula in family.formulas:
            signature = formula.signature.replace(" $operands", ", the schema's tensors")
            signatures.setdefault(formula.name, []).append(f"{signature} in {family.name}")
    formulas = {
        name: Key(_by_dtype(Snippet("the formula")), f"GLSL: {'; '.join(listed)}.")
        for name, listed in signatures.items()
    }
    return formulas | _KEYS


def spec_form(keys: Mapping[str, Key], kernels: Collection[str]) -> Record:
    overload = Record({"schema": Key(_SCHEMA, "In ATen's syntax."), **keys}, required=("schema",))
    own = {
        "schema": Key(
            Many(Either(overload, _SCHEMA), least=1, most=MAX_OVERLOADS),
            "In ATen's syntax. A list holds overloads, each of which may have keys of its own.",
        ),
        "kernel": Key(choice("kernel", kernels), "The kernel family."),
    }
    return Record(own | dict(keys), required=tuple(own))


def json_schema(families: Mapping[str, Family]) -> JsonSchema:
    """For editors. It leaves out the rules that relate a key to the op's schema."""
    keys = overload_keys(families.values())

    def rules(family: Family) -> Json:
        own = overload_keys([family])
        needed: list[Json] = [key for key in ("dtypes", "host") if key not in family.defaults]
        return {
            "if": {"properties": {"kernel": {"const": family.name}}, "required": ["kernel"]},
            "then": {
                "properties": {name: False for name in keys if name not in own},
                "if": {"properties": {"schema": {"type": "string"}}},
                "then": {"required": needed},
            },
        }

    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A vkops op spec",
        **spec_form(keys, families).json_schema(),
        "allOf": [rules(family) for family in families.values()],
    }

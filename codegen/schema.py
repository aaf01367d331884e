"""ATen's schema syntax."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from codegen import dtypes
from codegen.errors import UserError, each, gather, suggest

type Number = bool | int | float
type _Fail = Callable[[str, str], UserError]

_SCHEMA = re.compile(r"([A-Za-z]\w*)::([A-Za-z_]\w*)(?:\.(\w+))?\((.*)\) ?-> ?(.+)", re.ASCII)
_PARAMETER = re.compile(
    r"(?P<base>\w+)(?P<alias>\([^)]*\))?(?P<holes>\?(?=\[))?(?P<list>\[(?P<length>\d?)\])?"
    r"(?P<optional>\?)? (?P<name>[A-Za-z_]\w*)(?: ?= ?(?P<default>.+))?",
    re.ASCII,
)
_RETURN = re.compile(r"Tensor(\([^)!]*\))?(\[\])?( \w+)?", re.ASCII)
_ARGUMENT = re.compile(r"""(?:\[[^][]*\]|"[^"]*"|'[^']*'|[^,])+""")

_TYPES = {
    "Tensor": "Tensor",
    "Tensor[]": "Tensors",
    "Tensor?[]": "OptionalTensors",
    "Scalar": "Scalar",
    "int": "Int",
    "float": "Float",
    "bool": "Bool",
    "int[]": "Ints",
    "float[]": "Floats",
    "bool[]": "Bools",
    "str": "Text",
    "ScalarType": "Dtype",
    "Layout": "Ignored",
    "Device": "Ignored",
    "MemoryFormat": "Ignored",
}
MAX_RESULTS = 4
_MAX_LENGTH = 2000
_MAX_NAME_LENGTH = 120  # it is part of file names


@dataclass(frozen=True)
class Default:
    kind: str  # None, Number, Numbers, Text or Dtype
    numbers: tuple[Number, ...] = ()
    text: str = ""


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # one of the runtime's ParameterType
    optional: bool
    keyword_only: bool
    length: int
    default: Default | None

    @property
    def holds_tensors(self) -> bool:
        return "Tensor" in self.type


@dataclass(frozen=True)
class Schema:
    text: str
    namespace: str
    base: str
    overload: str
    parameters: tuple[Parameter, ...]
    results: int
    returns_list: bool

    @property
    def name(self) -> str:
        return f"{self.namespace}.{self.base}.{self.overload}"

    @property
    def names(self) -> list[str]:
        return [parameter.name for parameter in self.parameters]


def _parse_number(text: str, kind: str) -> Number:
    if text in ("True", "False"):
        return text == "True"
    if re.fullmatch(r"-?\d+", text) and abs(int(text)) < 2**63:
        return int(text)
    if kind not in ("Scalar", "Float", "Floats") or not math.isfinite(float(text)):
        raise ValueError(text)
    return float(text)


def _parse_default(text: str, parameter: Parameter) -> Default:
    kind = parameter.type
    is_list = kind in ("Ints", "Floats", "Bools")
    if (text == "None" and parameter.optional) or kind == "Ignored":
        return Default("None")
    if kind == "Dtype" and text in dtypes.SPELLINGS:
        return Default("Dtype", text=dtypes.SPELLINGS[text])
    if kind == "Text":
        return Default("Text", text=text.strip("\"'"))
    if is_list and text.startswith("[") and text.endswith("]"):
        items = text[1:-1].replace(",", " ").split()
        return Default("Numbers", tuple(_parse_number(item, kind) for item in items))
    if kind in ("Scalar", "Int", "Float", "Bool") or (is_list and parameter.length):
        return Default("Number", (_parse_number(text, kind),))
    raise ValueError(text)


def _parse_parameter(text: str, keyword_only: bool, fail: _Fail) -> Parameter:
    match = _PARAMETER.fullmatch(text)
    if not match:
        raise fail(f"cannot read the argument '{text}'; the form is 'Type name=default'", text)
    if "!" in (match["alias"] or ""):
        raise fail(f"'{text}' is changed in place, but ops must be functional", text)
    written = match["base"].replace("SymInt", "int") + (match["holes"] or "")
    written += "[]" if match["list"] else ""
    if written not in _TYPES:
        raise fail(f"'{text}' has the type {written}{suggest(written, _TYPES)}", text)
    kind = "Ignored" if match["name"] == "pin_memory" else _TYPES[written]
    length = int(match["length"] or 0)
    parameter = Parameter(match["name"], kind, bool(match["optional"]), keyword_only, length, None)
    if not match["default"]:
        return parameter
    try:
        return replace(parameter, default=_parse_default(match["default"], parameter))
    except ValueError:
        raise fail(f"cannot read the default of '{text}' as a {written}", text) from None


def _parse_parameters(text: str, fail: _Fail) -> tuple[Parameter, ...]:
    parts = [part.strip() for part in _ARGUMENT.findall(text) if part.strip()]
    star = parts.index("*") if "*" in parts else len(parts)
    names = set()

    def parse(position: int) -> Parameter:
        parameter = _parse_parameter(parts[position], position > star, fail)
        if parameter.name in names:
            raise fail(f"the argument '{parameter.name}' appears twice", parts[position])
        names.add(parameter.name)
        return parameter

    return tuple(each(parse, (position for position in range(len(parts)) if position != star)))


def _count_results(text: str, fail: _Fail) -> int:
    results = (text[1:-1] if text.startswith("(") and text.endswith(")") else text).split(",")
    most = 1 if "[]" in text else MAX_RESULTS
    if len(results) > most or not all(_RETURN.fullmatch(part.strip()) for part in results):
        raise fail(f"an op returns up to {MAX_RESULTS} tensors, or a list, not '{text}'", text)
    return len(results)


def parse_schema(written: str, fail: _Fail) -> Schema:
    """`fail` makes an error from a message and the part of the text that it is about."""
    text = " ".join(written.split())
    if len(text) > _MAX_LENGTH or text.find("(") > _MAX_NAME_LENGTH:
        raise fail(f"a schema may have {_MAX_LENGTH} characters, its name {_MAX_NAME_LENGTH}", "")
    match = _SCHEMA.fullmatch(text)
    if not match:
        raise fail("a schema looks like 'aten::name.overload(Tensor self, ...) -> Tensor'", "")
    namespace, base, overload, arguments, returned = match.groups()
    parts = gather(
        parameters=lambda: _parse_parameters(arguments, fail),
        results=lambda: _count_results(returned, fail),
    )
    return Schema(
        text, namespace, base, overload or "default", returns_list="[]" in returned, **parts
    )

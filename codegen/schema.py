"""ATen's schema syntax."""

import re
from dataclasses import dataclass

from codegen import dtypes
from codegen.document import Node

type Number = bool | int | float

_SCHEMA = re.compile(r"([A-Za-z]\w*)::([A-Za-z_]\w*)(?:\.(\w+))?\((.*)\) ?-> ?(.+)", re.ASCII)
_PARAMETER = re.compile(
    r"(?P<base>\w+)(?P<alias>\([^)]*\))?(?P<holes>\?(?=\[))?(?P<list>\[(?P<length>\d?)\])?"
    r"(?P<optional>\?)? (?P<name>[A-Za-z_]\w*)(?: ?= ?(?P<default>.+))?",
    re.ASCII,
)
_RETURN = re.compile(r"Tensor(\([^)!]*\))?(\[\])?( \w+)?", re.ASCII)
_TOP_LEVEL_COMMA = re.compile(r",(?![^\[]*\])")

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


def _parse_number(text: str) -> Number:
    if text in ("True", "False"):
        return text == "True"
    if not re.fullmatch(r"-?[\d.]+(e[-+]?\d{1,2})?", text):
        raise ValueError(text)
    return int(text) if text.lstrip("-").isdigit() else float(text)


def _parse_default(text: str, kind: str) -> Default:
    if text == "None" or kind == "Ignored":
        return Default("None")
    if kind == "Dtype":
        return Default("Dtype", text=dtypes.ALIASES.get(text, text))
    if kind == "Text":
        return Default("Text", text=text.strip("\"'"))
    if text.startswith("["):
        items = text.strip("[]").replace(",", " ").split()
        return Default("Numbers", tuple(map(_parse_number, items)))
    return Default("Number", (_parse_number(text),))


def _parse_parameter(text: str, keyword_only: bool, node: Node) -> Parameter:
    match = _PARAMETER.fullmatch(text)
    if not match:
        raise node.error(f"cannot read the argument '{text}'; the form is 'Type name=default'")
    if "!" in (match["alias"] or ""):
        raise node.error(f"'{text}' is changed in place, but ops must be functional")
    written = match["base"].replace("SymInt", "int") + (match["holes"] or "")
    written += "[]" if match["list"] else ""
    if written not in _TYPES:
        raise node.error(f"'{text}' has the type {written}; the types are: {', '.join(_TYPES)}")
    kind = "Ignored" if match["name"] == "pin_memory" else _TYPES[written]
    try:
        default = _parse_default(match["default"], kind) if match["default"] else None
    except ValueError:
        raise node.error(f"cannot read the default of '{text}'") from None
    length = int(match["length"] or 0)
    return Parameter(match["name"], kind, bool(match["optional"]), keyword_only, length, default)


def parse_schema(node: Node) -> Schema:
    text = " ".join(node.text().split())
    match = _SCHEMA.fullmatch(text)
    if not match:
        raise node.error("a schema looks like 'aten::name.overload(Tensor self, ...) -> Tensor'")
    namespace, base, overload, arguments, returned = match.groups()

    parameters: list[Parameter] = []
    keyword_only = False
    for part in filter(None, map(str.strip, _TOP_LEVEL_COMMA.split(arguments))):
        if part == "*":
            keyword_only = True
            continue
        parameter = _parse_parameter(part, keyword_only, node)
        if any(parameter.name == other.name for other in parameters):
            raise node.error(f"the argument '{parameter.name}' appears twice")
        parameters.append(parameter)

    results = (returned[1:-1] if returned.startswith("(") else returned).split(",")
    if len(results) > MAX_RESULTS or not all(_RETURN.fullmatch(part.strip()) for part in results):
        raise node.error(f"an op returns up to {MAX_RESULTS} tensors, or a list, not '{returned}'")
    return Schema(
        text,
        namespace,
        base,
        overload or "default",
        tuple(parameters),
        len(results),
        "[]" in returned,
    )

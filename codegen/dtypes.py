"""Dtypes, their groups and their other names."""

from codegen.document import Node

BITS = {
    "bool": 8,
    "uint8": 8,
    "int8": 8,
    "int16": 16,
    "int32": 32,
    "int64": 64,
    "float16": 16,
    "bfloat16": 16,
    "float32": 32,
    "float64": 64,
    "qint8": 8,
    "quint8": 8,
    "qint32": 32,
}
ALL = tuple(BITS)
INTS = ("uint8", "int8", "int16", "int32", "int64")
INTEGRAL = ("bool", *INTS)
FLOATS = ("float16", "bfloat16", "float32")
QUANTIZED = ("qint8", "quint8", "qint32")
ONE_OF_EACH_WIDTH = ("uint8", "int16", "int32", "int64")

GROUPS = {
    "ints": INTS,
    "integral": INTEGRAL,
    "floats": FLOATS,
    "quantized": QUANTIZED,
    "plain": (*INTEGRAL, *FLOATS, "float64"),
    "all": ALL,
}
ALIASES = {
    "half": "float16",
    "float": "float32",
    "double": "float64",
    "short": "int16",
    "int": "int32",
    "long": "int64",
}
STORAGES = ("buffer", "texture3d", "texture2d")
LAYOUTS = ("width", "height", "channels")


def parse_one(node: Node) -> str:
    name = node.choice("dtype", [*ALL, *ALIASES])
    return ALIASES.get(name, name)


def parse_set(node: Node) -> tuple[str, ...]:
    """A list of dtypes and groups, in the standard order."""
    chosen: set[str] = set()
    for item in node.items():
        name = item.choice("dtype", [*ALL, *GROUPS, *ALIASES])
        chosen.update(GROUPS.get(name, [ALIASES.get(name, name)]))
    if not chosen:
        raise node.error("the list of dtypes is empty")
    return tuple(dtype for dtype in ALL if dtype in chosen)


def parse_cases(node: Node) -> dict[str, Node]:
    """A value for each dtype: one for all, or a mapping in which the narrowest group wins."""
    if not node.is_mapping:
        return dict.fromkeys(ALL, node)
    cases = [(parse_set(key), value) for key, value in node.entries()]
    widest_first = sorted(cases, key=lambda case: -len(case[0]))
    return {dtype: value for group, value in widest_first for dtype in group}


def compute_dtype(dtype: str) -> str:
    """The dtype that holds intermediate values."""
    if BITS[dtype] == 64:
        return dtype
    return "float32" if dtype in FLOATS else "int32"

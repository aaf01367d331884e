"""Dtypes, their groups and their other names."""

from collections.abc import Collection, Iterable
from itertools import groupby

from codegen.errors import UserError, each, suggest
from codegen.node import Node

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
_NAMES = {dtype: dtype for dtype in ALL} | ALIASES
SPELLINGS = _NAMES | {f"torch.{name}": dtype for name, dtype in _NAMES.items()}
STORAGES = ("buffer", "texture3d", "texture2d")
LAYOUTS = ("width", "height", "channels")


def parse_one(node: Node) -> str:
    return SPELLINGS.get(node.text()) or node.choice("dtype", _NAMES)


def parse_group(node: Node) -> tuple[str, ...]:
    """A dtype or a group."""
    if dtype := SPELLINGS.get(node.text()):
        return (dtype,)
    return GROUPS.get(node.text()) or (node.choice("dtype", [*_NAMES, *GROUPS]),)


def parse_set(node: Node) -> tuple[str, ...]:
    """A list of dtypes and groups, in the standard order."""
    chosen = {dtype for group in each(parse_group, node.items()) for dtype in group}
    if not chosen:
        raise node.error("the list of dtypes is empty")
    return tuple(dtype for dtype in ALL if dtype in chosen)


def parse_names(names: Iterable[str]) -> set[str]:
    """Dtypes and groups, as a command line gives them."""
    chosen: set[str] = set()
    for name in names:
        if name not in GROUPS and name not in SPELLINGS:
            raise UserError(f"there is no dtype '{name}'{suggest(name, [*ALL, *GROUPS, *ALIASES])}")
        chosen.update(GROUPS.get(name) or [SPELLINGS[name]])
    return chosen


def parse_cases(node: Node) -> dict[str, Node]:
    """A value for each dtype: one for all, or a mapping in which the narrowest group wins."""
    if not node.is_mapping:
        return dict.fromkeys(ALL, node)
    cases: dict[tuple[str, ...], Node] = {}
    for key, value in node.entries():
        if cases.setdefault(parse_group(key), value) is not value:
            raise key.error(f"'{key.text()}' appears twice, under two names")
    widest_first = sorted(cases.items(), key=lambda case: -len(case[0]))
    return {dtype: value for group, value in widest_first for dtype in group}


def abbreviate(listed: Collection[str]) -> list[str]:
    """The fewest groups and dtypes that stand for these, in the standard order."""
    names: dict[str, str] = {}
    for group in sorted(GROUPS, key=lambda name: len(GROUPS[name])):
        if set(GROUPS[group]) <= set(listed):
            names |= dict.fromkeys(GROUPS[group], group)
    return list(dict.fromkeys(names.get(dtype, dtype) for dtype in ALL if dtype in listed))


def abridge(listed: Iterable[str]) -> str:
    """The same as text, with long runs as ranges."""
    names = abbreviate(set(listed))
    words = {GROUPS[name][0]: name for name in names if name in GROUPS}
    for is_named, members in groupby(ALL, names.__contains__):
        run = list(members) if is_named else []
        words |= {run[0]: f"{run[0]}…{run[-1]}"} if len(run) > 3 else {name: name for name in run}
    return " ".join(words[dtype] for dtype in ALL if dtype in words)


def compute_dtype(dtype: str) -> str:
    """The dtype that holds intermediate values."""
    if BITS[dtype] == 64:
        return dtype
    return "float32" if dtype in FLOATS else "int32"

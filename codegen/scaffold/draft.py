"""Turns what ATen does into the keys of a spec, leaving out those that the family supplies."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from codegen import dtypes
from codegen.model import Family
from codegen.render import cpp_name
from codegen.scaffold.probe import Facts
from codegen.schema import Schema


@dataclass(frozen=True)
class Blank:
    """A formula for the author to write, or to leave at its default."""

    name: str
    signature: str
    default: str | None


@dataclass(frozen=True)
class Draft:
    """One overload."""

    schema: Schema
    facts: Facts
    keys: dict[str, str]  # as YAML


def _list(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def _mapping(values: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in values.items()) + "}"


def by_dtype(values: Mapping[str, str]) -> str:
    """One value for all, or the shorter of two mappings: by groups, or as exceptions to `all`."""
    counts = Counter(values.values())
    if len(counts) == 1:
        return next(iter(counts))

    def grouped(chosen: Iterable[str]) -> dict[str, str]:
        return {
            group: value
            for value in chosen
            for group in dtypes.abbreviate([dtype for dtype in values if values[dtype] == value])
        }

    usual, *others = (value for value, _ in counts.most_common())
    changed = dict.fromkeys(value for dtype, value in values.items() if value != dtype)
    return min(_mapping(grouped(changed)), _mapping({"all": usual} | grouped(others)), key=len)


def _default(family: Family | None, key: str) -> list[str]:
    node = family.defaults.get(key) if family else None
    return [item.written for item in node.items()] if node else []


def _computes_integers_as_floats(facts: Facts) -> bool:
    results = {facts.results[dtype] for dtype in dtypes.INTEGRAL if dtype in facts.results}
    return results == {("float32",)} and facts.results.get("float16") != ("float32",)


def listed_dtypes(facts: Facts, family: Family | None) -> list[str]:
    """Only an op that moves values can take float64: others get it through narrow_64bit."""
    left_out = set(dtypes.INTEGRAL if _computes_integers_as_floats(facts) else ())
    left_out |= set() if _default(family, "accuracy") == ["bits"] else {"float64"}
    return [dtype for dtype in facts.results if dtype not in left_out]


def _result(facts: Facts, listed: list[str], position: int) -> str:
    results = {dtype: facts.results[dtype][position] for dtype in listed}
    return by_dtype(results) if any(d != result for d, result in results.items()) else "same"


def _promotion(facts: Facts, usual: str) -> str:
    if _computes_integers_as_floats(facts):
        return "float"
    if facts.mixes_dtypes is None:
        return "common" if facts.promote and facts.family == "elementwise" else usual
    return "common" if facts.mixes_dtypes else "same"


def _keys(schema: Schema, facts: Facts, family: Family | None) -> dict[str, tuple[str, str]]:
    """Each key's value, and the value that it has when left out."""
    listed = listed_dtypes(facts, family)
    if not listed:
        return {}
    usual = (_default(family, "promotion") or ["same"])[0]
    results = [_result(facts, listed, position) for position in range(schema.results)]
    result = results[0] if len(results) == 1 else _list(results)
    has_result = set(results) != {"same"} or bool(_default(family, "result"))
    tensors = {name: _list(dtypes.abbreviate(own)) for name, own in facts.tensors.items()}
    lacks_float64 = "float32" in listed and "float64" not in facts.results
    keys = {
        "dtypes": (_list(dtypes.abbreviate(listed)), ""),
        "promotion": (_promotion(facts, usual), usual),
        "tensors": (_mapping(tensors), "{}"),
        "result": (result, "" if has_result else result),
        "omits": (_mapping({"float64": "ATen lacks it"} if lacks_float64 else {}), "{}"),
    }
    # A tensor keeps what the family says of it, for when a number stands in its place.
    operands = [p.name for p in schema.parameters if p.type == "Tensor"]
    for key, names in (("promote", facts.promote), ("rounded", facts.rounded)):
        default = [name for name in schema.names if name in _default(family, key)]
        wanted = [n for n in schema.names if n in names or (n in default and n in operands)]
        keys[key] = (_list(wanted), _list(default))
    sizes = " + ".join(f"abs({cpp_name(name)})" for name in ("result", *facts.cancelling))
    cancels = f"{{magnitude: {sizes}}}  # terms cancel, in ATen too"
    keys["accuracy"] = (cancels if facts.cancelling else "ulp", "ulp")
    return keys


def drafts(
    probed: Sequence[tuple[Schema, Facts]], family: Family | None
) -> tuple[dict[str, str], list[Draft]]:
    """The keys of the file, and of each overload."""
    tables = [_keys(schema, facts, family) for schema, facts in probed]
    guess = {"dtypes": next(filter(None, tables), {"dtypes": ("[floats]", "")})["dtypes"]}
    tables = [table or guess for table in tables]
    shared = {
        key: value
        for key, (value, usual) in tables[0].items()
        if value != usual
        and (key == "dtypes" or all(table.get(key) == (value, usual) for table in tables))
    }
    own = [
        {key: value for key, (value, usual) in table.items() if value != shared.get(key, usual)}
        for table in tables
    ]
    return shared, [Draft(*pair, keys) for pair, keys in zip(probed, own, strict=True)]


def blanks(family: Family, schema: Schema) -> list[Blank]:
    """The formulas of the family's first kernel that has the op's number of results."""
    kernels = [kernel for kernel in family.kernels if not kernel.is_shared]
    named = [kernel for kernel in kernels if kernel.name in _default(family, "paths")]
    fitting = [
        kernel
        for kernel in kernels
        if sum(rule.dtypes[0].startswith("result") for rule in kernel.bindings) == schema.results
    ]
    needed = {name for kernel in named or (fitting or kernels)[:1] for name in kernel.formulas}
    return [
        Blank(
            formula.name,
            formula.signature,
            next(iter(_default(family, formula.name)), None),
        )
        for formula in family.formulas
        if formula.name in needed
    ]

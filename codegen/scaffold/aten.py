"""Finds ATen's operators by name, and calls them on small samples."""

import itertools
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import torch

from codegen.errors import UserError, suggest
from codegen.schema import Parameter, Schema, parse_schema

SHAPE = (2, 3, 4)
_LONG_DECIMAL = re.compile(r"(?<==)-?\d+\.\d{10,}(e-?\d+)?")


@dataclass(frozen=True)
class Operator:
    schema: Schema
    function: Any

    def has_tag(self, name: str) -> bool:
        return any(tag.name == name for tag in self.function.tags)


def overload_named(name: str) -> Operator:
    """The name has no namespace: `add.Tensor`."""
    base, _, overload = name.partition(".")
    function = getattr(getattr(torch.ops.aten, base), overload or "default")
    # PyTorch prints 1e-05 as 1.0000000000000001e-05.
    text = _LONG_DECIMAL.sub(lambda match: repr(float(match[0])), str(function._schema))
    schema = parse_schema(text, lambda message, _: UserError(f"aten.{name}: {message}"))
    return Operator(schema, function)


def find(name: str) -> list[Schema]:
    """The overloads that a spec can define, for a name such as `add` or `aten.add.Tensor`."""
    wanted = name.removeprefix("torch.").removeprefix("ops.").replace("::", ".")
    wanted = wanted.removeprefix("aten.")
    overloads: dict[str, list[str]] = {}
    for full in sorted(torch._C._dispatch_get_all_op_names()):
        if full.startswith("aten::"):
            base, _, overload = full.removeprefix("aten::").partition(".")
            overloads.setdefault(base, []).append(overload or "default")
    base, _, overload = wanted.partition(".")
    if base not in overloads:
        raise UserError(f"ATen has no op '{base}'{suggest(base, overloads)}")
    known = [o for o in getattr(torch.ops.aten, base).overloads() if o in overloads[base]]
    if overload and overload not in known:
        raise UserError(f"aten.{base} has no overload '{overload}'{suggest(overload, known)}")
    found, refusals = [], []
    for each in [overload] if overload else known:
        try:
            found.append(overload_named(f"{base}.{each}").schema)
        except UserError as error:
            refusals.append(str(error).splitlines()[0])
    if not found:
        raise UserError("\n".join(refusals))
    return sorted(found, key=lambda schema: schema.overload != "default")


def sample(dtype: str, shape: tuple[int, ...] = SHAPE, seed: int = 0) -> torch.Tensor:
    """Values in (0, 1), or ones: few ops refuse them, and they are valid indices."""
    values = torch.rand(shape, generator=torch.Generator().manual_seed(seed)) * 0.9 + 0.05
    wanted = getattr(torch, dtype)
    return (values if wanted.is_floating_point else values.ceil()).to(wanted)


def _plain_value(parameter: Parameter, dtype: str) -> object:
    if parameter.type == "Ints":
        return [1] * max(parameter.length, 1)
    one = True if dtype == "bool" else 1  # which leaves the dtype alone
    values = {"Scalar": one, "Int": 1, "Float": 0.5, "Bool": False, "Dtype": torch.float32}
    return values.get(parameter.type)


@dataclass(frozen=True)
class Caller:
    """Calls an operator with all its tensors in one dtype, apart from those `fixed`."""

    operator: Operator
    shape: tuple[int, ...] = SHAPE
    fixed: Mapping[str, str] = field(default_factory=dict)  # a tensor's dtype
    given: Mapping[str, object] = field(default_factory=dict)

    def tensors(self, dtype: str, shape: tuple[int, ...] | None = None) -> dict[str, Any]:
        drawn: dict[str, Any] = {}
        for seed, parameter in enumerate(self.operator.schema.parameters):
            if parameter.holds_tensors:
                tensor = sample(self.fixed.get(parameter.name, dtype), shape or self.shape, seed)
                drawn[parameter.name] = tensor if parameter.type == "Tensor" else [tensor]
        return drawn

    def __call__(self, dtype: str, /, **arguments: object) -> list[torch.Tensor] | None:
        """The results, or None if ATen refuses."""
        parameters = self.operator.schema.parameters
        values = {p.name: _plain_value(p, dtype) for p in parameters if not p.default}
        if not (tensors := self.tensors(dtype)) and "dtype" in self.operator.schema.names:
            values["dtype"] = getattr(torch, dtype)
        values |= {**tensors, **self.given, **arguments}
        try:
            with warnings.catch_warnings(action="ignore"):
                results = self.operator.function(**values)
        except (RuntimeError, IndexError, TypeError, ValueError):
            return None
        listed = list(results) if isinstance(results, list | tuple) else [results]
        is_dense = all(
            r is not None and r.layout == torch.strided and not r.is_nested for r in listed
        )
        return listed if listed and is_dense else None


def working_caller(operator: Operator) -> Caller | None:
    """Searches a few shapes and arguments for a call that ATen accepts."""
    parameters = operator.schema.parameters
    tensors = [p.name for p in parameters if p.holds_tensors]
    fixes = [{}, *({name: dtype} for dtype in ("bool", "int64") for name in tensors[::-1])]
    lists = [p for p in parameters if p.type == "Ints" and not p.default]
    absent = {p.name: None for p in parameters if p.holds_tensors and p.optional}
    # Some ops want at least one of their optional numbers.
    numbers = {p.name: 1 for p in parameters if p.type == "Scalar" and p.optional}
    for dtype, fixed in itertools.product(("float32", "int64"), fixes):
        for shape in (SHAPE, (3, 3), (3, 3, 3), (3,), (3, 3, 3, 3), (3, 3, 3, 3, 3)):
            dims = tuple(range(len(shape)))
            sizes = [dict.fromkeys((p.name for p in lists), s) for s in (shape, dims)]
            attempts: list[Mapping[str, object]] = [{}, numbers, absent, *sizes]
            for given in attempts:
                caller = Caller(operator, shape, fixed, given)
                if caller(dtype):
                    return caller
    return None

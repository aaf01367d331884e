"""Learns an operator's dtypes, promotion and kind from ATen's answers."""

import faulthandler
import multiprocessing
import os
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from dataclasses import dataclass, field, replace

import torch

from codegen import dtypes
from codegen.model import Accuracy
from codegen.scaffold.aten import Caller, Operator, overload_named, working_caller
from codegen.schema import Schema

_PLAIN = dtypes.GROUPS["plain"]


@dataclass(frozen=True)
class Facts:
    family: str | None = None  # the one that suits it
    results: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by each accepted dtype
    tensors: dict[str, list[str]] = field(default_factory=dict)  # with dtypes of their own
    mixes_dtypes: bool | None = None  # None if it has one tensor
    promote: list[str] = field(default_factory=list)
    rounded: list[str] = field(default_factory=list)
    cancelling: list[str] = field(default_factory=list)  # operands whose size sets the error
    selects: bool = False  # its result is one of its elements
    needs_terms: bool = False  # it refuses an empty dim
    needs_dims: bool = False  # it refuses an empty list of dims
    empty_dims_mean_all: bool = True


def _dtypes(results: list[torch.Tensor] | None) -> tuple[str, ...]:
    return tuple(str(result.dtype).removeprefix("torch.") for result in results or ())


def _are_equal(first: list[torch.Tensor] | None, second: list[torch.Tensor] | None) -> bool:
    return bool(first and second and first[0].allclose(second[0], 0, 0, equal_nan=True))


def _is_pointwise(call: Caller, dtype: str) -> bool:
    """Shuffling the operands' elements shuffles the result's."""
    tensors, results = call.tensors(dtype), call(dtype) or []
    if [result.shape for result in results] != [call.shape] or not tensors:
        return False
    if not all(isinstance(tensor, torch.Tensor) for tensor in tensors.values()):
        return False
    if call.operator.has_tag("pointwise"):
        return True
    # Such arguments move elements, though not with the values that they have here.
    if any(p.type in ("Int", "Ints", "Dtype") for p in call.operator.schema.parameters):
        return False
    order = torch.randperm(results[0].numel(), generator=torch.Generator().manual_seed(0))
    moved = {name: t.flatten()[order].reshape(call.shape) for name, t in tensors.items()}
    after = call(dtype, **moved)
    is_varied = results[0].unique().numel() > 1
    expected = results[0].flatten()[order].double()
    return bool(is_varied and after and after[0].flatten().double().allclose(expected))


def _family(operator: Operator, call: Caller | None, dtype: str) -> str | None:
    schema = operator.schema
    if "Tensor(a" in schema.text:
        return "copy"
    if not any(p.holds_tensors for p in schema.parameters) or schema.base.endswith("_like"):
        return "creation"
    if operator.has_tag("reduction"):
        return "reduction"
    if "cum" in schema.base and schema.names[:2] == ["self", "dim"] and schema.results == 1:
        return "scan"
    if call is None:
        return "elementwise" if operator.has_tag("pointwise") and schema.results == 1 else None
    return "elementwise" if _is_pointwise(call, dtype) else None


def _mixes_dtypes(call: Caller, accepted: list[str]) -> bool | None:
    names = [name for name in call.tensors("bool") if name not in call.fixed]
    narrow, wide = ("float16", "float32") if "float16" in accepted else ("int32", "int64")
    if len(names) < 2:
        return None
    return all(replace(call, fixed={**call.fixed, name: narrow})(wide) for name in names)


def _promotes(call: Caller, name: str) -> bool:
    """A Scalar that is an operand makes integers floats, and need not fit the tensor's dtype."""
    whole, real = (_dtypes(call("int32", **{name: number})) for number in (2, 2.5))
    if real and real != whole:
        return True
    return real != ("int32",) and bool(call("float32", **{name: 1e300}))


def _is_rounded(call: Caller, name: str, promotes: bool) -> bool:
    """Whether ATen gives float16 results for the scalar as if it were a float16 too."""
    tensors = call.tensors("float16", (4096,))
    tensors = {key: (t - 0.5) * 4 if t.is_floating_point() else t for key, t in tensors.items()}
    for number in (0.1003, 0.70044, 1.30029, -0.70044):
        exact = call("float16", **tensors, **{name: number})
        rounded = call("float16", **tensors, **{name: torch.tensor(number).half().item()})
        if exact and not _are_equal(exact, rounded):
            return False
    # Where the answers cannot tell, ATen still checks that what it rounds fits.
    return promotes or (bool(call("float16")) and not call("float16", **{name: 1e5}))


def _cancelling(call: Caller, promote: list[str]) -> list[str]:
    """The operands, if ATen itself misses the default bound, but meets it at their size."""
    parameters = call.operator.schema.parameters
    tensors = call.tensors("float32", (1 << 15,))
    if call.fixed or any(p.optional for p in parameters if p.name in (*tensors, *promote)):
        return []
    tensors = {name: (tensor - 0.5) * 8 for name, tensor in tensors.items()}
    number = torch.tensor(-0.7).item()
    scalars = {p.name: number for p in parameters if p.type == "Scalar"}
    single = call("float32", **tensors, **scalars)
    double = call("float64", **{name: t.double() for name, t in tensors.items()}, **scalars)
    if not single or not double or single[0].dtype != torch.float32:
        return []
    error = (single[0] - double[0]).abs().nan_to_num(0, 0) / torch.finfo(torch.float32).eps
    size = double[0].abs().nan_to_num(0)
    terms = sum(tensor.abs() for tensor in tensors.values()) + abs(number) * len(promote)
    cancels = (error > Accuracy().ulp * size).any() and (error <= 2 * (size + terms)).all()
    return [p.name for p in parameters if p.name in (*tensors, *promote)] if cancels else []


def _with_elementwise_facts(facts: Facts, call: Caller) -> Facts:
    scalars = [p.name for p in call.operator.schema.parameters if p.type == "Scalar"]
    return replace(
        facts,
        rounded=[name for name in scalars if _is_rounded(call, name, name in facts.promote)],
        cancelling=_cancelling(call, facts.promote),
    )


def _with_reduction_facts(facts: Facts, call: Caller, dtype: str) -> Facts:
    first = next(iter(call.tensors(dtype)))
    source = call.tensors(dtype)[first]
    results = call(dtype) or []
    dim = {p.name: p.type for p in call.operator.schema.parameters}.get("dim")
    unreduced = call(dtype, dim=[]) if dim == "Ints" else None
    along_first = {"dim": [0] if dim == "Ints" else 0} if dim else {}
    return replace(
        facts,
        selects=results[0].dtype == source.dtype and bool(torch.isin(results[0], source).all()),
        needs_terms=not call(dtype, **{first: source[:0]}, **along_first),
        needs_dims=dim == "Ints" and not unreduced,
        empty_dims_mean_all=not unreduced or unreduced[0].shape != source.shape,
    )


def _probe(name: str) -> Facts:
    operator = overload_named(name)
    call = working_caller(operator)
    results = {dtype: _dtypes(call(dtype)) for dtype in _PLAIN} if call else {}
    results = {d: found[: operator.schema.results] for d, found in results.items() if found}
    results = {d: found for d, found in results.items() if set(found) <= set(_PLAIN)}
    if call is None or not results:
        return Facts(_family(operator, None, ""))
    typical = "float32" if "float32" in results else list(results)[-1]
    family = _family(operator, call, typical)
    parameters = operator.schema.parameters
    scalars = [p.name for p in parameters if p.type == "Scalar"]
    promote = [name for name in scalars if _promotes(call, name)]
    facts = Facts(
        family=family,
        results=results,
        tensors={
            name: [dtype for dtype in _PLAIN if replace(call, fixed={name: dtype})(typical)]
            for name in call.fixed
        },
        mixes_dtypes=_mixes_dtypes(call, list(results)),
        promote=promote + [p.name for p in parameters if p.type == "Dtype" and p.name == "dtype"],
    )
    if family == "elementwise":
        return _with_elementwise_facts(facts, call)
    return _with_reduction_facts(facts, call, typical) if family == "reduction" else facts


def _start_worker() -> None:
    torch.set_num_threads(1)  # threads do not survive a fork
    faulthandler.disable()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # ATen's C++ warns about the samples


def probe(schema: Schema) -> Facts:
    """It runs in another process, since some of ATen's kernels crash on arguments they dislike."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), _start_worker) as worker:
        try:
            return worker.submit(_probe, f"{schema.base}.{schema.overload}").result()
        except BrokenProcessPool:
            return Facts()

"""Finds the op that makes a model go wrong."""

import json
import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Unpack

import torch
from torch.export import ExportedProgram
from torch.fx import Node

from vkops import _shapes
from vkops._compile import flatten_inputs
from vkops._model import Model
from vkops._options import Options
from vkops._program import lower, map_nested
from vkops._tensors import dtype_name

# Of a result's largest magnitude. This finds the op; its suite then applies the spec's own bound.
_TOLERANCES = {torch.float16: 4e-3, torch.bfloat16: 3e-2}
_DEFAULT_TOLERANCE = 1e-4
_MOST_VALUES_SHOWN = 4096


@dataclass(frozen=True)
class Fault:
    node: str
    op: str
    cause: str
    case: str  # one item for the `cases` of the op's spec

    def __str__(self) -> str:
        return f"{self.node} ({self.op}): {self.cause}\ncases:\n  - {self.case}"


def _compare(actual: torch.Tensor, expected: torch.Tensor, force_fp16: bool) -> str | None:
    if (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
        ours, theirs = (f"{tensor.dtype} {list(tensor.shape)}" for tensor in (actual, expected))
        return f"it is {ours}, but ATen's is {theirs}"
    stored = torch.float16 if force_fp16 and expected.dtype == torch.float32 else expected.dtype
    if not stored.is_floating_point:
        wrong = actual != expected
    else:
        largest = (
            expected.double().abs().nan_to_num(0, 0, 0).flatten().cummax(0).values[-1:].sum().item()
        )
        if (expected.isfinite() & expected.to(stored).isinf()).any():
            return f"it overflows {dtype_name(stored)}: ATen's result reaches {largest:.6g}"
        tolerance = _TOLERANCES.get(stored, _DEFAULT_TOLERANCE) * largest + torch.finfo(stored).tiny
        wrong = ~torch.isclose(actual.double(), expected.double(), 0, tolerance, equal_nan=True)
    if not wrong.any():
        return None
    first = tuple(wrong.nonzero()[0].tolist())
    return (
        f"{wrong.sum()} of {wrong.numel()} elements differ; at {list(first)} "
        f"it is {actual[first].item()}, but ATen's is {expected[first].item()}"
    )


def _as_json(given: Any) -> Any:
    if isinstance(given, torch.Tensor):
        tensor = {"shape": list(given.shape), "dtype": dtype_name(given.dtype)}
        if given.numel() <= _MOST_VALUES_SHOWN:
            return tensor | {"values": list(map(_as_json, given.flatten().tolist()))}
        finite = given.double().nan_to_num(0, 0, 0)
        return tensor | {"range": [finite.min().item(), finite.max().item()]}
    if isinstance(given, torch.dtype):
        return dtype_name(given)
    if isinstance(given, float) and not math.isfinite(given):
        return str(given)
    return None if isinstance(given, torch.device | torch.layout | torch.memory_format) else given


def _check(model: Model, node: Node, options: Options) -> Fault | None:
    args, kwargs = map_nested((node.args, node.kwargs), model.read)
    target: Any = node.target
    actual, expected = model.read(node), target(*args, **kwargs)
    pairs = (
        [(actual, expected)]
        if isinstance(expected, torch.Tensor)
        else zip(actual, expected, strict=True)
    )
    for ours, theirs in pairs:
        if cause := _compare(ours, theirs, options.get("force_fp16", False)):
            case = {
                "args": map_nested(args, _as_json),
                "kwargs": map_nested(kwargs, _as_json),
                "options": options,
            }
            return Fault(node.name, str(target), cause, json.dumps(case))
    return None


def find_fault(
    exported_program: ExportedProgram,
    args: Sequence[object],
    kwargs: Mapping[str, object] | None = None,
    **options: Unpack[Options],
) -> Fault | None:
    """Runs the program, and compares each node with ATen on the inputs that the node really got.

    Gives the first node that differs, or under force_fp16 overflows; printing it shows a case.
    """
    program, obstacles = lower(exported_program)
    inputs = flatten_inputs(program, args, kwargs or {})
    model = Model(program, options, _shapes.bind(program, inputs), obstacles, keep_all=True)
    model.run(inputs)
    checked = (
        _check(model, node, options)
        for node in program.nodes
        if node.target is not operator.getitem
    )
    return next(filter(None, checked), None)

"""Times a spec's bench case in PyTorch on CUDA, as benchmarks/bench.cpp times ours."""

import json
import statistics
import time
from collections.abc import Callable
from typing import Any

import torch

from codegen.bench import cuda
from codegen.model import Case, Op

_REPEATS = 200
_SAMPLES = 5
_WARM_UP_SECONDS = 0.7


def _tensor(written: dict[str, Any], dtype_name: str, device: str) -> torch.Tensor:
    dtype = getattr(torch, written.get("dtype", dtype_name))
    if "values" in written:
        return torch.tensor(written["values"], dtype=dtype, device=device).view(written["shape"])
    low, high = written.get("range", (-1, 1) if dtype.is_signed else (0, 1))
    tensor = torch.empty(written["shape"], dtype=dtype, device=device)
    return tensor.uniform_(low, high) if dtype.is_floating_point else tensor.random_(low, high + 1)


def prepare(op: Op, case: Case, dtype: str, device: str) -> Callable[[], list[torch.Tensor]]:
    def build(written: Any, tensor_dtype: str) -> Any:
        if isinstance(written, list):
            return [build(item, tensor_dtype) for item in written]
        return _tensor(written, tensor_dtype, device) if isinstance(written, dict) else written

    given = json.loads(case.json)["kwargs"]
    arguments: dict[str, Any] = {"device": device} if "device" in op.schema.names else {}
    for parameter in (p for p in op.schema.parameters if p.name in given and p.type != "Ignored"):
        allowed = op.tensor_dtypes.get(parameter.name, (dtype,))
        value = build(given[parameter.name], dtype if dtype in allowed else allowed[-1])
        arguments[parameter.name] = (
            getattr(torch, value) if parameter.type == "Dtype" and value else value
        )
    overload = getattr(getattr(torch.ops.aten, op.schema.base), op.schema.overload)
    return lambda: cuda.written_out(overload, (), arguments)


def micros_on_cuda(op: Op, case: Case, dtype: str) -> float:
    """Raises RuntimeError if CUDA lacks the op, or cannot hold it in a graph."""
    seconds_each = cuda.timer(prepare(op, case, dtype, "cuda"))
    warm = time.monotonic() + _WARM_UP_SECONDS
    while time.monotonic() < warm:
        seconds_each(_REPEATS)
    return 1e6 * statistics.median(seconds_each(_REPEATS) for _ in range(_SAMPLES))

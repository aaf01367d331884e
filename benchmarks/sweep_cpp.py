"""Hands the sweep's calls to sweep.cpp, as cases in the format of the specs."""

import json
import math
import subprocess
from collections.abc import Sequence
from typing import Any

import torch
from sweep_calls import Random

from codegen.cli.build import Build
from codegen.library import load_library
from vkops._tensors import dtype_name

type Call = tuple[str, list[Any], dict[str, Any]]


def _as_json(given: object) -> object:
    if isinstance(given, torch.dtype):
        return dtype_name(given)
    if isinstance(given, torch.Tensor):
        return {"shape": given.shape, "dtype": given.dtype, "values": given.tolist()}
    assert isinstance(given, Random)
    dtype = torch.qint8 if given.quantized else given.dtype
    low = math.floor(given.low)
    whole = [low, max(math.ceil(given.high) - 1, low)]
    limits = [given.low, given.high] if dtype.is_floating_point else whole
    return {"shape": given.shape, "dtype": dtype, "range": limits}


def time_calls(calls: Sequence[Call]) -> list[tuple[float, float]]:
    """For each, the µs on the GPU and those of a whole call."""
    library = load_library()
    lines = []
    for op, args, kwargs in calls:
        names = (parameter.name for parameter in library.ops[op].schema.parameters)
        case = {"kwargs": dict(zip(names, args, strict=False)) | kwargs}
        lines.append(f"{op} {json.dumps(case, default=_as_json)}\n")
    with Build().program(library, list(library.ops.values()), "vkops_sweep") as program:
        output = subprocess.check_output([program], input="".join(lines), text=True)
    return [(float(gpu), float(whole)) for gpu, whole in map(str.split, output.splitlines())]

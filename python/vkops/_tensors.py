"""Moves torch tensors into and out of a graph."""

import atexit
import functools
import os
from typing import TYPE_CHECKING

import torch

from vkops import _runtime
from vkops._options import Options
from vkops._quantized import empty_quantized, quantization_of
from vkops._runtime import Graph, InvalidArgument, Unsupported, Value

if TYPE_CHECKING:
    from vkops._runtime import Memory


@functools.cache
def device() -> _runtime.Device:
    opened = _runtime.Device(os.environ.get("VKOPS_PIPELINE_CACHE", ""))
    atexit.register(opened.save_pipeline_cache)
    return opened


@functools.cache
def dtype_name(dtype: torch.dtype) -> str:
    name = str(dtype).removeprefix("torch.")
    try:
        _runtime.Dtype(name)
    except InvalidArgument as error:
        raise Unsupported(str(error)) from None
    return name


def memory(tensor: torch.Tensor) -> "Memory":
    return tensor.data_ptr(), dtype_name(tensor.dtype), tensor.shape, tensor.stride()


def plain(tensor: object) -> torch.Tensor:
    """The tensor with its values in its own CPU memory."""
    if not isinstance(tensor, torch.Tensor):
        raise InvalidArgument(f"expected a tensor, but got {type(tensor).__name__}")
    if not tensor.is_cpu or tensor.layout != torch.strided or tensor.is_nested:
        raise Unsupported(
            f"tensors must be dense and on the CPU, not {tensor.layout} on {tensor.device}"
        )
    return tensor.resolve_neg() if tensor.is_neg() else tensor


def new_graph(options: Options) -> Graph:
    return Graph(device(), **options)


def add_constant(graph: Graph, given: object) -> Value:
    tensor = plain(given)
    return graph.constant(memory(tensor), quantization_of(tensor))


def add_input(graph: Graph, tensor: torch.Tensor) -> Value:
    tensor = plain(tensor)
    value = graph.input(tensor.shape, dtype_name(tensor.dtype), quantization_of(tensor))
    graph.write(value, memory(tensor))
    return value


def read(graph: Graph, value: Value) -> torch.Tensor:
    info = graph.info(value)
    if info.quantization:
        tensor = empty_quantized(info, info.quantization)
    else:
        tensor = torch.empty(size=info.sizes, dtype=getattr(torch, info.dtype), device="cpu")
    graph.read(value, memory(tensor))
    return tensor

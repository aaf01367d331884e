"""One op at a time."""

from collections.abc import Mapping, Sequence
from typing import Unpack

import torch

from vkops import _runtime
from vkops._options import Options
from vkops._runtime import Graph, InvalidArgument, Value
from vkops._tensors import add_input, device, dtype_name, new_graph, read


def device_name() -> str:
    """The device in use. The environment variable VKOPS_DEVICE chooses one by name."""
    return device().description()


def allocated_bytes() -> int:
    """What the buffers and images of all graphs take on the device."""
    return device().allocated_bytes()


def _to_argument(graph: Graph, given: object) -> object:
    if isinstance(given, torch.Tensor):
        return add_input(graph, given)
    if isinstance(given, torch.dtype):
        return _runtime.Dtype(dtype_name(given))
    if isinstance(given, list | tuple):
        return [_to_argument(graph, item) for item in given]
    return given


def add_call(
    graph: Graph, op: str, args: Sequence[object], kwargs: Mapping[str, object]
) -> list[Value]:
    return graph.call(
        op,
        [_to_argument(graph, given) for given in args],
        {key: _to_argument(graph, given) for key, given in kwargs.items()},
    )


def evaluate(graph: Graph, values: Sequence[Value]) -> list[torch.Tensor]:
    for value in values:
        graph.output(value)
    graph.execute()
    return [read(graph, value) for value in values]


def run(
    op: object,
    args: Sequence[object],
    kwargs: Mapping[str, object] | None = None,
    **options: Unpack[Options],
) -> torch.Tensor | tuple[torch.Tensor, ...] | list[torch.Tensor]:
    """Takes and returns what `torch.ops.<op>(*args, **kwargs)` does. Results are contiguous.

    `op` is a name such as "aten.add.Tensor", or the overload itself.
    """
    if not isinstance(args, list | tuple):
        raise InvalidArgument(f"args must be a list or a tuple, not {type(args).__name__}")
    name = str(op)
    returns_list = _runtime.returns_list(name)
    graph = new_graph(options)
    results = evaluate(graph, add_call(graph, name, args, kwargs or {}))
    if returns_list:
        return results
    return results[0] if len(results) == 1 else tuple(results)


def roundtrip(
    tensor: torch.Tensor,
    **options: Unpack[Options],
) -> torch.Tensor:
    """Uploads a tensor to the device, and downloads it again."""
    graph = new_graph(options)
    return evaluate(graph, [add_input(graph, tensor)])[0]

"""The back end of torch.compile(model, backend="vkops")."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.export import Dim

from vkops._compile import CompiledProgram
from vkops._options import Options


class _Bound(torch.nn.Module):
    """Dynamo passes weights as inputs. Here they are state again, so that they get prepacked."""

    def __init__(self, module: torch.fx.GraphModule, weights: dict[int, torch.Tensor]) -> None:
        super().__init__()
        self.module = module
        self.positions = list(weights)
        for position, weight in weights.items():
            self.register_buffer(f"weight{position}", weight.detach())

    def forward(self, *inputs: object) -> Any:
        arguments = list(inputs)
        for position in self.positions:
            arguments.insert(position, self.get_buffer(f"weight{position}"))
        return self.module(*arguments)


def _dynamic_dims(example: object) -> object:
    if isinstance(example, torch.Tensor):
        return [
            Dim.AUTO if isinstance(size, torch.SymInt) else Dim.STATIC for size in example.shape
        ]
    return Dim.AUTO if isinstance(example, torch.SymInt) else None


class _Callable:
    """Compiles on the first call, and again if a weight has been changed or replaced."""

    def __init__(
        self, module: torch.fx.GraphModule, examples: Sequence[object], options: Options
    ) -> None:
        self._module = module
        self._options = options
        self._weights = [
            position
            for position, example in enumerate(examples)
            if isinstance(example, torch.nn.Parameter)
            or hasattr(example, "_dynamo_static_input_type")
        ]
        fakes = [node.meta["example_value"] for node in module.graph.find_nodes(op="placeholder")]
        self._dims = tuple(
            _dynamic_dims(fake) for at, fake in enumerate(fakes) if at not in self._weights
        )
        self._versions: object = None
        self._compiled: Callable[..., Any] = module

    def __call__(self, *arguments: Any) -> Any:
        weights = {position: arguments[position] for position in self._weights}
        inputs = tuple(given for position, given in enumerate(arguments) if position not in weights)
        versions = [(weight.data_ptr(), weight._version) for weight in weights.values()]
        if versions != self._versions:
            shapes = {"inputs": self._dims} if inputs else None
            exported = torch.export.export(
                _Bound(self._module, weights), inputs, dynamic_shapes=shapes
            )
            self._compiled = CompiledProgram(exported, self._options)
            self._versions = versions
        return self._compiled(*inputs)


def backend(
    module: torch.fx.GraphModule, examples: Sequence[object], options: Options | None = None
) -> Callable[..., Any]:
    """For inference: the results carry no gradients. `options` are those of vkops.compile."""
    return _Callable(module, examples, options or {})

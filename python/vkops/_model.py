"""A lowered program as one graph on the device."""

import functools
import math
import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch.fx import Node

from vkops import _eager, _runtime, _shapes, _tensors
from vkops._options import Options
from vkops._program import Program, is_number, map_nested, refuse, results_of
from vkops._runtime import Error, Value
from vkops._shapes import Symbols


def fold_constants(program: Program, options: Options) -> dict[Node, Any]:
    """The weights, and the results of ops that depend on nothing else, computed on the device."""
    known: dict[Node, Any] = dict(program.weights)
    for node in program.nodes:
        if node.all_input_nodes and all(source in known for source in node.all_input_nodes):
            args, kwargs = torch.fx.map_arg((node.args, node.kwargs), known.__getitem__)
            if node.target is operator.getitem:
                known[node] = operator.getitem(*args)
            else:
                known[node] = _eager.run(node.target, args, kwargs, **options)
    return known


class Model:
    """With `keep_all`, every op's results can be read after a run."""

    def __init__(
        self,
        program: Program,
        options: Options,
        symbols: Symbols,
        obstacles: Sequence[str] = (),
        keep_all: bool = False,
    ) -> None:
        self.program = program
        self.graph = _tensors.new_graph(options)
        self._symbols = symbols
        self._values: dict[Node, Any] = {}
        self._capacity: dict[Node, int] = {}
        self._dynamic: list[Node] = []
        self._constants = (
            dict(program.weights) if obstacles or keep_all else fold_constants(program, options)
        )
        for node in program.inputs:
            if isinstance(fake := node.meta["val"], torch.Tensor):
                shape = _shapes.reserved_shape(program, fake, symbols)
                self._capacity[node] = math.prod(shape)
                self._values[node] = self.graph.input(shape, _tensors.dtype_name(fake.dtype), None)
                self.graph.resize(self._values[node], _shapes.shape_of(fake, symbols))
        refuse([*obstacles, *self._add_ops({obstacle.partition(":")[0] for obstacle in obstacles})])
        sources = [source for node in program.nodes for source in node.all_input_nodes]
        for kept in [*program.outputs, *([*program.nodes, *sources] if keep_all else [])]:
            if isinstance(kept, Node) and not is_number(kept):
                map_nested(self._argument(kept), self.graph.output)
        self._constants.clear()

    def _add_ops(self, skipped: set[str]) -> list[str]:
        """Goes on after a node that cannot run, so that all of them are found at once."""
        obstacles = []
        for node in self.program.nodes:
            try:
                if node not in self._constants and node.name not in skipped:
                    self._values[node] = self._add_op(node)
                    continue
            except Error as error:
                obstacles.append(f"{node.name}: {error}")
            if node not in self._constants:
                self._values[node] = self._stand_in(node)
        return obstacles

    def _add_op(self, node: Node) -> Any:
        args, kwargs = self._arguments(node)
        if node.target is operator.getitem:
            return operator.getitem(*args)
        results = self.graph.call(str(node.target), args, kwargs)
        if any(map(is_number, node.all_input_nodes)):
            self._dynamic.append(node)
        return results if isinstance(node.meta["val"], list | tuple) else results[0]

    def _stand_in(self, node: Node) -> Any:
        try:
            values = [
                self.graph.input(
                    _shapes.shape_of(fake, self._symbols), _tensors.dtype_name(fake.dtype), None
                )
                for fake in results_of(node)
            ]
        except (Error, TypeError, AttributeError, KeyError):
            return None  # Its results are no tensors of ours, so its users are listed too.
        return values if isinstance(node.meta["val"], list | tuple) else values[0]

    def _argument(self, given: object) -> Any:
        if not isinstance(given, Node):
            return (
                _runtime.Dtype(_tensors.dtype_name(given))
                if isinstance(given, torch.dtype)
                else given
            )
        if is_number(given):
            return _shapes.evaluate(given.meta["val"], self._symbols)
        if given not in self._values:
            upload = functools.partial(_tensors.add_constant, self.graph)
            self._values[given] = map_nested(self._constants.get(given), upload)
        return self._values[given]

    def _arguments(self, node: Node) -> Any:
        args, kwargs = map_nested((node.args, node.kwargs), self._argument)
        return args, dict(kwargs)

    def fits(self, symbols: Symbols) -> bool:
        return all(
            math.prod(_shapes.shape_of(node.meta["val"], symbols)) <= capacity
            for node, capacity in self._capacity.items()
        )

    def resize(self, symbols: Symbols) -> None:
        if symbols == self._symbols:
            return
        self._symbols = symbols
        for node in self._capacity:
            self.graph.resize(self._values[node], _shapes.shape_of(node.meta["val"], symbols))
        for node in self._dynamic:
            made = self._values[node]
            first = made if isinstance(made, Value) else made[0]
            self.graph.set_arguments(first, str(node.target), *self._arguments(node))

    def run(self, inputs: Sequence[object]) -> None:
        for node, given in zip(self.program.inputs, inputs, strict=True):
            if node in self._capacity:
                tensor = _tensors.plain(given)
                self.graph.write(self._values[node], _tensors.memory(tensor))
        self.graph.execute()

    def read(self, given: object) -> Any:
        """The value of an output, or of any node if all were kept."""
        if not isinstance(given, Node):
            return given
        if isinstance(known := self._values.get(given), Value):
            return _tensors.read(self.graph, known)
        return map_nested(
            self._argument(given),
            lambda value: _tensors.read(self.graph, value) if isinstance(value, Value) else value,
        )

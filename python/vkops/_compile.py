"""Whole models: torch.export programs, and the back end for torch.compile."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Unpack

import torch
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from vkops import _shapes
from vkops._model import Model
from vkops._options import Options
from vkops._program import Program, lower
from vkops._runtime import GraphStats, InvalidArgument


def flatten_inputs(
    program: Program, args: Sequence[object], kwargs: Mapping[str, object]
) -> list[object]:
    expected = program.exported.call_spec.in_spec
    names = expected.child(1).context
    ordered = {name: kwargs[name] for name in names} if set(names) == set(kwargs) else dict(kwargs)
    leaves, structure = pytree.tree_flatten((tuple(args), ordered))
    if structure != expected:
        wanted, found = map(pytree.treespec_pprint, (expected, structure))
        raise InvalidArgument(f"the program takes (args, kwargs) as {wanted}, but got {found}")
    return leaves


@dataclass(frozen=True)
class Profile:
    table: str
    trace: str  # JSON that Perfetto opens


class CompiledProgram:
    """Calls like the exported module, with CPU tensors. Threads take turns."""

    def __init__(self, exported: ExportedProgram, options: Options) -> None:
        if not isinstance(exported, ExportedProgram):
            raise InvalidArgument(
                f"expected the result of torch.export.export, not {type(exported).__name__}"
            )
        self._program, obstacles = lower(exported)
        self._options = options
        self._model = Model(self._program, options, _shapes.examples(self._program), obstacles)
        self._checked: object = None
        # Most programs take tensors in a row and return one, which needs no walk over a tree.
        spec = self._program.exported.call_spec
        self._is_flat = spec.in_spec == pytree.tree_structure(((0,) * spec.in_spec.num_leaves, {}))
        self._out_spec = None if spec.out_spec.is_leaf() else spec.out_spec
        self._lock = threading.Lock()

    def __call__(self, *args: object, **kwargs: object) -> Any:
        is_flat = self._is_flat and not kwargs and len(args) == len(self._program.inputs)
        is_flat = is_flat and all(isinstance(given, torch.Tensor) for given in args)
        inputs = args if is_flat else flatten_inputs(self._program, args, kwargs)
        signature = [(x.dtype, x.shape) if isinstance(x, torch.Tensor) else x for x in inputs]
        with self._lock:
            if signature != self._checked:
                symbols = _shapes.bind(self._program, inputs)
                if not self._model.fits(symbols):
                    self._model = Model(self._program, self._options, symbols)
                self._model.resize(symbols)
                self._checked = signature
            self._model.run(inputs)
            outputs = [self._model.read(output) for output in self._program.outputs]
        if self._out_spec is None:
            return outputs[0]
        return pytree.tree_unflatten(outputs, self._out_spec)

    def profile(self) -> Profile:
        """Repeats the last call, and times each op on the GPU."""
        with self._lock:
            return Profile(*self._model.graph.profile())

    def stats(self) -> GraphStats:
        with self._lock:
            return self._model.graph.stats()


def compile(exported_program: ExportedProgram, **options: Unpack[Options]) -> CompiledProgram:
    """Uploads the weights and builds the graph. Unsupported lists every node that cannot run."""
    return CompiledProgram(exported_program, options)

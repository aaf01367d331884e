"""Lowers a torch.export program to a list of vkops ops."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind, OutputKind
from torch.fx import Node

from vkops._runtime import Unsupported, ops

_SYMBOLIC = (torch.SymInt, torch.SymFloat, torch.SymBool)
# They state facts about shapes and dtypes, which the inputs are checked against as a whole.
_ASSERTIONS = ("aten._assert_tensor_metadata.", "aten._assert_scalar.", "aten.sym_constrain_range")


def map_nested(nested: Any, convert: Callable[[Any], Any]) -> Any:
    """Converts the leaves of lists, tuples and dicts."""
    return torch.fx.node.map_aggregate(nested, convert)


def is_number(node: Node) -> bool:
    """Whether the node computes a size. Those are evaluated on the host, from the input shapes."""
    return isinstance(node.meta.get("val"), (*_SYMBOLIC, int, float))


def results_of(node: Node) -> list[torch.Tensor]:
    """The node's results as fake tensors: dtypes, and shapes that may be symbolic."""
    value = node.meta["val"]
    return list(value) if isinstance(value, list | tuple) else [value]


@dataclass(frozen=True)
class Program:
    exported: ExportedProgram
    inputs: list[Node]
    weights: Mapping[Node, torch.Tensor]
    nodes: list[Node]  # ops, and picks from their results
    outputs: list[object]


def _weights(exported: ExportedProgram) -> dict[Node, torch.Tensor]:
    stored = {**exported.state_dict, **exported.constants}
    placeholders = exported.graph.find_nodes(op="placeholder")
    return {
        node: stored[spec.target].detach()
        for node, spec in zip(placeholders, exported.graph_signature.input_specs, strict=True)
        if spec.kind != InputKind.USER_INPUT and spec.target is not None and node.users
    }


def _obstacles(program: Program, supported: set[str]) -> Iterator[str]:
    for node in program.nodes:
        if node.target is not operator.getitem and str(node.target) not in supported:
            yield f"{node.name}: there is no op {node.target}"
    for node in program.exported.graph.nodes:
        if is_number(node) and node.meta.get("unbacked_bindings"):
            yield f"{node.name}: {node.target} reads a tensor's data on the host"
    for spec in program.exported.graph_signature.output_specs:
        if spec.kind != OutputKind.USER_OUTPUT:
            yield f"{spec.arg.name}: the program changes {spec.target} in place"


def refuse(obstacles: list[str]) -> None:
    if obstacles:
        raise Unsupported("\n  ".join([f"{len(obstacles)} nodes cannot run:", *obstacles]))


def lower(exported: ExportedProgram) -> tuple[Program, list[str]]:
    """Decomposes the ops that vkops lacks. Also gives what is left that it cannot run."""
    supported = set(ops())
    table = torch.export.default_decompositions()
    for target in list(table.keys()):
        if str(target) in supported:
            table.pop(target)
    exported = exported.run_decompositions(table)
    placeholders = exported.graph.find_nodes(op="placeholder")
    specs = exported.graph_signature.input_specs
    program = Program(
        exported=exported,
        inputs=[
            node
            for node, spec in zip(placeholders, specs, strict=True)
            if spec.kind == InputKind.USER_INPUT
        ],
        weights=_weights(exported),
        nodes=[
            node
            for node in exported.graph.nodes
            if node.op == "call_function"
            and not is_number(node)
            and not str(node.target).startswith(_ASSERTIONS)
        ],
        outputs=list(exported.graph.output_node().args[0]),
    )
    return program, list(_obstacles(program, supported))

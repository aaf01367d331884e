"""The symbolic sizes of an exported program."""

from collections.abc import Mapping, Sequence
from typing import Any

import sympy
import torch
from torch.fx import Node

from vkops._program import Program
from vkops._runtime import InvalidArgument

type Symbols = Mapping[sympy.Symbol, int]

# A dynamic dim with a larger bound is built at the size that it is first run with.
_LARGEST_RESERVED_ELEMENTS = 1 << 24


def evaluate(size: Any, symbols: Symbols) -> Any:
    if not isinstance(size, torch.SymInt | torch.SymFloat | torch.SymBool):
        return size
    plain = {torch.SymInt: int, torch.SymFloat: float, torch.SymBool: bool}[type(size)]
    return plain(sympy.sympify(size.node.expr.xreplace(symbols)))


def shape_of(fake: torch.Tensor, symbols: Symbols) -> list[int]:
    return [evaluate(size, symbols) for size in fake.shape]


def _sizes(node: Node, given: object) -> list[tuple[Any, Any]]:
    """Pairs of what the program expects and what it got."""
    fake = node.meta["val"]
    if not isinstance(fake, torch.Tensor):
        return [(fake, given)]
    if not isinstance(given, torch.Tensor) or (given.dtype, given.ndim) != (fake.dtype, fake.ndim):
        found = f"{given.dtype} {list(given.shape)}" if isinstance(given, torch.Tensor) else given
        raise InvalidArgument(
            f"{node.name} is {found}, but must be {fake.dtype} {list(fake.shape)}"
        )
    return list(zip(fake.shape, given.shape, strict=True))


def bind(program: Program, inputs: Sequence[object]) -> Symbols:
    """The symbols' values for these inputs, which must meet the program's constraints."""
    sizes = [
        (node, *pair)
        for node, given in zip(program.inputs, inputs, strict=True)
        for pair in _sizes(node, given)
    ]
    symbols: dict[sympy.Symbol, int] = {}
    for _, expected, actual in sizes:
        if isinstance(expected, torch.SymInt):
            equation = sympy.sympify(expected.node.expr.xreplace(symbols))
            for symbol in equation.free_symbols if len(equation.free_symbols) == 1 else ():
                roots = [actual] if equation == symbol else sympy.solve(equation - actual, symbol)
                symbols[symbol] = int(roots[0]) if roots else 0
    for node, expected, actual in sizes:
        if (wanted := evaluate(expected, symbols)) != actual:
            raise InvalidArgument(f"{node.name} has {actual} where the program needs {wanted}")
        bounds = isinstance(expected, torch.SymInt) and program.exported.range_constraints.get(
            expected.node.expr
        )
        # Export records a lower bound of 2 for sizes that may also be 0 or 1.
        if bounds and not (
            actual <= bounds.upper and (bounds.lower <= 2 or actual >= bounds.lower)
        ):
            raise InvalidArgument(
                f"{node.name} has the size {actual}, "
                f"but was exported for {bounds.lower} to {bounds.upper}"
            )
    return symbols


def examples(program: Program) -> Symbols:
    """The symbols' values when the program was exported."""

    def example(fake: Any) -> Any:
        if isinstance(fake, torch.Tensor):
            return torch.empty(list(map(example, fake.shape)), dtype=fake.dtype, device="meta")
        return fake.node.hint if isinstance(fake, torch.SymInt) else fake

    return bind(program, [example(node.meta["val"]) for node in program.inputs])


def reserved_shape(program: Program, fake: torch.Tensor, symbols: Symbols) -> list[int]:
    """The shape to build an input with: the largest that the program allows, within reason."""
    bounds = program.exported.range_constraints
    largest = {
        symbol: int(bounds[symbol].upper)
        if symbol in bounds and bounds[symbol].upper.is_Integer
        else value
        for symbol, value in symbols.items()
    }
    shape = shape_of(fake, largest)
    return shape if sympy.prod(shape) <= _LARGEST_RESERVED_ELEMENTS else shape_of(fake, symbols)

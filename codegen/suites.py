"""Plans an op's suite: its named tests, and the order in which its arguments are drawn."""

import graphlib
from dataclasses import dataclass

from codegen import dtypes
from codegen.model import Code, Op
from codegen.schema import Parameter

PLACEMENTS = (
    ("buffer", "width"),
    *((storage, layout) for storage in dtypes.STORAGES[1:] for layout in dtypes.LAYOUTS),
)
NARROWINGS = {"float32": "float16", "float64": "float32", "int64": "int32"}


@dataclass(frozen=True)
class Test:
    name: str
    kind: str  # one of the harness's TestKind
    dtype: str
    storage: str = "buffer"
    layout: str = "width"


def tests_of(op: Op) -> list[Test]:
    inputs = [row.input for row in op.signatures]
    typical = "float32" if "float32" in inputs else inputs[-1]
    tests = [
        Test(
            f"{dtype}_{storage}" + (f"_{layout}" if storage != "buffer" else ""),
            "Derived",
            dtype,
            storage,
            layout,
        )
        for dtype in inputs
        for storage, layout in PLACEMENTS
    ]
    tests += [
        Test(f"{wide}_as_{narrow}", "Narrowed", wide)
        for wide, narrow in NARROWINGS.items()
        if narrow in inputs and (wide in inputs or (wide == "float64" and op.narrows_float64))
    ]
    kinds = ["Contract", "Mixed", "Invalid", "Resized", *(["Spec"] if op.checks.cases else [])]
    return tests + [Test(kind.lower(), kind, typical) for kind in kinds]


@dataclass(frozen=True)
class DrawStep:
    name: str
    parameter: Parameter | None  # None for a local of the spec's
    code: Code | None  # None for the default of the parameter's type
    is_used: bool  # by a later step, so the schema's default must not replace it


def first_tensor(op: Op) -> str | None:
    return op.operands[0].name if op.operands and not op.operands[0].optional else None


def draw_steps(op: Op) -> list[DrawStep]:
    """The arguments and the locals that they need, each after those that it names."""
    parameters = {parameter.name: parameter for parameter in op.schema.parameters}
    draw = op.checks.draw
    known = [*parameters, *(name for name in draw if name not in parameters)]
    needs: dict[str, list[str]] = {}
    pending = list(parameters)
    while pending:
        name = pending.pop(0)
        if name in draw:
            needs[name] = [other for other in known if other in draw[name].words and other != name]
        else:
            first = first_tensor(op)
            needs[name] = [first] if first and name.startswith("dim") else []
        pending += [other for other in needs[name] if other not in needs]
    try:
        order = list(graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError as error:
        raise op.location.error(f"'draw' goes in a circle: {' -> '.join(error.args[1])}") from None
    used = {name for names in needs.values() for name in names}
    return [DrawStep(name, parameters.get(name), draw.get(name), name in used) for name in order]

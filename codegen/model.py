"""What specs and families say, as frozen values that know nothing of C++ or GLSL."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from codegen.errors import Location
from codegen.node import Node
from codegen.schema import Parameter, Schema


@dataclass(frozen=True)
class Code:
    """A piece of GLSL or C++: an expression, or statements that return."""

    text: str
    location: Location

    @staticmethod
    def of(node: Node) -> "Code":
        return Code(node.text(), node.location)

    @property
    def words(self) -> set[str]:
        return set(re.findall(r"(?<![\w.])[A-Za-z_]\w*", self.text))

    @property
    def is_expression(self) -> bool:
        return not self.text.endswith((";", "}")) or "return" not in self.words


@dataclass(frozen=True)
class BindingRule:
    name: str
    access: str
    dtypes: tuple[str, ...]  # several choose among variants; one may be a role, such as "result"
    value_type: str | None
    buffer_only: bool
    widens: bool
    location: Location


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    count: int = 0  # of an array


@dataclass(frozen=True)
class Kernel:
    name: str
    source: str
    formulas: tuple[str, ...]
    bindings: tuple[BindingRule, ...]
    params: tuple[Field, ...]
    constants: tuple[Field, ...]
    dtypes: tuple[str, ...]
    storages: tuple[str, ...]
    requires: tuple[str, ...]
    optional: tuple[str, ...]
    workgroup: int
    shared_bytes: int
    reports_faults: bool
    is_random: bool
    distinct_dtypes: bool

    @property
    def is_shared(self) -> bool:
        """No spec fills it in, so one set of variants serves all ops."""
        return not self.formulas


@dataclass(frozen=True)
class Formula:
    """A GLSL function, or a type, that a family asks its specs for."""

    name: str
    signature: str
    converts: bool


@dataclass(frozen=True)
class Family:
    name: str
    location: Location
    formulas: tuple[Formula, ...]
    includes: tuple[str, ...]
    kernels: tuple[Kernel, ...]
    uses: tuple[str, ...]
    host_header: Path | None
    host_sources: tuple[Path, ...]
    defaults: Mapping[str, Node] = field(repr=False, compare=False)

    @property
    def folder(self) -> Path:
        return self.location.path.parent

    def only_for(self, computed: Collection[str]) -> "Family":
        """Without the shared kernels' variants for calls in other dtypes."""
        kernels = tuple(
            replace(kernel, dtypes=tuple(dtype for dtype in kernel.dtypes if dtype in computed))
            if kernel.is_shared
            else kernel
            for kernel in self.kernels
        )
        return replace(self, kernels=kernels)


@dataclass(frozen=True)
class Signature:
    input: str
    dtype: str
    results: tuple[str, ...]


@dataclass(frozen=True)
class Accuracy:
    rule: str = "ulp"
    ulp: float = 4
    ulp16: float = 1
    magnitude: Code | None = None
    terms: Code | None = None
    slack: Code | None = None
    reason: str = ""


@dataclass(frozen=True)
class Case:
    name: str
    json: str
    location: Location


@dataclass(frozen=True)
class Checks:
    """How an op is tested. Nothing here affects the runtime."""

    accuracy: tuple[Accuracy, ...]
    reference: Code | None
    draw: Mapping[str, Code]
    cases: tuple[Case, ...]
    bench: tuple[Case, ...]
    effort: float
    unchecked: Mapping[str, str]  # argument to reason


@dataclass(frozen=True)
class Op:
    schema: Schema
    location: Location
    family: Family = field(repr=False)
    signatures: tuple[Signature, ...]
    omits: Mapping[str, str]  # dtype to reason
    promotion: str
    storages: tuple[str, ...]
    promoting: tuple[str, ...]
    rounded: tuple[str, ...]
    tensor_dtypes: Mapping[str, tuple[str, ...]]
    choices: Mapping[str, tuple[str, ...]]
    formulas: Mapping[str, Mapping[str, Code]]  # by name, then by dtype
    glsl: Code | None
    kernels: tuple[Kernel, ...]
    preconditions: tuple[Code, ...]
    host: Code
    fault: str
    uses: tuple[str, ...]
    checks: Checks = field(repr=False)
    cut: tuple[str, ...] = ()  # the omitted dtypes that the spec has, but this build leaves out

    @property
    def name(self) -> str:
        return self.schema.name

    @property
    def identifier(self) -> str:
        return self.name.replace(".", "_")

    @property
    def dtypes(self) -> list[str]:
        """Those that it computes in."""
        return [row.dtype for row in self.signatures if row.input == row.dtype]

    @property
    def narrows_float64(self) -> bool:
        """Whether narrow_64bit lets it take float64."""
        return "float32" in self.dtypes and "float64" not in self.omits

    @property
    def operands(self) -> list[Parameter]:
        return [parameter for parameter in self.schema.parameters if parameter.type == "Tensor"]

    @property
    def is_pointwise(self) -> bool:
        return any(rule.name == "operands" for kernel in self.kernels for rule in kernel.bindings)

    def formula_words(self, kernel: Kernel, dtype: str) -> set[str]:
        return {word for name in kernel.formulas for word in self.formulas[name][dtype].words}

    def results(self, dtype: str) -> tuple[str, ...]:
        return next(row.results for row in self.signatures if row.input == dtype)

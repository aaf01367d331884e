"""Expands a kernel into its variants: one for each dtype, storage and optional feature."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from codegen import dtypes
from codegen.library import Library
from codegen.model import BindingRule, Family, Kernel, Op

MAX_VARIANTS = 2000  # of one kernel
_WIDE_DTYPES = ("int32", "int64", "float32")


@dataclass(frozen=True)
class Binding:
    name: str
    access: str
    dtype: str
    storage: str
    value_type: str  # float, int, int64, bool, bits, or words if the kernel declares the buffer
    by_width: bool
    selects: bool
    is_operand: bool
    widens: bool

    @property
    def bits(self) -> int:
        return dtypes.BITS[self.dtype]


@dataclass(frozen=True)
class Variant:
    name: str
    family: Family = field(repr=False)
    kernel: Kernel = field(repr=False)
    op: Op | None = field(repr=False)
    dtype: str | None
    storage: str
    features: tuple[str, ...]
    bindings: tuple[Binding, ...]

    @property
    def needs(self) -> set[str]:
        """The features without which its op cannot run: not those of an optional fast path."""
        return set(self.features) - _spelled(
            (*self.kernel.optional, *self.kernel.requires), self.dtype
        )

    @property
    def reports_faults(self) -> bool:
        if self.op is None or self.dtype is None:
            return self.kernel.reports_faults
        words = self.op.formula_words(self.kernel, self.dtype)
        return self.kernel.reports_faults or "fault" in words


def _spelled(features: tuple[str, ...], dtype: str | None) -> set[str]:
    """A device has matrix units for each 16-bit float apart."""
    matrix = "bfloat16_matrix" if dtype == "bfloat16" else "float16_matrix"
    return {matrix if feature == "matrix" else feature for feature in features}


def value_type(dtype: str) -> str:
    """What a kernel sees a dtype as, unless its family says otherwise."""
    compute = dtypes.compute_dtype(dtype)
    return {"float32": "float", "int32": "int", "int64": "int64", "float64": "bits"}[compute]


def _rules(kernel: Kernel, op: Op | None) -> Iterator[tuple[BindingRule, bool]]:
    """The binding named `operands` stands for each tensor argument of the op."""
    for rule in kernel.bindings:
        if rule.name != "operands" or op is None:
            yield rule, False
            continue
        for operand in op.operands:
            own = op.tensor_dtypes.get(operand.name, rule.dtypes)
            seen_as = "bool" if own == ("bool",) else rule.value_type
            yield replace(rule, name=f"in_{operand.name}", dtypes=own, value_type=seen_as), True


def _bind(
    rule: BindingRule, is_operand: bool, op: Op | None, dtype: str, storage: str
) -> list[Binding]:
    """The forms that one binding can take."""
    role = rule.dtypes[0]
    if role.startswith("result"):
        position = int(role.removeprefix("result") or 0)
        if op is None or position >= op.schema.results:
            raise rule.location.error(
                f"the binding '{rule.name}' has no {role} to take a dtype from"
            )
        options: tuple[str, ...] = (op.results(dtype)[position],)
    else:
        options = {
            "call": (dtype,),
            "compute": (dtypes.compute_dtype(dtype),),
            "bits": dtypes.ONE_OF_EACH_WIDTH,
            "words": ("int32",),
        }.get(role, rule.dtypes)
    storage = "buffer" if rule.buffer_only else storage
    holds_numbers = storage == "buffer" and role not in ("bits", "words")
    return [
        Binding(
            name=rule.name,
            access=rule.access,
            dtype=option,
            storage=storage,
            value_type=role if role in ("bits", "words") else rule.value_type or value_type(option),
            by_width=role == "bits",
            selects=len(options) > 1,
            is_operand=is_operand,
            widens=rule.widens and holds_numbers and option in _WIDE_DTYPES,
        )
        for option in options
    ]


def _labels(bindings: tuple[Binding, ...]) -> list[str]:
    widths = {f"b{binding.bits}" for binding in bindings if binding.by_width}
    return [*widths, *(b.dtype for b in bindings if b.selects and not b.by_width)]


def _is_needed(bindings: tuple[Binding, ...], kernel: Kernel) -> bool:
    if len({binding.bits for binding in bindings if binding.by_width}) > 1:
        return False
    chosen = [binding.dtype for binding in bindings if binding.selects]
    return not kernel.distinct_dtypes or len(set(chosen)) == len(chosen)


def _extras(kernel: Kernel, bindings: tuple[Binding, ...]) -> list[tuple[str, ...]]:
    """The optional features of each variant: all that these bindings can use, and then none."""
    puts_halves = any(
        (b.bits, b.storage) == (16, "buffer") and b.access != "read" for b in bindings
    )
    useful = tuple(name for name in kernel.optional if name != "storage16" or puts_halves)
    return [useful, ()] if useful else [()]


def expand(family: Family, kernel: Kernel, op: Op | None = None) -> list[Variant]:
    rules = list(_rules(kernel, op))
    follows_call = op is not None or any(rule.dtypes[0] in ("call", "compute") for rule, _ in rules)
    keys = [dtype for dtype in (op.dtypes if op else dtypes.ALL) if dtype in kernel.dtypes]
    storages = [storage for storage in kernel.storages if op is None or storage in op.storages]
    owner = op.identifier if op else family.name
    keys_and_storages = list(itertools.product(keys if follows_call else [None], storages))

    variants = []
    for dtype, storage in keys_and_storages:
        forms = [_bind(*rule, op, dtype or "int32", storage) for rule in rules]
        # Bindings of any dtype share one width, which is chosen once.
        choices = [len(form) for form in forms if not form[0].by_width]
        if (count := len(keys_and_storages) * math.prod(choices)) > MAX_VARIANTS:
            raise (op or family).location.error(
                f"the kernel {kernel.name} would have {count} variants, but the limit is "
                f"{MAX_VARIANTS}: give fewer of its tensors a list of dtypes"
            )
        needed = [
            bindings for bindings in itertools.product(*forms) if _is_needed(bindings, kernel)
        ]
        for bindings, extra in ((each, x) for each in needed for x in _extras(kernel, each)):
            has_int64 = any(binding.value_type == "int64" for binding in bindings) or (
                op is not None and "int64_t" in op.formula_words(kernel, dtype or "")
            )
            features = _spelled((*kernel.requires, *extra, *["int64"] * has_int64), dtype)
            parts = [kernel.name, dtype, *_labels(bindings), storage, *extra]
            name = f"{owner}/{'_'.join(filter(None, parts))}"
            variants.append(
                Variant(name, family, kernel, op, dtype, storage, tuple(sorted(features)), bindings)
            )
    return variants


def of_op(op: Op) -> list[Variant]:
    return [variant for kernel in op.kernels for variant in expand(op.family, kernel, op)]


def of_family(family: Family) -> list[Variant]:
    shared = [kernel for kernel in family.kernels if kernel.is_shared]
    return [variant for kernel in shared for variant in expand(family, kernel)]


def of_library(library: Library) -> list[Variant]:
    return [
        *(variant for family in library.families.values() for variant in of_family(family)),
        *(variant for op in library.ops.values() for variant in of_op(op)),
    ]

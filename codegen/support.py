"""The support table, as data for the Markdown page, the JSON file and the command line."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from codegen import dtypes
from codegen.demands import Demands
from codegen.library import Library
from codegen.model import Accuracy, Code, Op, Signature

_RULES = {"bits": "exact", "equal": "equal to ATen", "shape": "values are unspecified"}


@dataclass(frozen=True)
class Combination:
    input: str
    results: tuple[str, ...]
    features: tuple[str, ...]  # that the device must have
    some_calls_need: tuple[str, ...]  # further features


@dataclass(frozen=True)
class Support:
    name: str
    schema: str
    family: str
    combinations: tuple[Combination, ...]
    promotion: str
    tensors: dict[str, tuple[str, ...]]
    direct_storage: tuple[str, ...]
    converted_storage: tuple[str, ...]
    layouts: tuple[str, ...]
    float64: str  # exact, narrow_64bit or no
    composed_of: tuple[str, ...]
    dtype_arguments: tuple[str, ...]
    bounds: tuple[str, ...]  # the gist of each accuracy
    accuracy: tuple[str, ...]  # one for all results, or one for each
    omitted: dict[str, str]


def _quote(code: Code, otherwise: str) -> str:
    """Short formulas read well in a table. The spec has the long ones."""
    is_short = code.is_expression and len(code.text) <= 50 and not {"aten", "of_abs"} & code.words
    return code.text if is_short else otherwise


def _bound(accuracy: Accuracy) -> str:
    short = {"bits": "exact", "equal": "equal", "shape": "unspecified"}
    is_qualified = accuracy.magnitude or accuracy.terms or accuracy.slack or accuracy.reason
    text = short.get(accuracy.rule) or f"{accuracy.ulp:g}/{accuracy.ulp16:g} ULP"
    return text + " †" * bool(is_qualified)


def _describe(accuracy: Accuracy) -> str:
    text = _RULES.get(accuracy.rule) or f"{accuracy.ulp:g} ULP, {accuracy.ulp16:g} in 16 bits"
    if accuracy.magnitude:
        text += f", at the magnitude {_quote(accuracy.magnitude, 'of its terms')}"
    if accuracy.terms:
        text += f", plus sqrt({_quote(accuracy.terms, 'terms')}) ULP"
    if accuracy.slack:
        text += ", with slack"
    return " ".join(f"{text} ({accuracy.reason})".removesuffix(" ()").split())


def _combination(op: Op, row: Signature, demands: Demands) -> Combination:
    reach = demands.reach(op, row.input, "buffer")
    needs = [variant.needs for variant in reach.own or reach.shared]
    always = set.intersection(*needs) if needs else set()
    sometimes = {feature for variant in reach.own for feature in variant.needs} - always
    return Combination(row.input, row.results, tuple(sorted(always)), tuple(sorted(sometimes)))


def _accuracies(op: Op, dtype_arguments: Sequence[str]) -> list[Accuracy]:
    """A bound in ULPs says nothing of an op that returns no float."""
    results = {dtype for row in op.signatures for dtype in row.results}
    is_integral = results <= set(dtypes.INTEGRAL) and not dtype_arguments
    return [
        Accuracy("bits") if is_integral and each.rule == "ulp" and not each.slack else each
        for each in op.checks.accuracy
    ]


def _support(op: Op, demands: Demands) -> Support:
    inputs = [row.input for row in op.signatures]
    narrowed = "narrow_64bit" if op.narrows_float64 else "no"
    dtype_arguments = tuple(p.name for p in op.schema.parameters if p.type == "Dtype")
    accuracy = _accuracies(op, dtype_arguments)
    return Support(
        name=op.name,
        schema=op.schema.text,
        family=op.family.name,
        combinations=tuple(_combination(op, row, demands) for row in op.signatures),
        promotion=op.promotion,
        tensors=dict(op.tensor_dtypes),
        direct_storage=op.storages,
        converted_storage=tuple(s for s in dtypes.STORAGES if s not in op.storages),
        layouts=dtypes.LAYOUTS,
        float64="exact" if "float64" in inputs else narrowed,
        composed_of=tuple(
            dict.fromkeys(name for name in op.uses if "." in name and name != op.name)
        ),
        dtype_arguments=dtype_arguments,
        bounds=tuple(map(_bound, accuracy)),
        accuracy=tuple(map(_describe, accuracy)),
        omitted=dict(op.omits),
    )


def describe(library: Library, ops: Iterable[Op]) -> list[Support]:
    demands = Demands(library)
    return [_support(op, demands) for op in ops]


def invert[Key, Value](pairs: Iterable[tuple[Key, Value]]) -> dict[Value, list[Key]]:
    """The keys that share each value, in the order given."""
    groups: dict[Value, list[Key]] = {}
    for key, value in pairs:
        groups.setdefault(value, []).append(key)
    return groups


def outcomes(combinations: Iterable[Combination]) -> dict[tuple[str, str], list[str]]:
    """The inputs for each pair of results and needed features."""

    def outcome(row: Combination) -> tuple[str, str]:
        results = ", ".join("same" if dtype == row.input else dtype for dtype in row.results)
        return results, ", ".join([*row.features, *(f"{name}?" for name in row.some_calls_need)])

    return invert((row.input, outcome(row)) for row in combinations)


def summarize(
    combinations: Iterable[Combination], spell: Callable[[list[str]], str] = " ".join
) -> list[str]:
    """Lines such as `uint8 int8 → int64`, one for each outcome."""
    return [
        f"{spell(inputs)} → {results}" + f" (needs {needs})" * bool(needs)
        for (results, needs), inputs in outcomes(combinations).items()
    ]


def accuracies(row: Support) -> list[str]:
    """Each accuracy once, with the results that it is for unless those are all."""
    groups = invert(enumerate(row.accuracy))
    if len(groups) == 1:
        return list(groups)
    return [f"result {', '.join(map(str, which))}: {text}" for text, which in groups.items()]


def facts(row: Support) -> list[tuple[str, str]]:
    """All that the table says of an op, as labelled lines of plain text."""
    storage = " ".join(row.direct_storage)
    if row.converted_storage:
        storage += f"; via buffers: {' '.join(row.converted_storage)}"
    lines = [
        *(("dtypes", line) for line in summarize(row.combinations)),
        *((name, " ".join(allowed)) for name, allowed in row.tensors.items()),
        *(("dtypes", f"also follow the argument {name}") for name in row.dtype_arguments),
        *(
            ("omits", f"{' '.join(omitted)}: {' '.join(reason.split())}")
            for reason, omitted in invert(row.omitted.items()).items()
        ),
        ("promotion", row.promotion),
        ("float64", row.float64),
        ("storage", storage),
        ("layouts", " ".join(row.layouts)),
        ("made of", ", ".join(row.composed_of)),
        *(("accuracy", text) for text in accuracies(row)),
    ]
    return [(label, text) for label, text in lines if text]

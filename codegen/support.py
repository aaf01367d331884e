"""The support table, as data for the Markdown page, the JSON file and the command line."""

from collections.abc import Iterable
from dataclasses import dataclass

from codegen import dtypes, variants
from codegen.model import Accuracy, Code, Op

_RULES = {"bits": "exact", "equal": "equal to ATen", "shape": "values are unspecified"}


@dataclass(frozen=True)
class Combination:
    input: str
    results: tuple[str, ...]
    features: tuple[str, ...]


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
    accuracy: tuple[str, ...]
    omitted: dict[str, str]


def _quote(code: Code, otherwise: str) -> str:
    """Short formulas read well in a table. The spec has the long ones."""
    is_short = code.is_expression and len(code.text) <= 50 and not {"aten", "of_abs"} & code.words
    return code.text if is_short else otherwise


def _describe(accuracy: Accuracy) -> str:
    text = _RULES.get(accuracy.rule) or f"{accuracy.ulp:g} ULP, {accuracy.ulp16:g} in 16 bits"
    if accuracy.magnitude:
        text += f", at the magnitude {_quote(accuracy.magnitude, 'of its terms')}"
    if accuracy.terms:
        text += f", plus sqrt({_quote(accuracy.terms, 'terms')}) ULP"
    if accuracy.slack:
        text += ", with slack"
    return " ".join(f"{text} ({accuracy.reason})".removesuffix(" ()").split())


def _required_features(op: Op) -> dict[str | None, set[str]]:
    required: dict[str | None, set[str]] = {}
    for variant in variants.of_op(op):
        required.setdefault(variant.dtype, set()).update(variant.needs)
    return required


def describe(op: Op) -> Support:
    features = _required_features(op)
    inputs = [row.input for row in op.signatures]
    narrowed = "narrow_64bit" if op.narrows_float64 else "no"
    return Support(
        name=op.name,
        schema=op.schema.text,
        family=op.family.name,
        combinations=tuple(
            Combination(row.input, row.results, tuple(sorted(features.get(row.dtype, ()))))
            for row in op.signatures
        ),
        promotion=op.promotion,
        tensors=dict(op.tensor_dtypes),
        direct_storage=op.storages,
        converted_storage=tuple(s for s in dtypes.STORAGES if s not in op.storages),
        layouts=dtypes.LAYOUTS,
        float64="exact" if "float64" in inputs else narrowed,
        composed_of=tuple(dict.fromkeys(name for name in op.uses if "." in name)),
        accuracy=tuple(map(_describe, op.checks.accuracy)),
        omitted=dict(op.omits),
    )


def summarize(combinations: Iterable[Combination]) -> list[str]:
    """Lines such as `uint8 int8 -> int64`, one for each run of inputs with the same outcome."""
    groups: dict[str, list[str]] = {}
    for row in combinations:
        results = ", ".join("same" if dtype == row.input else dtype for dtype in row.results)
        needs = f" (needs {', '.join(row.features)})" if row.features else ""
        groups.setdefault(results + needs, []).append(row.input)
    return [f"{' '.join(inputs)} → {outcome}" for outcome, inputs in groups.items()]

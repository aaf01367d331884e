"""Reads the keys of a spec that say how its op is tested."""

from collections.abc import Callable
from typing import Any

from codegen.errors import each, gather
from codegen.model import Accuracy, Case, Checks, Code
from codegen.node import Node
from codegen.overload import Overload
from codegen.spec_cases import parse_case

_READERS: dict[str, Callable[[Node], Any]] = {
    "rule": Node.text,
    "ulp": Node.number,
    "ulp16": Node.number,
    "reason": Node.text,
}


def _parse_accuracy(node: Node) -> Accuracy:
    if not node.is_mapping:
        return Accuracy(node.text())
    given = {key: _READERS.get(key, Code.of)(value) for key, value in node.mapping().items()}
    accuracy, default = Accuracy(**given), Accuracy()
    is_looser = accuracy.ulp > default.ulp or accuracy.ulp16 > default.ulp16 or accuracy.slack
    if is_looser and not accuracy.reason:
        raise node.error("a bound that is looser than the default needs a 'reason'")
    return accuracy


def _accuracy(overload: Overload) -> tuple[Accuracy, ...]:
    accuracy = tuple(each(_parse_accuracy, overload.items("accuracy"))) or (Accuracy(),)
    if len(accuracy) not in (1, overload.schema.results):
        raise overload.keys["accuracy"].error(f"the schema has {overload.schema.results} results")
    return accuracy


def _reference(overload: Overload) -> Code | None:
    if overload.schema.namespace != "aten" and "reference" not in overload.keys:
        raise overload.keys["schema"].error(
            f"ATen lacks {overload.schema.name}, so the spec needs a 'reference'"
        )
    return overload.code("reference")


def _draw(overload: Overload) -> dict[str, Code]:
    """The spec's own entries add to the family's."""
    tables = [keys["draw"] for keys in (overload.defaults, overload.own) if "draw" in keys]
    return {name: Code.of(value) for table in tables for name, value in table.mapping().items()}


def parse_checks(overload: Overload) -> Checks:
    def cases(key: str) -> tuple[Case, ...]:
        return tuple(each(lambda item: parse_case(item, overload.schema), overload.items(key)))

    keys = overload.keys
    parts = gather(
        accuracy=lambda: _accuracy(overload),
        reference=lambda: _reference(overload),
        draw=lambda: _draw(overload),
        cases=lambda: cases("cases"),
        bench=lambda: cases("bench"),
        effort=lambda: max(keys["effort"].number(), 1) if "effort" in keys else 1,
        unchecked=lambda: {
            name: reason.text() for name, reason in overload.arguments("unchecked").items()
        },
    )
    return Checks(**parts)

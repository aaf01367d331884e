"""Checks that a complete run really exercised the support table."""

from collections.abc import Sequence

from codegen import suites, variants
from codegen.cli.results import Results
from codegen.library import Library
from codegen.model import Op


def test_names(ops: Sequence[Op]) -> list[str]:
    """Ops that share pipelines are neighbours, so that one process is likely to run them."""
    ordered = sorted(ops, key=lambda op: (op.family.name, op.location.file))
    return [f"{op.identifier}.{test.name}" for op in ordered for test in suites.tests_of(op)]


def find_gaps(library: Library, ops: Sequence[Op], results: Results) -> list[str]:
    """Tests that never ran, and variants that the device can run but none dispatched.

    Shared kernels serve many ops, so they count only when all ops ran.
    """
    ran = {test.name for test in results.tests}
    gaps = [f"{name} was not executed" for name in test_names(ops) if name not in ran]
    if gaps or any(test.failure for test in results.tests):
        return gaps

    # An op that a limit stops never reaches its later kernels. Missing features are known exactly.
    limited = {
        test.group
        for test in results.tests
        if any("the limit is" in reason for reason in test.beyond_device)
    }
    expected = [
        variant for op in ops if op.identifier not in limited for variant in variants.of_op(op)
    ]
    if len(ops) == len(library.ops):
        exempt = {op.family.name for op in ops if op.identifier in limited}
        families = [f for f in library.closure(ops).families.values() if f.name not in exempt]
        expected += [variant for family in families for variant in variants.of_family(family)]
    blocked = {
        (variant.op.name, variant.dtype)
        for variant in expected
        if variant.op and not variant.needs <= set(results.features)
    }
    dispatched = {name for test in results.tests for name in test.variants}
    return [
        f"the variant {variant.name} was never dispatched"
        for variant in expected
        if variant.name not in dispatched
        and set(variant.features) <= set(results.features)
        and not (variant.op and (variant.op.name, variant.dtype) in blocked)
    ]

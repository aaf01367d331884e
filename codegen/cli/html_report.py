"""Shows results as one HTML page, whose script draws them from data inside it."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from codegen import dtypes, suites, support
from codegen.cli.results import Results, TestResult
from codegen.library import Library
from codegen.model import Op
from codegen.plan import File
from codegen.render import render


def _outcome(test: TestResult) -> dict[str, object]:
    """Without the empty parts, which are most of them."""
    status = "failed" if test.failure else "skipped" if test.is_skipped else "passed"
    facts = asdict(test) | {"status": status, "name": "", "seconds": 0, "variants": []}
    return {key: value for key, value in facts.items() if value}


def _op_data(op: Op, row: support.Support, unclaimed: dict[str, TestResult]) -> dict[str, object]:
    tests = []
    for test in suites.tests_of(op):
        place = {"dtype": test.dtype, "storage": test.storage} if test.kind == "Derived" else {}
        found = unclaimed.pop(f"{op.identifier}.{test.name}", None)
        tests.append({"name": test.name, **place, **(_outcome(found) if found else {})})
    return {
        "name": op.name,
        "schema": row.schema,
        "family": row.family,
        "facts": support.facts(row),
        "tests": tests,
    }


def write(
    path: Path, library: Library, ops: Sequence[Op], results: Results, gaps: Sequence[str]
) -> None:
    unclaimed = {test.name: test for test in results.tests}
    rows = support.describe(library, ops)
    listed = [_op_data(op, row, unclaimed) for op, row in zip(ops, rows, strict=True)]
    # Such as an interruption, or a shard's test of an op that was not named.
    strays = [f"{name}: {test.failure}" for name, test in unclaimed.items() if test.failure]
    data = {
        "device": results.device,
        "features": results.features,
        "passed": results.has_passed(gaps),
        "problems": [*strays, *gaps],
        "dtypes": dtypes.ALL,
        "storages": dtypes.STORAGES,
        "ops": listed,
    }
    path.write_text(render(File(path.name, "report/page.html.j2", {"data": data})), "utf-8")

"""Shows results as a verdict for people."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from codegen.cli.results import Results, TestResult

_FAILURES_SHOWN_PER_OP = 2
_LINES_SHOWN = 20


def _print_some(lines: Sequence[str]) -> None:
    for line in lines[:_LINES_SHOWN]:
        print(f"  {line}")
    if len(lines) > _LINES_SHOWN:
        print(f"  and {len(lines) - _LINES_SHOWN} more")


def print_failures(tests: Iterable[TestResult]) -> None:
    for group, members in groupby(
        (test for test in tests if test.failure), lambda test: test.group
    ):
        failed = list(members)
        for test in failed[:_FAILURES_SHOWN_PER_OP]:
            print(f"FAILED {test.failure}\n")
        if others := [test.short_name for test in failed[_FAILURES_SHOWN_PER_OP:]]:
            print(f"FAILED {len(others)} more of {group}: {', '.join(others)}\n")


def _print_beyond_device(tests: Iterable[TestResult]) -> None:
    cases: Counter[str] = Counter()
    ops: dict[str, dict[str, None]] = {}
    for test in tests:
        for message, count in test.beyond_device.items():
            reason = re.sub(r"^(\w+\.\w+\.\w+: )+", "", message)
            cases[reason] += count
            ops.setdefault(reason, {})[test.group] = None
    if cases:
        print(f"This device cannot run {cases.total()} cases:")
        for reason, count in cases.most_common():
            print(f"  {count}: {reason}\n    in {', '.join(ops[reason])}")


def print_verdict(results: Results, gaps: Sequence[str], seconds: float) -> bool:
    """Returns whether the run passed."""
    tests = results.tests
    print_failures(tests)
    _print_beyond_device(tests)
    notices: Counter[str] = Counter()
    for test in tests:
        notices.update({f"{test.group}: {text}": count for text, count in test.notices.items()})
    if notices:
        print(f"{notices.total()} notices, which --strict makes failures:")
        _print_some([f"{count}: {text}" for text, count in notices.most_common()])
    if gaps:
        print("FAILED The support table is not proven:")
        _print_some(gaps)

    failed = sum(bool(test.failure) for test in tests)
    skipped = sum(test.is_skipped for test in tests)
    passed = len(tests) - failed - skipped
    agreed, refused = sum(test.agreed for test in tests), sum(test.refused for test in tests)
    outside = sum(test.outside_table for test in tests)
    dispatched = len({name for test in tests for name in test.variants})
    print(f"Device: {results.device or 'none was opened'}")
    print(
        f"{agreed} cases matched ATen, {refused} were refused by both and {outside} lie outside "
        f"the table; {dispatched} variants ran; {seconds:.1f} s"
    )
    print(f"{passed} passed, {failed + len(gaps)} failed, {skipped} skipped")
    return results.has_passed(gaps)

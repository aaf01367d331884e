"""Decides whether the suites kill a mutant, with as little compiling and running as it can."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from pathlib import Path

from codegen.cli.results import TestResult
from codegen.cli.runner import Runner
from codegen.mutation.mutants import Mutant
from codegen.mutation.workbench import Changes, CompileError, Workbench, read_pack

# The layer judges the host's use of Vulkan, which no mutant changes.
FLAGS = ("--no-validation",)

_FIRST_STAGE = 4
_STAGE_GROWTH = 4
_DIVERSE_TESTS = 84  # three stages; choosing each takes a pass over all tests
# A busy machine must not turn a survivor into a hang, which is a kill.
_LEAST_TIMEOUT = 60.0
_SLOWDOWN_OF_A_HANG = 30


class Fate(StrEnum):
    killed = "killed"
    survived = "survived"
    invalid = "did not compile"
    unchanged = "same SPIR-V"

    @property
    def counts(self) -> bool:
        return self in (Fate.killed, Fate.survived)


@dataclass(frozen=True)
class Verdict:
    mutant: Mutant
    fate: Fate
    killer: str = ""  # a test's name


def _traits(test: TestResult) -> list[str]:
    """The op, the dtype or kind, and the storage."""
    first, *rest = test.short_name.split("_")
    return [test.group, first, rest[0] if rest else first]


def _best_first(tests: Sequence[TestResult], variants: set[str]) -> Iterator[TestResult]:
    """Cheap tests, of an op, dtype and storage that the earlier ones did not have.

    A pipeline costs as much as a hundred cases, so a cheap test has few pipelines for each case.
    """
    left = sorted(
        tests, key=lambda test: len(variants.intersection(test.variants)) / (test.agreed + 1)
    )
    traits = {test.name: _traits(test) for test in left}
    seen: Counter[str] = Counter()
    for _ in range(min(_DIVERSE_TESTS, len(left))):
        best = min(left, key=lambda test: sum(seen[trait] for trait in traits[test.name]))
        left.remove(best)
        seen.update(traits[best.name])
        yield best
    yield from left


def _stages(tests: Iterator[TestResult]) -> Iterator[list[TestResult]]:
    size = _FIRST_STAGE
    while stage := list(islice(tests, size)):
        yield stage
        size *= _STAGE_GROWTH


class Judge:
    def __init__(self, program: Path, workbench: Workbench, baseline: Sequence[TestResult]) -> None:
        """`baseline` is a passing run with no mutant. It says which variants each test reaches."""
        self._program = program
        self._workbench = workbench
        self._baseline = baseline
        with workbench.changed(Changes()) as copy:
            self._modules = read_pack(copy.compile(workbench.sources))

    def _find_killer(self, pack: Path, tests: Sequence[TestResult]) -> str:
        timeout = _LEAST_TIMEOUT + _SLOWDOWN_OF_A_HANG * max(test.seconds for test in tests)
        runner = Runner(self._program, [*FLAGS, f"--shaders={pack}"], 1, timeout, fail_fast=True)
        results = runner.run([test.name for test in tests], title=None)
        return next((test.name for test in results.tests if test.failure), "")

    def judge(self, mutant: Mutant) -> Verdict:
        variants = {variant.name for variant in mutant.variants}
        tests = [test for test in self._baseline if not variants.isdisjoint(test.variants)]
        fate = Fate.unchanged
        with self._workbench.changed(mutant.changes()) as copy:
            for stage in _stages(_best_first(tests, variants)):
                try:
                    pack = copy.compile(variants & {v for test in stage for v in test.variants})
                except CompileError:
                    return Verdict(mutant, Fate.invalid)
                changed = {
                    name for name, code in read_pack(pack).items() if code != self._modules[name]
                }
                if reached := [test for test in stage if not changed.isdisjoint(test.variants)]:
                    if killer := self._find_killer(pack, reached):
                        return Verdict(mutant, Fate.killed, killer)
                    fate = Fate.survived
        return Verdict(mutant, fate)

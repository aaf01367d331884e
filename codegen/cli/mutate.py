"""The command that tests the suites, by planting faults for them to find."""

import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from codegen import variants
from codegen.cli import options, proof, report
from codegen.cli.build import CORES, Build
from codegen.cli.console import progress
from codegen.cli.results import Results
from codegen.cli.runner import Runner
from codegen.errors import UserError
from codegen.library import load_library
from codegen.model import Op
from codegen.mutation.judge import FLAGS, Fate, Judge, Verdict
from codegen.mutation.mutants import Mutant, find_mutants
from codegen.mutation.sample import judge_sample
from codegen.mutation.workbench import Workbench

_MUTANTS_PER_FAMILY = 20
_BASELINE_TIMEOUT = 300.0


def _run_baseline(program: Path, ops: Sequence[Op], jobs: int) -> Results:
    start = time.monotonic()
    runner = Runner(program, FLAGS, jobs, _BASELINE_TIMEOUT, fail_fast=True)
    results = runner.run(proof.test_names(ops), "Testing with no mutant")
    if any(test.failure for test in results.tests):
        report.print_verdict(results, [], time.monotonic() - start)
        raise UserError("the suites fail with no mutant, so a failure would prove nothing")
    return results


def _parse_place(place: str) -> tuple[Path, int | None]:
    file, _, line = place.rpartition(":")
    path = Path(file if line.isdigit() else place)
    if not path.is_file():
        raise UserError(
            f"--at is '{place}', but must be a file, such as shaders/copy/gather.glsl:6"
        )
    return path.resolve(), int(line) if line.isdigit() else None


def _is_at(mutant: Mutant, places: Sequence[tuple[Path, int | None]]) -> bool:
    location = mutant.location
    return any(path == location.path and line in (None, location.line) for path, line in places)


def _print_mutants(verdicts: Sequence[Verdict]) -> None:
    for verdict in sorted(verdicts, key=lambda v: (v.mutant.location.file, v.mutant.location.line)):
        mutant = verdict.mutant
        killer = f" by {verdict.killer}" if verdict.killer else ""
        before, after = mutant.changed_lines()
        print(f"{mutant.location}: {mutant.edit.kind}: {verdict.fate}{killer}")
        print(f"  - {before}\n  + {after}")


def _print_rates(verdicts: Sequence[Verdict]) -> None:
    rows: dict[str, Counter[Fate]] = {}
    for verdict in sorted(verdicts, key=lambda verdict: verdict.mutant.family):
        rows.setdefault(verdict.mutant.family, Counter())[verdict.fate] += 1
    rows["total"] = Counter(verdict.fate for verdict in verdicts)
    width = max(map(len, rows))
    print(f"{'':{width}}  kill rate  {'  '.join(Fate)}")
    for family, fates in rows.items():
        counted = fates[Fate.killed] + fates[Fate.survived]
        rate = f"{fates[Fate.killed] / counted:.1%}" if counted else "-"
        print(f"{family:{width}}  {rate:>9}  {'  '.join(f'{fates[f]:{len(f)}}' for f in Fate)}")


def mutate(  # noqa: PLR0913
    ops: options.Ops = None,
    *,
    specs: options.Specs = None,
    count: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Mutants that compile, spread evenly over the ops' families; "
            f"{_MUTANTS_PER_FAMILY} for each by default.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Chooses the mutants.")] = 0,
    at: Annotated[
        list[str] | None,
        typer.Option(
            help="Plant only here: a spec, or any GLSL that the suites run. May be repeated.",
            metavar="FILE[:LINE]",
        ),
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", help="List every mutant, and the test that killed it.")
    ] = False,
    jobs: options.Jobs = CORES,
) -> None:
    """Plant small faults in copies of the ops' formulas and kernels, and list the survivors."""
    start = time.monotonic()
    places = [_parse_place(place) for place in at or []]
    library = load_library(specs or [], ops or [])
    chosen = library.match(ops or [])
    build = Build()
    with build.program(library, chosen, "vkops_suites") as program:
        baseline = _run_baseline(program, chosen, jobs)
        dispatched = {name for test in baseline.tests for name in test.variants}
        reached = [v for v in variants.of_library(library.closure(chosen)) if v.name in dispatched]
        workbench = Workbench(build.folder / "bin/vkops_compile_shaders", library, reached)
        families = {op.family.name for op in chosen}
        mutants = [
            mutant
            for mutant in find_mutants(workbench, reached)
            if (_is_at(mutant, places) if places else mutant.family in families)
        ]
        wanted = count or _MUTANTS_PER_FAMILY * len({mutant.family for mutant in mutants})
        judge = Judge(program, workbench, baseline.tests).judge
        verdicts: list[Verdict] = []
        with progress("Judging mutants", wanted) as advance, ThreadPoolExecutor(jobs) as pool:
            for verdict in judge_sample(mutants, wanted, seed, lambda some: pool.map(judge, some)):
                verdicts.append(verdict)
                advance(sum(v.fate.counts for v in verdicts), min(wanted, len(mutants)))

    _print_mutants([verdict for verdict in verdicts if verbose or verdict.fate == Fate.survived])
    kernel_survives = any(v.fate == Fate.survived and not v.mutant.is_formula for v in verdicts)
    if kernel_survives and len(chosen) < len(library.ops):
        print("A kernel's survivor may lie on a path that only other ops take.")
    _print_rates(verdicts)
    print(f"Device: {baseline.device}")
    print(f"{len(verdicts)} of {len(mutants)} mutants were tried; {time.monotonic() - start:.1f} s")
    if not any(verdict.fate.counts for verdict in verdicts):
        raise UserError("no mutant changes a shader that these suites run, so nothing was measured")

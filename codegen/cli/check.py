"""The commands that run the generated suites: check and fuzz."""

import fnmatch
import os
import random
import shlex
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from codegen.cli import bundle, html_report, junit_report, options, proof, report, results
from codegen.cli.build import CORES, Build
from codegen.cli.folders import COMMAND
from codegen.cli.options import Profile
from codegen.cli.runner import Runner
from codegen.cli.watch import rerun_on_save
from codegen.errors import UserError
from codegen.library import load_library
from codegen.model import Op

_TIMEOUT = 300.0
_UNBOUNDED_CASES = 2**40


def _shard(names: list[str]) -> list[str]:
    """This machine's share, by GoogleTest's variables."""
    total, index = (
        os.environ.get("GTEST_TOTAL_SHARDS", "1"),
        os.environ.get("GTEST_SHARD_INDEX", "0"),
    )
    if not (total.isdigit() and index.isdigit() and int(index) < int(total)):
        raise UserError(
            f"GTEST_SHARD_INDEX is {index}, but must be below GTEST_TOTAL_SHARDS, {total}"
        )
    return names[int(index) :: int(total)]


def _flags(
    specs: Sequence[Path], profile: Profile, seed: int, strict: bool, validation: bool
) -> list[str]:
    """For the suites' program. Those that change a case are also part of its rerun command."""
    shared = [f"--seed={seed}"] * (seed != 0) + ["--strict"] * strict
    rerun = shlex.join([COMMAND, "check", *options.repeat(specs, profile), *shared])
    unvalidated = ["--no-validation"] * (not validation)
    return [*shared, f"--profile={profile}", f"--rerun={rerun}", *unvalidated]


def _record(runner: Runner, names: Sequence[str], ops: Sequence[Op], path: Path, seed: int) -> None:
    with bundle.parts_folder(path) as folder:
        found = replace(runner, flags=[*runner.flags, f"--record={folder}"]).run(names, "Recording")
        if failed := [test for test in found.tests if test.failure]:
            report.print_failures(failed)
            raise UserError(f"{len(failed)} tests could not be recorded, so {path} was not written")
        groups = {test.group for test in found.tests}
        bundle.join(folder, path, [op.name for op in ops if op.identifier in groups], seed)
    cases = sum(test.agreed + test.refused for test in found.tests)
    megabytes = path.stat().st_size / 1e6
    print(f"Recorded {cases} cases of {len(names)} tests in {path} ({megabytes:.1f} MB)")


def check(  # noqa: PLR0913
    ops: options.Ops = None,
    *,
    specs: options.Specs = None,
    only: options.Only = "*",
    case: options.Case = None,
    sample: Annotated[float, typer.Option(min=0, max=1, help="The share of tests to run.")] = 1,
    seed: options.Seed = 0,
    profile: options.DeviceProfile = Profile.native,
    strict: options.Strict = False,
    validation: options.Validation = True,
    sanitize: Annotated[
        bool, typer.Option("--sanitize", help="Build with ASan and UBSan.")
    ] = False,
    jobs: options.Jobs = CORES,
    timeout: Annotated[
        float, typer.Option(min=0, help="Seconds after which a test has hung.")
    ] = _TIMEOUT,
    junit: Annotated[Path | None, options.output_file("Write JUnit XML.")] = None,
    page: Annotated[
        Path | None, options.output_file("Write the results as one HTML page.", "--report")
    ] = None,
    save: Annotated[Path | None, options.output_file("Write the results as JSON.")] = None,
    record: Annotated[
        Path | None, options.output_file("Run nothing, but write a bundle for vkops_replay.")
    ] = None,
    merge: Annotated[
        list[Path] | None, typer.Option(help="Judge saved shards instead of running; repeat it.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Run again after each save.")] = False,
) -> None:
    """Generate, build and run the ops' suites against ATen."""
    if watch:
        rerun_on_save(specs or [])
        return
    start = time.monotonic()
    if record and (merge or junit or page or save):
        raise UserError(
            "--record runs no test, so it takes no --merge, --junit, --report or --save"
        )
    library = load_library(specs or [], ops or [])
    chosen = library.match(ops or [])
    flags = _flags(specs or [], profile, seed, strict, validation)
    if case is not None:
        only, _, number = case.partition("/")
        if not number.isdigit():
            raise UserError(f"--case is '{case}', but must look like float32_buffer/7")
        flags.append(f"--case={number}")

    everything = proof.test_names(chosen)
    names = [name for name in everything if fnmatch.fnmatchcase(name.partition(".")[2], only)]
    sampler = random.Random(seed)
    names = _shard([name for name in names if sampler.random() < sample])
    if merge:
        found = results.merge(merge)
    elif not names:
        raise UserError("no test matches, so nothing ran")
    else:
        with Build(sanitize).program(library, chosen, "vkops_suites") as program:
            runner = Runner(program, flags, jobs, timeout)
            if record:
                _record(runner, names, chosen, record, seed)
                return
            found = runner.run(names)

    is_complete = merge or (names == everything and case is None)
    gaps = proof.find_gaps(library, chosen, found) if is_complete else []
    passed = report.print_verdict(found, gaps, time.monotonic() - start)
    if junit:
        junit_report.write(junit, found, gaps)
    if save:
        found.save(save)
    if page:
        html_report.write(page, library, chosen, found, gaps)
    if not passed:
        raise typer.Exit(1)


def fuzz(  # noqa: PLR0913
    ops: options.Ops = None,
    *,
    specs: options.Specs = None,
    count: Annotated[
        int | None, typer.Option(min=1, help="Valid cases for each op; 1000 by default.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(min=0, help="Time for all ops together.")] = None,
    seed: options.Seed = 0,
    profile: options.DeviceProfile = Profile.native,
    strict: options.Strict = False,
    validation: options.Validation = True,
    jobs: options.Jobs = CORES,
) -> None:
    """Compare random calls with ATen. A failure is shrunk to a case for the spec."""
    start = time.monotonic()
    library = load_library(specs or [], ops or [])
    chosen = library.match(ops or [])
    cases = count or (_UNBOUNDED_CASES if seconds else 1000)
    flags = [*_flags(specs or [], profile, seed, strict, validation), f"--fuzz={cases}"]
    if seconds:
        flags.append(f"--fuzz-seconds={seconds * min(jobs, len(chosen)) / len(chosen)}")
    timeout = _TIMEOUT + (seconds or cases / 10)
    with Build().program(library, chosen, "vkops_suites") as program:
        names = [f"{op.identifier}.fuzz" for op in chosen]
        found = Runner(program, flags, jobs, timeout).run(names, "Fuzzing")
    if not report.print_verdict(found, [], time.monotonic() - start):
        raise typer.Exit(1)

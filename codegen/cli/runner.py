"""Runs tests in several processes. A crash or a hang fails its test, and the others go on."""

import json
import math
import os
import re
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import chain, groupby
from pathlib import Path

from codegen import ROOT
from codegen.cli.console import progress
from codegen.cli.results import Results, TestResult
from codegen.errors import UserError

# A process costs about a second to start. Dealing all tests out to one for each core is slower
# still: ops that share kernels would make their pipelines in each.
_MOST_TESTS_PER_PROCESS = 900
_LOG_TAIL_BYTES = 3000
_FOR_SMALL_CASES = {
    # Cases are too small to repay threads, or lavapipe's optimizer.
    "OMP_NUM_THREADS": "1",
    "LP_NUM_THREADS": "0",
    "GALLIVM_PERF": "nopt",
    # The build has already run spirv-val on every module.
    "VK_LAYER_DEBUG_DISABLE_SPIRV_VAL": "1",
    # One thread makes all of a suite's Vulkan calls. The unit tests check several.
    "VK_LAYER_THREAD_SAFETY": "0",
}
FOR_LEAK_CHECKS = {
    "LSAN_OPTIONS": f'suppressions="{ROOT}/tests/unit/leaks.supp"',
    # What a driver keeps in its globals would look leaked once it is unloaded.
    "VK_LOADER_DISABLE_DYNAMIC_LIBRARY_UNLOADING": "1",
}
_LAYOUT = re.compile(r"_(width|height|channels)$")


def environment() -> dict[str, str]:
    """For a program that runs cases. Sharding is done here, over all processes."""
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("GTEST_")}
    # Without this folder lavapipe makes its own, and crashes if two processes do so at once.
    for_lavapipe = {"XDG_RUNTIME_DIR": tempfile.gettempdir()}
    return _FOR_SMALL_CASES | FOR_LEAK_CHECKS | for_lavapipe | inherited


def _batches(names: Sequence[str], jobs: int) -> list[list[str]]:
    """Few tests are dealt out in turn, for an even load. Many are cut into consecutive runs."""
    if len(names) <= jobs * _MOST_TESTS_PER_PROCESS:
        # The layouts of one dtype and storage share their pipelines, so they stay together.
        runs = [list(run) for _, run in groupby(names, lambda name: _LAYOUT.sub("", name))]
        return [list(chain(*runs[job::jobs])) for job in range(min(jobs, len(runs)))]
    size = math.ceil(len(names) / math.ceil(len(names) / _MOST_TESTS_PER_PROCESS))
    # The quantized layers come last by name and take the longest, so they start first.
    return [list(names[start : start + size]) for start in reversed(range(0, len(names), size))]


@dataclass
class Runner:
    program: Path
    flags: Sequence[str]
    jobs: int
    timeout: float  # seconds for one test
    fail_fast: bool = False
    _results: Results = field(default_factory=Results)
    _stopped: threading.Event = field(default_factory=threading.Event)

    def _run_process(self, names: list[str], record: Callable[[TestResult], None]) -> None:
        """Runs until the process ends. If it dies, the test that it was in fails."""
        read_end, write_end = os.pipe()
        command = [
            str(self.program),
            *self.flags,
            f"--results=/dev/fd/{write_end}",
            f"--gtest_filter={':'.join(names)}",
        ]
        with (
            tempfile.TemporaryFile() as log,
            subprocess.Popen(
                command,
                stdout=subprocess.DEVNULL,
                stderr=log,
                pass_fds=[write_end],
                env=environment(),
            ) as process,
            os.fdopen(read_end) as events,
        ):
            os.close(write_end)
            timed_out = threading.Event()

            def give_up() -> None:
                timed_out.set()
                process.kill()

            def watch() -> threading.Timer:
                timer = threading.Timer(self.timeout, give_up)
                timer.daemon = True
                timer.start()
                return timer

            current, timer = None, watch()
            for event in (json.loads(line) for line in events if line.endswith("\n")):
                timer.cancel()
                if "fatal" in event:
                    raise UserError(event["fatal"])
                if "device" in event:
                    self._results.device = event["device"]
                    self._results.features = event["features"].replace(",", "").split()
                elif "name" in event:
                    names.remove(event["name"])
                    record(TestResult(**event))
                if self._stopped.is_set():
                    process.kill()
                    return
                current, timer = event.get("started"), watch()
            status = process.wait()
            timer.cancel()
            log.seek(max(log.tell() - _LOG_TAIL_BYTES, 0))
            tail = log.read().decode(errors="replace")

        if timed_out.is_set():
            cause = f"it hung: no result in {self.timeout:g} s"
        else:
            ending = signal.Signals(-status).name if status < 0 else f"status {status}"
            cause = f"it crashed with {ending}"
        if current is not None:
            names.remove(current)
            record(TestResult(current, f"{current}: {cause}\n{tail}".strip()))
        elif names or status not in (0, 1) or "Sanitizer" in tail:
            raise UserError(f"{tail}The suites' program failed outside any test: {cause}")

    def run(self, names: Sequence[str], title: str | None = "Testing") -> Results:
        """Shows progress under `title`, if there is one."""
        with progress(title, len(names)) as advance, ThreadPoolExecutor(self.jobs) as pool:

            def record(result: TestResult) -> None:
                self._results.tests.append(result)
                advance(len(self._results.tests), len(names))
                if result.failure and self.fail_fast:
                    self._stopped.set()

            def run_batch(batch: list[str]) -> None:
                while batch and not self._stopped.is_set():
                    self._run_process(batch, record)

            try:
                list(pool.map(run_batch, _batches(names, self.jobs)))
            except KeyboardInterrupt:
                left = len(names) - len(self._results.tests)
                record(TestResult("run.interrupted", f"interrupted with {left} tests to go"))
            finally:
                self._stopped.set()
        self._results.tests.sort(key=lambda result: result.name)
        return self._results

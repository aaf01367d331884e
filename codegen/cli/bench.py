"""The command that times kernels."""

import json
import re
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from codegen.cli import options
from codegen.cli.build import Build
from codegen.errors import UserError
from codegen.library import load_library


def _print_table(runs: list[dict[str, str | float]]) -> None:
    rates = {run["name"]: float(run["bytes"]) / float(run["real_time"]) / 1e3 for run in runs}
    copy_rate = next(iter(rates.values()))
    names = [str(run["name"]).partition("/iterations")[0].replace("/", "  ") for run in runs]
    width = max(map(len, names))
    print(f"{'':{width}} {'µs':>10} {'GB/s':>8} {'of copy':>8} {'TFLOP/s':>8}")
    for name, run in zip(names, runs, strict=True):
        micros, rate = float(run["real_time"]), rates[run["name"]]
        tflops = f"{float(run['flops']) / micros / 1e6:8.1f}" if run["flops"] else ""
        print(
            f"{name:{width}} {micros:10.1f} {rate:8.1f} {rate / copy_rate:8.0%} {tflops}".rstrip()
        )


def bench(
    ops: options.Ops = None,
    *,
    specs: options.Specs = None,
    only: Annotated[
        str,
        typer.Option(
            help="A pattern for 'case/dtype/placement', such as 'float16/texture'.", metavar="REGEX"
        ),
    ] = "buffer",
    save: Annotated[
        Path | None, typer.Option(help="Write Google Benchmark's JSON.", dir_okay=False)
    ] = None,
) -> None:
    """Time the specs' bench cases on the device, beside a plain copy."""
    library = load_library(specs or [])
    chosen = [op for op in library.match(ops or []) if op.checks.bench]
    if not chosen:
        raise UserError("none of these ops has a `bench` case in its spec")
    pattern = f"^copy/|^({'|'.join(re.escape(op.name) for op in chosen)})/.*({only})"
    with Build().program(library, [*chosen, *library.match(["clone"])], "vkops_bench") as program:
        output = program.with_name("results.json")
        # Google Benchmark's own lines serve as progress.
        flags = [f"--benchmark_filter={pattern}", f"--benchmark_out={output}"]
        if subprocess.run([program, *flags], stdout=2, check=False).returncode != 0:
            raise UserError("the benchmarks failed")
        text = output.read_text()
    if save:
        save.write_text(text)
    found = json.loads(text)
    print(f"Device: {found['context']['device']}")
    _print_table([run for run in found["benchmarks"] if "bytes" in run])
    for run in found["benchmarks"]:
        if "bytes" not in run:
            print(f"{run['name']}: {run.get('error_message') or run.get('skip_message')}")
    if any("error_message" in run for run in found["benchmarks"]):
        raise UserError("some results differ from ATen's")

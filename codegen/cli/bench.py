"""The command that times kernels."""

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from codegen.bench import run, table
from codegen.cli import options
from codegen.cli.build import Build
from codegen.cli.console import note
from codegen.errors import UserError
from codegen.library import Library, load_library
from codegen.model import Op


def _measure(library: Library, ops: Sequence[Op], only: str) -> Any:
    pattern = f"^copy/|^({'|'.join(re.escape(op.name) for op in ops)})/.*({only})"
    with Build().program(library, [*ops, *library.match(["clone"])], "vkops_bench") as program:
        output = program.with_name("results.json")
        # Google Benchmark's own lines serve as progress.
        flags = [f"--benchmark_filter={pattern}", f"--benchmark_out={output}"]
        if subprocess.run([program, *flags], stdout=2, check=False).returncode != 0:
            raise UserError("the benchmarks failed")
        return json.loads(output.read_bytes())


def _add_cuda_times(entries: list[dict[str, Any]], ops: Sequence[Op]) -> None:
    import torch  # noqa: PLC0415 - slow to import

    from codegen.bench import pytorch  # noqa: PLC0415

    if not torch.cuda.is_available():
        return
    cases = {f"{op.name}/{case.name}": (op, case) for op in ops for case in op.checks.bench}
    times: dict[tuple[str, str], float | None] = {}
    for entry in (entry for entry in entries if entry["name"].startswith("aten.")):
        name, dtype, _ = run.name_of(entry).rsplit("/", 2)
        if (name, dtype) not in times:
            try:
                times[name, dtype] = pytorch.micros_on_cuda(*cases[name], dtype)
            except RuntimeError as error:
                times[name, dtype] = None
                note(f"PyTorch CUDA cannot time {name}: {str(error).splitlines()[0]}")
        entry["cuda_us"] = times[name, dtype]


def bench(  # noqa: PLR0913
    ops: options.Ops = None,
    *,
    specs: options.Specs = None,
    only: Annotated[
        str,
        typer.Option(
            help="A pattern for 'case/dtype/placement', such as 'float16/texture'.", metavar="REGEX"
        ),
    ] = "buffer",
    save: Annotated[Path | None, options.output_file("Write Google Benchmark's JSON.")] = None,
    load: Annotated[
        Path | None, typer.Option(help="Show a saved run instead of running.", dir_okay=False)
    ] = None,
    compare: Annotated[
        Path | None, typer.Option(help="Show the speed-up over a saved run.", dir_okay=False)
    ] = None,
    chart: Annotated[Path | None, options.output_file("Draw a chart: .svg, .png or .pdf.")] = None,
) -> None:
    """Time the specs' bench cases on the device, beside a plain copy and PyTorch CUDA."""
    earlier = run.load(compare) if compare else None
    if load:
        if ops or save:
            raise UserError("--load shows a whole saved run, so it takes neither ops nor --save")
        found = run.load(load)
    else:
        library = load_library(specs or [], ops or [])
        chosen = [op for op in library.match(ops or []) if op.checks.bench]
        if not chosen:
            raise UserError("none of these ops has a `bench` case in its spec")
        report = _measure(library, chosen, only)
        _add_cuda_times(report["benchmarks"], chosen)
        found = run.parse(report)

    print(*table.lines(found, earlier), sep="\n")
    if save:
        save.write_text(json.dumps(report, indent=1))
    if found.wrong:
        raise UserError("some results differ from ATen's")
    if not found.rows:
        raise UserError(f"no case that this device can run matches '{only}'")
    if chart:
        from codegen.bench.chart import draw  # noqa: PLC0415 - slow to import

        draw(found, earlier, chart)

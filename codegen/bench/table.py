"""A run as text, beside PyTorch CUDA and an earlier run where there are figures for them."""

from collections.abc import Callable, Iterator
from statistics import geometric_mean

from codegen.bench.run import Row, Run

type Column = Callable[[Row], float | None]


def _speedups(earlier: Run | None) -> dict[str, Column]:
    before = {row.name: row.micros for row in earlier.rows} if earlier else {}
    return {
        "vs CUDA": lambda row: row.cuda_micros and row.cuda_micros / row.micros,
        "vs earlier": lambda row: before[row.name] / row.micros if row.name in before else None,
    }


def lines(run: Run, earlier: Run | None) -> Iterator[str]:
    speedups = _speedups(earlier)
    columns: list[tuple[str, str, Column]] = [
        ("µs", "{:.1f}", lambda row: row.micros),
        ("GB/s", "{:.1f}", lambda row: row.gigabytes_per_second),
        ("of copy", "{:.0%}", lambda row: row.gigabytes_per_second / run.copy.gigabytes_per_second),
        ("TFLOP/s", "{:.3g}", lambda row: row.flops / row.micros / 1e6),
        ("round trip µs", "{:.1f}", lambda row: row.round_trip_micros),
        ("CUDA µs", "{:.1f}", lambda row: row.cuda_micros),
        *((title, "{:.2f}x", column) for title, column in speedups.items()),
    ]
    rows = [run.copy, *run.rows]
    shown = [
        [title, *(form.format(value) if value else "" for value in values)]
        for title, form, column in columns
        if any(values := list(map(column, rows)))
    ]
    names = ["", *(row.name.replace("/", "  ") for row in rows)]

    yield f"Device: {run.device}"
    if earlier and earlier.device != run.device:
        yield f"The earlier run was on another: {earlier.device}"
    name_width, *widths = (max(map(len, cells)) for cells in (names, *shown))
    for name, *cells in zip(names, *shown, strict=True):
        yield "  ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]).rstrip()
    for title, column in speedups.items():
        if ratios := [ratio for ratio in map(column, run.rows) if ratio]:
            mean = geometric_mean(ratios)
            yield f"Speed {title}: {mean:.2f}x, the geometric mean of {len(ratios)}"
    for name, reason in (run.skipped | run.wrong).items():
        yield f"{name}: {reason}"

"""A run as a bar chart of bandwidths, with the plain copy as a line."""

from pathlib import Path

from matplotlib.figure import Figure

from codegen.bench.run import Run
from codegen.errors import UserError


def draw(run: Run, earlier: Run | None, path: Path) -> None:
    before = {row.name: row.micros for row in earlier.rows} if earlier else {}
    candidates: dict[str, list[float | None]] = {
        "vkops": [row.micros for row in run.rows],
        "PyTorch CUDA": [row.cuda_micros for row in run.rows],
        "earlier run": [before.get(row.name) for row in run.rows],
    }
    series = {label: times for label, times in candidates.items() if any(times)}

    figure = Figure(figsize=(11, 1.6 + len(run.rows) * (0.1 + 0.14 * len(series))))
    axes = figure.subplots()
    for number, (label, times) in enumerate(series.items()):
        height = 0.8 / len(series)
        rates = [row.bytes / t / 1e3 if t else 0 for row, t in zip(run.rows, times, strict=True)]
        places = [index - 0.4 + (number + 0.5) * height for index in range(len(rates))]
        axes.barh(places, rates, height, label=label)
    axes.axvline(run.copy.gigabytes_per_second, color="black", linestyle="--", label="plain copy")
    names = [row.name.replace("/", "  ") for row in run.rows]
    axes.set_yticks(range(len(names)), names, fontsize=8, parse_math=False)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.set_xlabel("GB/s read and written")
    axes.set_title(run.device, fontsize=10, parse_math=False)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    try:
        figure.savefig(path, bbox_inches="tight")
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None

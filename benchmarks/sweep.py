"""Times every op on shapes that no kernel was tuned to, through Python and C++.

./vkops exec python benchmarks/sweep.py --help
"""

import functools
import itertools
import json
import re
import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated, Any

import torch
import typer
from sweep_calls import NOT_MEMORY_BOUND, Random, base_name, calls, overload_of
from sweep_cpp import time_calls
from torch.utils import _pytree as pytree

import vkops
from codegen.bench import cuda
from vkops import _eager, _tensors
from vkops._runtime import Graph

SHAPES = {
    "small": (33, 65),
    "tenth": (1296, 1296),
    "large": (4096, 4096),
    "odd": (4093, 4099),
    "long": (1, 1 << 24),
    "short": (1 << 20, 15),
}
DTYPES = ("float32", "float16", "int8")
PEER = "cuda" if torch.cuda.is_available() else "cpu"

LEAST_SHARE = 0.4
MOST_SLOWDOWN = 3
# Under this floor, the launch takes much of the time.
LARGE_FLOOR_MICROS = 10
SAMPLE_SECONDS = 2e-3
MOST_REPEATS = 200
THREADS = 12


@dataclass
class Row:
    op: str
    case: str  # label/shape/dtype
    micros: float = 0  # on the GPU
    call_micros: float = 0  # of wall time, from a new graph to its results
    bytes: int = 0
    cuda_micros: float | None = None
    differs: bool = False  # from PyTorch, by far more than rounding explains


@dataclass
class Job:
    row: Row
    args: list[Any]
    kwargs: dict[str, Any]


@functools.lru_cache(maxsize=128)
def _filled(
    shape: tuple[int, ...], dtype: torch.dtype, low: float, high: float, _position: int
) -> Any:
    """Each position in a call has its own tensor, or a cache would serve the second."""
    drawn = torch.rand(shape, device=PEER, dtype=torch.float64) * (high - low) + low
    tensor = (drawn if dtype.is_floating_point else drawn.floor()).to(dtype)
    return {PEER: tensor, "cpu": tensor.cpu()}


def materialize(job: Job, device: str) -> Any:
    positions = itertools.count()

    def make(given: Any) -> Any:
        if isinstance(given, Random):
            tensor = _filled(given.shape, given.dtype, given.low, given.high, next(positions))[
                device
            ]
            return (
                torch.quantize_per_tensor(tensor.float(), 0.1, 0, torch.qint8)
                if given.quantized
                else tensor
            )
        return given.to(device) if isinstance(given, torch.Tensor) else given

    return pytree.tree_map(make, (job.args, job.kwargs))


def _bytes_moved(job: Job, results: list[torch.Tensor]) -> int:
    def read(x: Random) -> int:
        whole = x.numel * (1 if x.quantized else x.dtype.itemsize)
        return {"all": whole, "part": min(whole, results[0].nbytes), "none": 0}[x.read]

    sources = [x for x in pytree.tree_leaves(job.args) if isinstance(x, Random)]
    return sum(map(read, sources)) + sum(result.nbytes for result in results)


def run_once(job: Job, arguments: Any) -> tuple[Graph, list[torch.Tensor]] | None:
    """None if the op does not take the dtype."""
    graph = Graph(_tensors.device(), reuse_memory=False)
    try:
        values = _eager.add_call(graph, job.row.op, *arguments)
    except (vkops.Unsupported, vkops.InvalidArgument):
        return None
    return graph, _eager.evaluate(graph, values)


def _micros(seconds_each: Callable[[int], float]) -> float:
    """The median of three samples, each of as many repeats as fill one."""
    first = seconds_each(2)
    repeats = min(MOST_REPEATS, int(SAMPLE_SECONDS / max(first, 1e-9)))
    return (sorted(seconds_each(repeats) for _ in range(3))[1] if repeats else first) * 1e6


def differs(ours: torch.Tensor, theirs: torch.Tensor) -> bool:
    # A sum at the brink of overflow may round either way, so infinity counts as float16's largest.
    most = torch.finfo(torch.float16).max
    a, b = (x.to(PEER).float().nan_to_num(0, most, -most) for x in (ours, theirs))
    # Among float16's subnormals, one step of rounding is far more than 2%.
    step = 2.0**-24 if ours.dtype == torch.float16 else 0
    allowed = 0.02 * (b.abs() + b.abs().mean()) + step
    return a.shape != b.shape or bool(((a - b).abs() > allowed).any())


def _compare(job: Job, ours: torch.Tensor) -> None:
    """Leaves the row as it is if PyTorch cannot run the call."""
    overload = overload_of(job.row.op)
    if overload is None or ours.is_quantized or "quantize" in job.row.op or "empty" in job.row.op:
        return
    args, kwargs = materialize(job, PEER)
    if not any(isinstance(x, torch.Tensor) for x in pytree.tree_leaves(args)):
        kwargs["device"] = PEER
    call = functools.partial(cuda.written_out, overload, args, kwargs)
    try:
        theirs = call()[0]
    except RuntimeError:
        return
    if ours.dtype == torch.float16 and differs(ours, theirs):
        # CUDA keeps some sums in float16.
        wide = pytree.tree_map_only(
            torch.Tensor, lambda x: x.float() if x.dtype == ours.dtype else x, args
        )
        theirs = pytree.tree_leaves(overload(*wide, **kwargs))[0].to(ours.dtype)
    job.row.differs = differs(ours, theirs)
    # The size of nonzero's result depends on the data, so no CUDA graph can hold it.
    if PEER == "cuda" and base_name(job.row.op) != "nonzero":
        job.row.cuda_micros = _micros(cuda.timer(call))


def _call_micros(job: Job) -> float:
    arguments = materialize(job, "cpu")
    start = time.perf_counter()
    vkops.run(job.row.op, *arguments)
    return (time.perf_counter() - start) * 1e6


def measure(jobs: Iterable[Job]) -> Iterator[Job]:
    """Threads compile and upload a few jobs at once. Then each is timed with the device idle.

    It gives the jobs that ran, with their rows filled in.
    """
    with ThreadPoolExecutor(THREADS) as pool:
        for batch in itertools.batched(jobs, THREADS):
            runs = list(pool.map(run_once, batch, [materialize(job, "cpu") for job in batch]))
            for job, run in zip(batch, runs, strict=True):
                if run is not None:
                    graph, results = run
                    job.row.bytes = _bytes_moved(job, results)
                    job.row.micros = _micros(graph.time_ops)
                    _compare(job, results[0])
                    job.row.call_micros = _call_micros(job)
                    yield job


def measure_in_cpp(jobs: list[Job]) -> list[Row]:
    """The jobs' rows with the times of C++. It compares no results: the suites do that."""
    times = time_calls([(job.row.op, job.args, job.kwargs) for job in jobs])
    return [
        replace(job.row, micros=gpu, call_micros=whole, differs=False)
        for job, (gpu, whole) in zip(jobs, times, strict=True)
    ]


def copy_bytes_per_micro(shrink: int) -> float:
    words = torch.randint(1 << 31, ((1 << 28) // shrink**2,), dtype=torch.int32, device=PEER).cpu()
    run = run_once(Job(Row("aten.clone.default", ""), [], {}), ([words], {}))
    assert run is not None
    warm = time.monotonic() + 0.7  # a GPU takes a while to raise its clocks
    while time.monotonic() < warm:
        run[0].time_ops(10)
    return 2 * words.nbytes / run[0].time_ops(20) / 1e6


def all_jobs(only: str, shrink: int) -> Iterator[Job]:
    for dtype, (name, shape), op in itertools.product(DTYPES, SHAPES.items(), vkops.ops()):
        sizes = tuple(max(size // shrink, min(size, 15)) for size in shape)
        for label, args, kwargs in calls(op, Random(sizes, getattr(torch, dtype))):
            if re.search(only, f"{op}/{label}/{name}/{dtype}"):
                yield Job(Row(op, f"{label}/{name}/{dtype}"), args, kwargs)


def report(rows: list[Row], bandwidth: float) -> Iterator[str]:
    """The counts, and the rows that miss. A view that moves nothing counts as meeting each bar."""
    by_name = {(row.op, row.case): row for row in rows}
    shares = [
        (row.bytes / bandwidth / max(row.micros, 1e-3), row)
        for row in rows
        if base_name(row.op) not in NOT_MEMORY_BOUND and row.bytes / bandwidth >= LARGE_FLOOR_MICROS
    ]
    speeds = [(row.cuda_micros / max(row.micros, 1e-3), row) for row in rows if row.cuda_micros]
    growths = [
        (10 * max(tenth.micros, 1) / max(row.micros, 1), row)
        for row in rows
        if "/large/" in row.case
        and base_name(row.op) not in NOT_MEMORY_BOUND
        and (tenth := by_name.get((row.op, row.case.replace("/large/", "/tenth/"))))
    ]
    for title, least, ratios in (
        ("of the copy floor", LEAST_SHARE, shares),
        ("of PyTorch CUDA's speed", 1 / MOST_SLOWDOWN, speeds),
        ("of the rate at a tenth of the size", 0.9, growths),
    ):
        misses = sorted((pair for pair in ratios if pair[0] < least), key=lambda pair: pair[0])
        yield f"{len(ratios) - len(misses)} of {len(ratios)} reach {least:.0%} {title}"
        yield from (f"  {x:5.0%} {row.micros:10.1f} µs  {row.op} {row.case}" for x, row in misses)
    yield from (f"{row.op} {row.case} differs from PyTorch" for row in rows if row.differs)


def report_calls(rows: list[Row]) -> Iterator[str]:
    for shape in SHAPES:
        if own := [row for row in rows if f"/{shape}/" in row.case]:
            micros = statistics.median(row.call_micros for row in own)
            rate = statistics.median(row.bytes / row.call_micros for row in own)
            yield f"The median whole call on '{shape}': {micros:.0f} µs, {rate / 1e3:.1f} GB/s"


def main(
    only: Annotated[str, typer.Option(help="A pattern for op/label/shape/dtype.")] = "",
    shrink: Annotated[int, typer.Option(help="Divide each size, for a small device.", min=1)] = 1,
    cpp: Annotated[bool, typer.Option(help="Make the calls from C++ too.")] = True,
    save: Annotated[Path | None, typer.Option(help="Write every row as JSON.")] = None,
) -> None:
    torch.backends.cudnn.allow_tf32 = False
    bandwidth = copy_bytes_per_micro(shrink)
    print(f"{vkops.device_name()}: a copy moves {bandwidth / 1e3:.0f} GB/s")
    jobs = list(measure(all_jobs(only, shrink)))
    print(f"{len(jobs)} calls of {len({job.row.op for job in jobs})} ops")
    found: dict[str, list[Row]] = {}

    def show(interface: str, rows: list[Row]) -> None:
        print(f"\nThrough {interface}", *report(rows, bandwidth), *report_calls(rows), sep="\n")
        found[interface] = rows
        if save:
            save.write_text(json.dumps(found, default=asdict, indent=0))

    show("Python", [job.row for job in jobs])
    if cpp:
        show("C++", measure_in_cpp(jobs))


if __name__ == "__main__":
    typer.run(main)

"""Times calls in PyTorch on CUDA, as the repeats of a CUDA graph."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch.utils import _pytree as pytree


def written_out(overload: Any, args: Any, kwargs: Any) -> list[torch.Tensor]:
    """The results, made dense as ours are: a view alone would cost nothing."""
    results = pytree.tree_leaves(overload(*args, **kwargs))
    dense = torch.contiguous_format
    return [x.clone(memory_format=dense) if overload.is_view else x for x in results]


@functools.cache
def _stream() -> torch.cuda.Stream:
    return torch.cuda.Stream()  # the default one cannot be captured


def _capture(call: Callable[[], object], repeats: int, pool: Any = None) -> torch.cuda.CUDAGraph:
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.stream(_stream()):
        graph.capture_begin(pool)
        try:
            for _ in range(repeats):
                call()
        finally:
            graph.capture_end()
    return graph


@functools.cache
def _lender() -> torch.cuda.CUDAGraph:
    """A graph whose memory all others borrow, since PyTorch would keep each one's own."""
    return _capture(lambda: torch.zeros(1, device="cuda"), 1)


def timer(call: Callable[[], object]) -> Callable[[int], float]:
    """Gives the seconds of one call among so many repeats, as Graph.time_ops does."""
    torch.backends.cudnn.allow_tf32 = False  # float32 stays float32
    torch.cuda.synchronize()
    with torch.cuda.stream(_stream()):
        call()  # libraries set themselves up outside the graph
    torch.cuda.synchronize()
    graph_of = functools.cache(lambda repeats: _capture(call, repeats, _lender().pool()))

    def seconds_each(repeats: int) -> float:
        graph = graph_of(repeats)
        start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        return float(start.elapsed_time(end)) / 1e3 / repeats

    return seconds_each

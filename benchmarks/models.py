"""Whole-model latency at batch 1, from CPU tensor to CPU tensor, beside PyTorch's CUDA eager mode.

./vkops exec python benchmarks/models.py [--profile]
"""

import copy
import resource
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch

import vkops

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/python"))
import networks

WARM_UP_SECONDS = 0.7  # a GPU takes a while to raise its clocks
SOAK_RUNS = 10_000


def milliseconds(run: Callable[[torch.Tensor], object], example: torch.Tensor) -> float:
    def timed() -> float:
        start = time.perf_counter()
        run(example)
        return time.perf_counter() - start

    spent = timed()
    while spent < WARM_UP_SECONDS:
        spent += timed()
    return statistics.median(timed() for _ in range(30)) * 1e3


def on_cuda(model: torch.nn.Module, dtype: torch.dtype) -> Callable[[torch.Tensor], object]:
    moved = copy.deepcopy(model).to("cuda", dtype)
    return lambda x: moved(x.cuda().to(dtype if x.is_floating_point() else x.dtype)).cpu()


def compare(name: str) -> None:
    model, example, dims = networks.make(name)
    program = torch.export.export(model, (example,), dynamic_shapes=dims)
    for dtype in (torch.float32, torch.float16):
        compiled = vkops.compile(program, force_fp16=dtype == torch.float16)
        error = networks.relative_error(compiled(example), model(example))
        stats = compiled.stats()
        line = f"{name:20} {dtype!s:14} vkops {milliseconds(compiled, example):8.2f} ms"
        if torch.cuda.is_available():
            line += f"  CUDA {milliseconds(on_cuda(model, dtype), example):6.2f} ms"
        memory = stats.workspace_bytes / stats.peak_live_bytes
        print(f"{line}  error {error:.1e}  memory {memory:.2f}x the live peak")
        if "--profile" in sys.argv and dtype == torch.float32:
            print(compiled.profile().table)


def soak() -> None:
    """Runs the decoder many times, with a new length on every tenth run."""
    model, example, dims = networks.make("decoder")
    compiled = vkops.compile(torch.export.export(model, (example,), dynamic_shapes=dims))
    for stage, runs in (("warm", 10 * networks.LONGEST), (f"{SOAK_RUNS} runs later", SOAK_RUNS)):
        for run in range(runs):
            compiled(networks.tokens(1 + run // 10 % networks.LONGEST))
        compiled(example)
        resident = int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()
        print(f"{stage}: host {resident >> 10} KiB, device {vkops.allocated_bytes() >> 10} KiB")


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    torch.backends.cudnn.allow_tf32 = False
    print(vkops.device_name())
    for network in (*networks.VISION, "decoder"):
        compare(network)
    soak()

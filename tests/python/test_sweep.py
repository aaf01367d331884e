"""benchmarks/sweep.py, at a size that any device runs quickly."""

import sys
from pathlib import Path

import pytest
import torch

import vkops
from vkops import _eager, _tensors

sys.path.insert(0, str(Path(__file__).parents[2] / "benchmarks"))
import sweep


@pytest.mark.parametrize("shape", sweep.SHAPES)
def test_every_op_has_a_valid_call(shape):
    planned = set()
    for job in sweep.all_jobs(f"/{shape}/(float32|int8)", 256):
        try:
            _eager.add_call(_tensors.new_graph({}), job.row.op, *sweep.materialize(job, "cpu"))
        except (vkops.Unsupported, vkops.InvalidArgument):
            continue
        planned.add(job.row.op)
    assert planned == set(vkops.ops())


def test_a_call_is_timed_and_checked():
    (job,) = sweep.measure(sweep.all_jobs("aten.slice.Tensor/dim 1/small/float32", 1))
    row = job.row
    assert (row.bytes, row.differs) == (2 * 33 * 64 * 4, False)
    assert min(row.micros, row.call_micros) > 0
    assert sweep.differs(torch.ones(3), torch.tensor([1, 1, 1.1]))
    assert not sweep.differs(torch.tensor([65504.0]).half(), torch.tensor([torch.inf]).half())


def test_cpp_takes_each_kind_of_argument():
    ops = r"aten.(_embedding_bag|cat|dequantize|full|index|masked_fill|div)\..*/small/float32"
    jobs = list(sweep.measure(sweep.all_jobs(ops, 1)))
    rows = sweep.measure_in_cpp(jobs)
    assert len(rows) == len(jobs) > 7
    assert all(min(row.micros, row.call_micros) > 0 for row in rows)


def test_the_report_lists_what_misses():
    rows = [
        sweep.Row("aten.exp.default", "/large/float32", micros=20, bytes=10_000, cuda_micros=20),
        sweep.Row("aten.log.default", "/large/float32", micros=40, bytes=10_000, cuda_micros=10),
        sweep.Row("aten.log.default", "/tenth/float32", micros=2, bytes=1000),
    ]
    miss = "40.0 µs aten.log.default /large/float32"
    assert [" ".join(line.split()) for line in sweep.report(rows, 1000)] == [
        "1 of 2 reach 40% of the copy floor",
        f"25% {miss}",
        "1 of 2 reach 33% of PyTorch CUDA's speed",
        f"25% {miss}",
        "0 of 1 reach 90% of the rate at a tenth of the size",
        f"50% {miss}",
    ]

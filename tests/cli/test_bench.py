"""What the bench command does with its times. Nothing here measures any."""

import json

import pytest
import torch
from programs import vkops

from codegen.bench import pytorch
from codegen.library import load_library


def save(path, **micros):
    def entry(name, time, **more):
        return {"name": f"{name}/iterations:1", "real_time": time, "bytes": 1e6, "flops": 0, **more}

    rows = [
        entry(f"{op}/$a$/float32/buffer", time, cuda_us=2 * time) for op, time in micros.items()
    ]
    report = {"context": {"device": "a card"}, "benchmarks": [entry("copy", 10), *rows]}
    path.write_text(json.dumps(report))
    return path


def test_two_runs_are_compared_row_by_row_and_drawn(tmp_path):
    before = save(tmp_path / "before.json", add=20, mul=160, gone=1)
    after = save(tmp_path / "after.json", add=20, mul=40, new=50)
    done = vkops("bench", "--load", after, "--compare", before, "--chart", tmp_path / "chart.svg")
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert "mul $a$ float32 buffer 40.0 25.0 25% 80.0 2.00x 4.00x" in lines
    assert "new $a$ float32 buffer 50.0 20.0 20% 100.0 2.00x" in lines
    assert "Speed vs earlier: 2.00x, the geometric mean of 2" in lines
    assert "mul  $a$  float32  buffer" in (tmp_path / "chart.svg").read_text()


def test_another_file_is_refused(tmp_path):
    (tmp_path / "other.json").write_text("[]")
    assert "is not a file from" in vkops("bench", "--load", tmp_path / "other.json").stdout


@pytest.mark.parametrize("option", ["--save", "--chart"])
def test_a_missing_folder_is_refused_before_the_run(option):
    assert "there is no folder" in vkops("bench", "relu", option, "missing/run.svg").stdout


@pytest.fixture(scope="module")
def library():
    return load_library()


def test_pytorch_gets_a_cases_shapes_ranges_and_dtypes(library):
    op = library.ops["aten.index_select.default"]
    (result,) = pytorch.prepare(op, op.checks.bench[0], "float16", "cpu")()
    assert (result.shape, result.dtype) == ((4096, 4096), torch.float16)


def test_pytorch_must_write_a_view_out(library):
    op = library.ops["aten.permute.default"]
    (result,) = pytorch.prepare(op, op.checks.bench[0], "float32", "meta")()
    assert result.is_contiguous()

"""Two runs of the generator at once, or an interrupted one, corrupt nothing."""

import itertools
import subprocess
import sys
from pathlib import Path

import pytest
from test_generate import contents, update
from test_specs import SPEC

from codegen import ROOT


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_the_run_after_an_interrupted_one_restores_every_file(specs, tmp_path, monkeypatch, step):
    before, after = specs(celu=SPEC), specs(celu=SPEC.replace("expm1", "exp"))
    update(before, tmp_path / "clean")
    update(before, tmp_path / "output")
    real = getattr(Path, step)
    for stop in (0, 3, 6):  # the first shader, one in the middle, and the manifest
        calls = itertools.count()

        def interrupted(path, argument, calls=calls, stop=stop):
            if next(calls) == stop:
                raise KeyboardInterrupt
            return real(path, argument)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Path, step, interrupted)
            update(after, tmp_path / "output")
        update(before, tmp_path / "output")
        assert contents(tmp_path / "clean").items() <= contents(tmp_path / "output").items()


def test_runs_at_once_equal_one_alone(tmp_path):
    def start(folder):
        command = [sys.executable, "-m", "codegen.generate", tmp_path / folder, "--ops", "relu"]
        return subprocess.Popen(command, cwd=ROOT)

    runs = [start(folder) for folder in ("shared", "shared", "alone")]
    assert [run.wait() for run in runs] == [0, 0, 0]
    assert contents(tmp_path / "shared") == contents(tmp_path / "alone")

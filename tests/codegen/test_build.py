import subprocess
import sys

from codegen.cli import build


def test_a_build_is_discarded_for_another_python_but_not_for_another_name(tmp_path, monkeypatch):
    configured = []

    def cmake(command, **_):
        configured.append(command)
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(build, "BUILDS", tmp_path)
    monkeypatch.setattr(subprocess, "run", cmake)
    build.Build().folder.mkdir()
    for name in ("python", "python3"):
        monkeypatch.setattr(sys, "executable", f"{sys.prefix}/bin/{name}")
        build.Build()._configure()
    assert len(configured) == 1
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    build.Build()._configure()
    assert len(configured) == 2

"""The mutate command, which finds suites that pass vacuously."""

import re
import subprocess
import sys

import pytest

from codegen import ROOT
from codegen.mutation.edits import find_edits

from .planting import SPECS


def _mutate(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "codegen", "mutate", f"--specs={SPECS}", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("text", "mutants"),
    [
        ("a < b", ["a <= b", "a >= b"]),
        ("return -a - b;", ["return a - b;", "return -a + b;"]),
        ("f(3u, 0.0, 2e-3)", ["f(4u, 0.0, 2e-3)", "f(3u, 1.0, 2e-3)", "f(3u, 0.0, 0.00202)"]),
        ("clamp(f(a, b), c, d)", ["(f(a, b))"]),
        ("if (a) { return; }", ["if (false) { return; }"]),
        ("if (a) { f(); }", ["if (true) { f(); }"]),
        ("a * alpha", ["a + alpha", "a * 1"]),
        ("f(alpha, p.flag, a.alpha)", ["f(0, p.flag, a.alpha)", "f(alpha, false, a.alpha)"]),
        ('#if A == 1\nint a[4];  // 1 + 1\n#include "b/c"', []),
    ],
)
def test_edits(text: str, mutants: list[str]) -> None:
    edits = find_edits(text, {"alpha": False, "p.flag": True})
    assert [edit.apply(text) for edit in edits] == mutants


def test_a_weak_suite_leaves_survivors() -> None:
    spec = SPECS / "narrow_draw.yaml"
    before = spec.read_bytes()
    done = _mutate("abs", f"--at={spec}:5")
    assert done.returncode == 0, done.stderr
    assert (
        "narrow_draw.yaml:5: dropped operator: survived\n"
        "  - self < 0.0 ? -self : self\n"
        "  + self < 0.0 ? self : self\n"
    ) in done.stdout
    assert "+ self >= 0.0" not in done.stdout
    assert spec.read_bytes() == before


def test_only_changed_modules_count() -> None:
    done = _mutate("abs", f"--at={SPECS / 'narrow_draw.yaml'}:10")
    assert re.search(r"^total +- +0 +0 +1 +1$", done.stdout, re.MULTILINE), done.stdout
    assert "nothing was measured" in done.stderr
    assert done.returncode != 0


def test_a_failing_suite_measures_nothing() -> None:
    done = _mutate("leaky_relu")
    assert "the suites fail with no mutant" in done.stderr
    assert "kill rate" not in done.stdout
    assert done.returncode != 0

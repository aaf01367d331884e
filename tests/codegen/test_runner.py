import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from codegen import variants
from codegen.cli import junit_report, proof, report, results
from codegen.cli.runner import Runner, _batches, environment
from codegen.errors import UserError
from codegen.library import load_library

# Speaks the protocol of the suites' program. A test's name says what it does.
FAKE_SUITES = f"""#!{sys.executable}
import json, os, sys, time
flags = dict(flag.split("=", 1) for flag in sys.argv[1:])
events = open(flags["--results"], "w", buffering=1)
for name in flags["--gtest_filter"].split(":"):
    print(json.dumps({{"started": name}}), file=events)
    if "crashes" in name:
        print("last words", file=sys.stderr, flush=True)
        os.abort()
    if "hangs" in name:
        time.sleep(600)
    print(json.dumps({{"name": name, "agreed": 1}}), file=events)
"""


def test_a_crash_or_a_hang_fails_its_own_test_and_the_rest_go_on(tmp_path):
    program = tmp_path / "suites"
    program.write_text(FAKE_SUITES)
    program.chmod(0o755)
    names = ["a.passes", "b.crashes", "c.passes", "d.hangs", "e.passes"]
    found = Runner(program, [], jobs=1, timeout=4).run(names)
    failures = {test.name: test.failure for test in found.tests}
    assert list(failures) == names
    assert "SIGABRT\nlast words" in failures.pop("b.crashes")
    assert "hung" in failures.pop("d.hangs")
    assert not any(failures.values())

    junit_report.write(tmp_path / "junit.xml", found, [])
    root = ElementTree.parse(tmp_path / "junit.xml")
    assert (len(root.findall(".//testcase")), len(root.findall(".//failure"))) == (5, 2)


def test_lavapipe_is_given_a_folder_that_exists(monkeypatch):
    monkeypatch.delenv("XDG_RUNTIME_DIR", raising=False)
    assert Path(environment()["XDG_RUNTIME_DIR"]).is_dir()
    monkeypatch.setenv("XDG_RUNTIME_DIR", "/run/mine")
    assert environment()["XDG_RUNTIME_DIR"] == "/run/mine"


def test_the_proof_needs_every_test_and_every_variant_that_the_device_can_run():
    library = load_library()
    ops = library.match(["relu"])
    portable = [variant.name for variant in variants.of_op(ops[0]) if not variant.features]

    def gaps(names, dispatched, features=()):
        tests = [results.TestResult(name, agreed=1, variants=dispatched) for name in names]
        return proof.find_gaps(library, ops, results.Results("", list(features), tests))

    names = proof.test_names(ops)
    assert gaps(names, portable) == []
    assert gaps(names[1:], portable) == [f"{names[0]} was not executed"]
    assert gaps(names, portable[1:]) == [f"the variant {portable[0]} was never dispatched"]
    assert len(gaps(names, portable, ["int64"])) == 3


def test_a_run_of_nothing_or_of_skips_alone_fails():
    skipped = results.TestResult("a.b", beyond_device={"needs int64": 3})
    assert not report.print_verdict(results.Results(), [], 0)
    assert not report.print_verdict(results.Results(tests=[skipped]), [], 0)


def test_merging_refuses_a_file_that_is_no_shard(tmp_path):
    (tmp_path / "other.json").write_text("[]")
    with pytest.raises(UserError, match="check --save"):
        results.merge([tmp_path / "other.json"])


def test_few_tests_are_dealt_out_and_many_are_cut_into_runs():
    names = ["a.x_buffer", "a.x_texture2d_width", "a.x_texture2d_height", "a.spec"]
    assert _batches(names, jobs=2) == [["a.x_buffer", "a.spec"], names[1:3]]
    names = [f"op{index}.spec" for index in range(2001)]
    assert _batches(names, jobs=2) == [names[1334:], names[667:1334], names[:667]]

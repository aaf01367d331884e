"""Recording bundles, and replaying them with no LibTorch."""

import json
import os
import re
import shlex
import struct
import zlib

import pytest
import typer
from programs import run, vkops

from codegen import ROOT
from codegen.cli import device
from codegen.cli.build import Build
from codegen.cli.replay import replay
from codegen.demands import Demands
from codegen.errors import UserError
from codegen.library import load_library

STORED = ROOT / "tests/replay/version1"
SPEC = (STORED / "spread.yaml").read_text()
BUNDLE = (STORED / "spread.bundle").read_bytes()
NO_DEVICE = {"VK_DRIVER_FILES": "/nonexistent.json", "VK_ADD_DRIVER_FILES": ""}


def check(*arguments, specs=STORED, **environment):
    return vkops("check", "spread", "--specs", specs, *arguments, **environment)


@pytest.fixture(scope="module")
def library():
    return load_library([STORED])


@pytest.fixture(scope="module")
def program(library):
    ops = library.match(["spread", "aten.quantize_per_channel"])
    with Build().program(library, ops, "vkops_replay") as built:
        yield built


def test_the_program_links_neither_libtorch_nor_googletest(program):
    libraries = run("ldd", program).stdout
    assert "libvulkan" in libraries
    assert not re.search(r"lib(torch|c10|gtest|python)", libraries)


def test_stored_bundles_of_version_1_replay(program):
    done = run(program, STORED / "spread.bundle", "--validation")
    assert done.returncode == 0, done.stdout
    assert done.stdout.splitlines()[-2:] == [
        "61 cases matched ATen, 12 were refused by both and 0 lie outside the table",
        "3 passed, 0 failed, 0 skipped",
    ]
    assert "1 cases matched" in run(program, STORED / "quantized.bundle").stdout


def test_a_bundle_recorded_with_no_device_gives_a_weak_device_the_verdict_of_check(
    program, tmp_path
):
    chosen = ["--only=[!c]*", "--sample=0.5", "--seed=3"]
    recorded = check(*chosen, "--record", tmp_path / "my tésts", **NO_DEVICE)
    assert recorded.returncode == 0, recorded.stdout
    assert os.listdir(tmp_path) == ["my tésts"]  # noqa: PTH208
    live = check(*chosen, "--profile=minimum").stdout
    replayed = run(program, tmp_path / "my tésts", "--profile=minimum")
    assert replayed.returncode == 0, replayed.stdout
    assert "needs the device feature int64" in replayed.stdout
    assert all(line in live for line in replayed.stdout.splitlines()[-2:]), live


def test_a_failed_recording_leaves_the_older_bundle(tmp_path):
    (tmp_path / "old").write_bytes(BUNDLE)
    done = check("--case=spec/99", "--record", tmp_path / "old")
    assert done.returncode == 1
    assert "was not written" in done.stdout
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [BUNDLE]


def test_replay_catches_a_planted_fault_of_a_few_ulps(tmp_path, capfd):
    faulty = "expr: {int64: self * other - shift, float32: self * other * 1.000004 - shift}"
    (tmp_path / "spread.yaml").write_text(SPEC.replace("expr: self * other - shift", faulty))

    def failures(*ops, **options):
        with pytest.raises(typer.Exit) as ending:
            replay(STORED / "spread.bundle", list(ops), specs=[tmp_path], **options)
        assert ending.value.exit_code == 1
        return re.findall(r"FAILED.*?\nrerun: [^\n]*", capfd.readouterr().out, re.DOTALL)

    (failure,) = (text for text in failures() if ", resized, " in text)
    assert re.search(r"elements differ.*ULP, but \S+ is allowed", failure, re.DOTALL)
    *_, op, _, case = shlex.split(failure.splitlines()[-1])
    assert failures(op, case=case) == [failure]


def flipped(position):
    return BUNDLE[:position] + bytes([BUNDLE[position] ^ 1]) + BUNDLE[position + 1 :]


def with_first_frame(edit):
    """With a checksum that fits."""
    start = len(b"".join(BUNDLE.splitlines(keepends=True)[:2]))
    end = start + 8 + struct.unpack_from("<I", BUNDLE, start)[0]
    frame = edit(BUNDLE[start + 8 : end])
    return BUNDLE[:start] + struct.pack("<II", len(frame), zlib.crc32(frame)) + frame + BUNDLE[end:]


BAD_HEADERS = {
    "is not a bundle": [b"", b"\x7fELF" * 50],
    "version 2, but this vkops reads only version 1": [BUNDLE.replace(b"bundle 1", b"bundle 2", 1)],
    "its header is broken": [BUNDLE[:30]],
}
BAD_BODIES = {
    "it ends too early": [BUNDLE[:-1], BUNDLE[:-8], BUNDLE[: len(BUNDLE) // 2]],
    "fails its checksum": [flipped(len(BUNDLE) - 20)],
    "bytes follow its last test": [BUNDLE + BUNDLE],
    "is corrupt": [with_first_frame(lambda frame: frame[:-1])],
    "built without: stored.spreed": [with_first_frame(lambda f: f.replace(b".spread", b".spreed"))],
    "was recorded for": [with_first_frame(lambda frame: frame.replace(b"shift=3", b"shift=4"))],
}


@pytest.mark.parametrize("cause", BAD_HEADERS | BAD_BODIES)
def test_a_bad_bundle_is_refused_with_its_cause_before_any_test(program, tmp_path, cause):
    for content in (BAD_HEADERS | BAD_BODIES)[cause]:
        (tmp_path / "bad").write_bytes(content)
        done = run(program, tmp_path / "bad")
        assert done.returncode == 1
        assert re.fullmatch(f".*bad .*{cause}.*\n", done.stdout), done.stdout
        if cause in BAD_HEADERS:
            with pytest.raises(UserError, match=cause):
                replay(tmp_path / "bad")


def test_the_command_names_an_op_that_has_no_spec():
    with pytest.raises(UserError, match=r"stored\.spread\.default.*--specs"):
        replay(STORED / "spread.bundle")


@pytest.mark.parametrize("choice", ["--only=nothing", "--case=spec/99"])
def test_replaying_nothing_fails(program, choice):
    done = run(program, STORED / "spread.bundle", choice)
    assert done.returncode == 1
    assert "Nothing ran" in done.stdout


def test_the_description_of_a_device_predicts_what_the_runtime_refuses(program, library, tmp_path):
    described = run(program, "--describe", "--profile=minimum").stdout
    assert json.loads(described)["limits"]["storage_buffers"] == 4
    (tmp_path / "device.json").write_text(described)
    (op,) = library.match(["spread"])
    (obstacle,) = device.find_obstacles(
        device.load(tmp_path / "device.json"), Demands(library), op, op.dtypes, ["buffer"]
    )
    assert obstacle.reason in run(program, STORED / "spread.bundle", "--profile=minimum").stdout

"""The commands as users run them."""

import itertools
import re
import shlex
import subprocess

import pytest
from programs import vkops

from codegen import ROOT

SPEC = """\
schema: "aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: "abs(self) <= lambd ? 0.0 : self - sign(self) * lambd"
"""
WRONG = SPEC.replace("self - sign(self) * lambd", "self - lambd")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("my spécs")


@pytest.fixture
def run(folder):
    def with_spec(text, command, *arguments, **environment):
        (folder / "softshrink.yml").write_text(text)
        return vkops(command, "softshrink", "--specs", folder, *arguments, **environment)

    return with_spec


def test_a_users_four_line_spec_passes_with_notices_unless_strict(run):
    table = (ROOT / "generated/support.md").read_bytes()
    done = run(SPEC, "check")
    assert done.returncode == 0, done.stdout
    assert re.search(r"^Device: \w", done.stdout, re.MULTILINE)
    assert "ATen rejects the call" in done.stdout
    assert "ATen has float16" in done.stdout
    assert run(SPEC, "check", "--strict").returncode == 1
    assert (ROOT / "generated/support.md").read_bytes() == table


def test_a_failure_explains_itself_and_its_command_reruns_it(run):
    done = run(WRONG, "check", "--only", "float32_buffer")
    assert done.returncode == 1
    explanation = re.search(r"FAILED.*?\nrerun: ([^\n]*)", done.stdout, re.DOTALL)
    for part in ("elements differ", "inputs:   self = -", "expected:", "actual:", "ULP"):
        assert part in explanation[0]
    again = vkops(*shlex.split(explanation[1])[1:])
    assert explanation[0] in again.stdout
    assert "0 passed, 1 failed" in again.stdout


def test_the_fuzzer_shrinks_a_failure_to_a_case_for_the_spec(run):
    done = run(WRONG, "fuzz")
    assert done.returncode == 1
    assert "1 of 1 elements differ" in done.stdout
    case = re.search(r"^cases:\n.*\n", done.stdout, re.MULTILINE)[0]
    assert run(WRONG + case, "check", "--only", "spec").returncode == 1
    assert run(SPEC + case, "check", "--only", "spec").returncode == 0


def test_shards_merge_into_one_verdict_that_needs_them_all(run, tmp_path):
    shards = [tmp_path / f"{index}.json" for index in range(2)]
    for index, shard in enumerate(shards):
        done = run(
            SPEC, "check", "--save", shard, GTEST_TOTAL_SHARDS="2", GTEST_SHARD_INDEX=str(index)
        )
        assert done.returncode == 0, done.stdout
    assert run(SPEC, "check", *(f"--merge={shard}" for shard in shards)).returncode == 0
    assert "was not executed" in run(SPEC, "check", "--merge", shards[0]).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SPEC.replace("sign(", "sine("), r"softshrink.yml:4: 'sine'"),
        (SPEC.replace("dtypes", "types"), r"softshrink.yml:3: unknown key"),
        (SPEC.replace("0.5", "0.25"), r"the schema differs from ATen's"),
    ],
)
def test_a_faulty_spec_fails_with_its_cause(run, text, cause):
    done = run(text, "check", "--only", "contract")
    assert done.returncode == 1
    assert re.search(cause, done.stdout), done.stdout
    assert "Traceback" not in done.stdout


def test_no_device_is_a_failure_that_says_how_to_get_one(run):
    done = run(SPEC, "check", VK_DRIVER_FILES="/nonexistent.json", VK_ADD_DRIVER_FILES="")
    assert done.returncode == 1
    assert "lavapipe" in done.stdout


def test_cases_beyond_the_device_do_not_make_the_rest_look_constant():
    done = vkops("check", "pow.Tensor_Tensor", "--profile=minimum", "--only=*int*_buffer")
    assert done.returncode == 0, done.stdout


def test_a_written_case_in_an_omitted_dtype_fails(run):
    case = "cases: [{args: [{shape: [2], dtype: float16}]}]\n"
    done = run(SPEC + "omits: {float16: not needed}\n" + case, "check", "--only=spec")
    assert "0 passed, 1 failed" in done.stdout


def test_running_nothing_fails(run):
    assert run(SPEC, "check", "--only", "nothing").returncode == 1
    assert "did you mean 'permute'" in vkops("check", "permut").stdout


def test_support_shows_an_ops_combinations():
    assert "int32 → int64" in vkops("support", "sum").stdout


def test_watch_runs_again_after_a_save_and_outlives_a_faulty_one(folder):
    spec = folder / "softshrink.yml"
    spec.write_text(SPEC.replace("dtypes", "types"))
    command = [ROOT / "vkops", "check", "softshrink", "--specs", folder, "--only=contract"]
    with subprocess.Popen(
        [*command, "--watch"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as watcher:

        def next_run():
            return "".join(itertools.takewhile(lambda x: "Watching" not in x, watcher.stdout))

        try:
            assert "unknown key 'types'" in next_run()
            spec.write_text(SPEC)
            assert "1 passed, 0 failed" in next_run()
        finally:
            watcher.terminate()


def test_a_printed_case_keeps_the_sign_of_a_nan(run):
    spec = SPEC.replace("abs(self) <=", "floatBitsToUint(self) == 0xffc00000u || abs(self) <=")
    done = run(spec + "cases: [{args: [{shape: [1], values: [-nan]}]}]\n", "check", "--only=spec")
    assert done.returncode == 1
    assert 'values: ["-nan"]' in done.stdout

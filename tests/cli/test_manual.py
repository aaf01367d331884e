"""The manual's examples run, and its commands and links are real."""

import re
import shlex
import subprocess
import sys

import pytest
from programs import vkops
from typer.testing import CliRunner

from codegen import ROOT
from codegen.cli.main import make_app
from codegen.library import load_library

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def commands(text):
    found = re.findall(r"\./vkops ([a-z][^`\n>]*)", text)
    return [shlex.split(line, comments=True) for line in found]


def succeeds(*arguments):
    done = vkops(*arguments)
    assert done.returncode == 0, done.stdout
    return done.stdout


@each_page
def test_commands_have_only_real_options(page):
    for name, *arguments in commands(page.read_text()):
        if name != "shell":  # the launcher's own
            result = CliRunner().invoke(make_app(), [name, "--help", *arguments, "VALUE"])
            assert result.exit_code == 0, result.output


@each_page
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\]]*`", "", page.read_text(), flags=re.DOTALL)
    for file, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            assert f"# {heading.replace('-', ' ')}\n" in target.read_text().lower()


@each_page
def test_excerpts_are_from_the_examples_that_ci_builds(page):
    for file, text in re.findall(r"<!-- (\S+) -->\n```\w+\n(.*?)```", page.read_text(), re.DOTALL):
        assert " ".join(text.split()) in " ".join((ROOT / file).read_text().split())


def test_the_python_examples_run():
    program = "".join(block for page in PAGES for block in blocks(page, "python"))
    seeded = "import torch; torch.manual_seed(0)\n" + program
    output = subprocess.check_output([sys.executable, "-c", seeded], text=True)
    assert "aten.gelu.default" in output
    assert "overflows" in output


def test_the_readmes_spec_passes(tmp_path):
    (spec,) = blocks(ROOT / "README.md", "yaml")
    (tmp_path / "spec.yaml").write_text(spec)
    succeeds("check", "leaky_relu", "--specs", tmp_path, "--only", "*_buffer")


def test_the_references_cases_are_valid(tmp_path):
    cases = blocks(ROOT / "docs/spec-reference.md", "yaml")[0]
    permute = (ROOT / "op_specs/copy/permute.yaml").read_text().partition("cases:")[0]
    (tmp_path / "spec.yaml").write_text(permute + cases)
    assert len(load_library([tmp_path]).ops["aten.permute.default"].checks.cases) == 2


def test_adding_an_op_goes_as_described(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = ROOT / "docs/adding-an-op.md"
    new, check, *shows = commands("".join(blocks(page, "sh")))
    draft, formula, reduction = blocks(page, "yaml")
    assert draft in succeeds(*new)
    succeeds("new", "nansum", *new[2:])
    for name, lines in (("hypot", formula), ("nansum", reduction)):
        spec = tmp_path / f"my_specs/{name}.yaml"
        spec.write_text(re.sub(r".*TODO.*\n", "", spec.read_text()) + lines)
    succeeds(*check, "nansum", "--only", "*_buffer")
    assert "ratio * ratio" in "".join(succeeds(*show) for show in shows)


def test_recording_and_replaying_go_as_described(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record, replay = commands(blocks(ROOT / "docs/bundles.md", "sh")[0])
    succeeds(*record)
    assert " passed, 0 failed" in succeeds(*replay)

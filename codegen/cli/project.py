"""The commands that act on the project as a whole: generate, exec and test."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from typing import Annotated

import typer

from codegen import ROOT, generate, plan, render
from codegen.cli import check, options
from codegen.cli.build import Build, locked
from codegen.cli.console import note
from codegen.cli.folders import GENERATED, IS_CHECKOUT
from codegen.cli.runner import FOR_LEAK_CHECKS
from codegen.errors import UserError
from codegen.library import load_library

_UNIT_TEST_OPS = (
    "_to_copy",
    "add",
    "alias",
    "flip",
    "gelu",
    "mul",
    "permute",
    "relu",
    "sum",
    "view",
)


def generate_sources(
    check_only: Annotated[
        bool, typer.Option("--check", help="Fail if the support table is stale.")
    ] = False,
) -> None:
    """Write generated/: shaders, C++, tests and the support table."""
    library = load_library()
    for file in plan.support_files(library) if check_only else ():
        path = GENERATED / file.path
        if not path.exists() or path.read_bytes() != render.render(file).encode():
            raise UserError(f"generated/{file.path} is stale: run ./vkops generate, and commit it")
    with locked():
        changed = generate.generate(library, list(library.ops.values()), GENERATED)
    print(f"{len(library.ops)} ops; {changed} files changed")


def _python_environment(build: Build) -> dict[str, str]:
    path = os.pathsep.join([str(build.folder / "python"), os.environ.get("PYTHONPATH", "")])
    return os.environ | {"PYTHONPATH": path.rstrip(os.pathsep), "VKOPS_BUILD": str(build.folder)}


def execute(
    command: Annotated[list[str], typer.Argument(help="A program and its arguments.")],
    specs: options.Specs = None,
) -> None:
    """Build the Python module if needed, then run a command in which `import vkops` works."""
    library = load_library(specs or [])
    build = Build()
    build.make(library, list(library.ops.values()), ["vkops_python"])
    try:
        os.execvpe(command[0], command, _python_environment(build))
    except OSError as error:
        raise UserError(f"cannot run {command[0]}: {error.strerror}") from None


def _run_pytest(build: Build, beside: Callable[[], None]) -> int:
    """The Python tests keep only one core busy, so other work runs meanwhile."""
    note("Python tests, whose output comes last")
    command = [sys.executable, "-m", "pytest", "-q"]
    with tempfile.TemporaryFile("w+") as log:
        pytest = subprocess.Popen(
            command, cwd=ROOT, env=_python_environment(build), stdout=log, stderr=log
        )
        try:
            beside()
        finally:
            pytest.wait()
            log.seek(0)
            print(log.read(), end="")
    return pytest.returncode


def test(
    sanitize: Annotated[
        bool, typer.Option("--sanitize", help="Run only the C++ unit tests, under ASan and UBSan.")
    ] = False,
    suites: Annotated[bool, typer.Option(help="Run the generated suites too.")] = True,
) -> None:
    """Run every test of the project: the unit tests, the Python tests and all suites."""
    if not IS_CHECKOUT:
        raise UserError("the project's own tests need a checkout; `vkops check` runs the suites")
    library = load_library()
    build = Build(sanitize)
    note("C++ unit tests")
    with build.program(library, library.match(_UNIT_TEST_OPS), "vkops_unit_tests") as program:
        environment = os.environ | FOR_LEAK_CHECKS
        failures = subprocess.call([program, "--gtest_brief=1"], cwd=ROOT, env=environment)
    if not sanitize:
        build.make(library, list(library.ops.values()), ["vkops_python", "vkops_suites"])
        failures |= _run_pytest(build, beside=check.check if suites else lambda: None)
    if failures:
        raise UserError("unit tests or Python tests failed; see above")

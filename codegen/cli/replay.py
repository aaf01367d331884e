"""The command that replays a bundle on this machine's device."""

import shlex
import signal
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from codegen.cli import bundle, options
from codegen.cli.build import Build
from codegen.cli.folders import COMMAND
from codegen.cli.options import Profile
from codegen.cli.runner import environment
from codegen.errors import UserError
from codegen.library import load_library


def replay(  # noqa: PLR0913
    path: Annotated[Path, typer.Argument(help="From `check --record`.", metavar="BUNDLE")],
    ops: options.Ops = None,
    *,
    specs: options.Specs = None,
    only: options.Only = "*",
    case: options.Case = None,
    profile: options.DeviceProfile = Profile.native,
    validation: options.Validation = True,
) -> None:
    """Build vkops_replay with a bundle's ops, and run it on the bundle."""
    recorded = bundle.read_ops(path)
    library = load_library(specs or [])
    names = [op.name for op in library.match(ops) if op.name in recorded] if ops else recorded
    if not names:
        raise UserError(f"{path} has no test of {', '.join(ops or ['any op'])}")
    if lacking := [name for name in names if name not in library.ops]:
        raise UserError(
            f"{path} needs ops that have no spec here: {', '.join(lacking)}. "
            "Name their folder with --specs"
        )
    rerun = shlex.join([COMMAND, "replay", str(path), *options.repeat(specs or [], profile)])
    flags = [f"--profile={profile}", f"--rerun={rerun}", f"--only={only}"]
    flags += [f"--case={case}"] * (case is not None) + ["--validation"] * validation
    with Build().program(library, library.match(names), "vkops_replay") as program:
        command = [str(program), *flags, "--", str(path), *(names if ops else [])]
        status = subprocess.call(command, env=environment())
    if status < 0:
        raise UserError(f"vkops_replay crashed with {signal.Signals(-status).name}")
    raise typer.Exit(status)

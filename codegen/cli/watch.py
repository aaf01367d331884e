"""Runs this same command again whenever a file that it reads is saved."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from codegen import ROOT
from codegen.cli.console import note
from codegen.errors import UserError

_SOURCES = ("op_specs", "shaders", "runtime", "templates", "tests/harness")


def rerun_on_save(specs: Sequence[Path]) -> None:
    """Ends only when it is interrupted. A save during a run starts another after it."""
    from watchfiles import watch  # noqa: PLC0415 - no other command needs it

    arguments = [argument for argument in sys.argv[1:] if argument != "--watch"]
    command = [sys.executable, "-P", "-m", "codegen", *arguments]
    folders = [*specs, *(ROOT / name for name in _SOURCES)]
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise UserError(f"{missing[0]} is not a folder")
    # The first timeout starts the first run, so that the watching has begun by then.
    for turn, changes in enumerate(watch(*folders, rust_timeout=100, yield_on_timeout=True)):
        if changes or turn == 0:
            subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, check=False)
            note("Watching for changes; Ctrl-C stops")

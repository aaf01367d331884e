"""Runs programs as a shell would, with both streams in `stdout`."""

import os
import subprocess

from codegen import ROOT


def run(*command, **environment):
    return subprocess.run(
        list(map(str, command)),
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def vkops(*arguments, **environment):
    return run(ROOT / "vkops", *arguments, **environment)

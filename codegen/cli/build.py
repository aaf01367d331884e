"""Generates the sources for some ops, and builds targets from them with CMake and Ninja."""

import fcntl
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from codegen import ROOT
from codegen.cli.console import note, progress
from codegen.cli.folders import BUILDS, GENERATED
from codegen.errors import UserError
from codegen.generate import generate
from codegen.library import Library
from codegen.model import Op

CORES = len(os.sched_getaffinity(0))

_CCACHE = {
    "CCACHE_BASEDIR": str(ROOT),  # clones in different places share their objects
    "CCACHE_DEPEND": "1",  # a miss does not run the preprocessor twice
    "CCACHE_SLOPPINESS": "pch_defines,time_macros",  # as precompiled headers need
}
_STATUS = re.compile(r"\[(\d+)/(\d+)\] ")


@contextmanager
def locked() -> Iterator[None]:
    """Keeps other runs out of generated/ and the build folders."""
    BUILDS.mkdir(parents=True, exist_ok=True)
    with (BUILDS / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            note("Waiting for another run to finish its build")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _toolchain_options() -> list[str]:
    options: list[str] = []
    if prefix := os.environ.get("VKOPS_PREFIX"):
        options += [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CXX_COMPILER={prefix}/bin/c++"]
        options += ["-DCMAKE_CXX_COMPILER_LAUNCHER=ccache", "-DCMAKE_LINKER_TYPE=MOLD"]
        # mold cannot read the script by which GCC links libatomic, which vkops does not need.
        for kind in ("EXE", "SHARED", "MODULE"):
            options.append(f"-DCMAKE_{kind}_LINKER_FLAGS=-fno-link-libatomic")
    else:
        # LibTorch lies in Python's prefix under conda, and in the torch package under pip.
        torch = importlib.util.find_spec("torch")
        folders = [sys.prefix, *((torch and torch.submodule_search_locations) or [])]
        options.append(f"-DCMAKE_PREFIX_PATH={';'.join(folders)}")
    return options


@dataclass(frozen=True)
class Build:
    sanitize: bool = False

    @property
    def folder(self) -> Path:
        toolchain = Path(os.environ.get("VKOPS_PREFIX", "system")).name
        return BUILDS / (toolchain + ("-sanitize" if self.sanitize else ""))

    def _configure(self) -> None:
        options = [
            *_toolchain_options(),
            f"-DVKOPS_GENERATED={GENERATED}",
            f"-DVKOPS_SANITIZE={self.sanitize}",
            "-DVKOPS_BUILD_PYTHON=ON",
            "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        ]
        stamp = self.folder / "options.txt"
        # Not the executable, which has several names: a change discards what was built.
        settings = str([sys.prefix, sys.version, *options])
        if stamp.exists() and stamp.read_text() == settings:
            return
        command = ["cmake", "--fresh", "-G", "Ninja", "-S", str(ROOT), "-B", str(self.folder)]
        command.append(f"-DPython_EXECUTABLE={sys.executable}")
        done = subprocess.run([*command, *options], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise UserError(f"{done.stderr}\nCMake could not configure the build")
        stamp.write_text(settings)

    def _ninja(self, targets: Sequence[str]) -> None:
        environment = os.environ | _CCACHE | {"NINJA_STATUS": "[%f/%t] "}
        command = ["ninja", "-C", str(self.folder), f"-j{CORES}", *targets]
        output: list[str] = []
        with (
            progress("Building", 1) as advance,
            subprocess.Popen(
                command,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                env=environment,
            ) as ninja,
        ):
            for line in ninja.stdout or ():
                if status := _STATUS.match(line):
                    advance(int(status[1]), int(status[2]))
                elif not line.startswith(("ninja: Entering", "ninja: build stopped", "-- ")):
                    output.append(line)
        if ninja.returncode != 0:
            # The line after FAILED is the command, which is long and rarely the cause.
            shown = [
                line
                for before, line in zip(["", *output], output, strict=False)
                if not before.startswith("FAILED:") and not line.startswith("FAILED:")
            ]
            raise UserError("".join(shown) + "The build failed")

    def _update(self, library: Library, ops: Sequence[Op], targets: Sequence[str]) -> None:
        generate(library, ops, GENERATED)
        self._configure()
        self._ninja(targets)

    def make(self, library: Library, ops: Sequence[Op], targets: Sequence[str]) -> None:
        with locked():
            self._update(library, ops, targets)

    @contextmanager
    def program(self, library: Library, ops: Sequence[Op], target: str) -> Iterator[Path]:
        """Builds a program, and gives a copy in a scratch folder, safe from other runs."""
        with locked():
            self._update(library, ops, [target])
            scratch = tempfile.TemporaryDirectory(prefix="run-", dir=self.folder)
            program = Path(shutil.copy(self.folder / "bin" / target, scratch.name))
        with scratch:
            yield program

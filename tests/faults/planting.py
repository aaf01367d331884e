"""Runs generated tests with a fault in a copy of a shader or of a host source."""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from codegen import ROOT, variants
from codegen.cli.build import Build, locked
from codegen.cli.results import Results
from codegen.cli.runner import Runner
from codegen.library import Library
from codegen.mutation.workbench import Changes, Workbench

SPECS = Path(__file__).resolve().parent / "specs"
_TIMEOUT = 120


@dataclass(frozen=True)
class Symptom:
    test: str
    reason: str  # a pattern for the test's failure
    spared: str | None = None  # a similar test, which this fault must not fail
    profile: str = "native"

    @property
    def tests(self) -> list[str]:
        return [self.test, *filter(None, [self.spared])]

    def check(self, results: Results) -> None:
        failures = {test.name: test.failure for test in results.tests}
        assert failures[self.test], f"{self.test} missed the fault"
        assert re.search(self.reason, failures[self.test], re.DOTALL), failures[self.test]
        assert self.spared is None or not failures[self.spared], failures[self.spared]


@dataclass(frozen=True)
class Plant:
    file: str
    old: str
    new: str

    def faulty_text(self) -> str:
        text = (ROOT / self.file).read_text()
        assert text.count(self.old) == 1, f"{self.file} must have '{self.old}' once: plant anew"
        return text.replace(self.old, self.new)


class Suites:
    """The suites' program, with a copy of all that it takes to link it again."""

    def __init__(self, library: Library, program: Path, folder: Path) -> None:
        self.library = library
        self._program = program
        self._folder = folder
        build = Build().folder
        with locked():
            commands = ["ninja", "-C", str(build), "-t", "commands", "-s", "bin/vkops_suites"]
            link = shlex.split(subprocess.check_output(commands, text=True))
            self._link = [
                word for word in link if word not in (":", "&&") and "dependency-file" not in word
            ]
            for word in self._link:
                if word.endswith((".o", ".a")) and not Path(word).is_absolute():
                    (folder / word).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(build / word, folder / word)
            entries = json.loads((build / "compile_commands.json").read_text())
        self._compile = {Path(entry["file"]): shlex.split(entry["command"]) for entry in entries}
        self._workbench = Workbench(
            build / "bin/vkops_compile_shaders", library, variants.of_library(library)
        )

    def run(
        self, tests: Sequence[str], flags: Sequence[str] = (), program: Path | None = None
    ) -> Results:
        return Runner(program or self._program, flags, 1, _TIMEOUT).run(tests, title=None)

    def run_with(self, plant: Plant, symptom: Symptom) -> Results:
        """Checks that the tests pass as things are, then runs them with the fault."""
        flags = [f"--profile={symptom.profile}"]
        clean = self.run(symptom.tests, flags).tests
        assert not any(test.failure for test in clean), clean
        if plant.file.endswith(".cpp"):
            return self.run(symptom.tests, flags, self._link_with(plant))
        changes = Changes(files={plant.file.removeprefix("shaders/"): plant.faulty_text()})
        with self._workbench.changed(changes) as copy:
            pack = copy.compile({name for test in clean for name in test.variants})
            return self.run(symptom.tests, [*flags, f"--shaders={pack}"])

    def _link_with(self, plant: Plant) -> Path:
        """The faulty object defines all that the right one does, which so stays in its archive."""
        (self._folder / "faulty.cpp").write_text(plant.faulty_text())
        compile_command = self._compile[ROOT / plant.file]
        cache = ["ccache"] if "VKOPS_PREFIX" in os.environ else []
        compiler = [*cache, *compile_command[: compile_command.index("-o")]]
        subprocess.run([*compiler, "-O0", "-w", "-c", "faulty.cpp"], cwd=self._folder, check=True)
        linker, *arguments = self._link
        arguments[arguments.index("-o") + 1] = "faulty"
        subprocess.run([linker, "faulty.o", *arguments], cwd=self._folder, check=True)
        return self._folder / "faulty"

"""Compiles changed shaders in a scratch folder, into packs for the suites' `--shaders` option."""

import re
import struct
import subprocess
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from codegen.errors import UserError
from codegen.families import SHADERS
from codegen.library import Library
from codegen.output import write_if_changed
from codegen.plan import shader_file
from codegen.render import render
from codegen.variants import Variant

_INCLUDE = re.compile(r'#include "(.*)"')
_PACK_ENTRY = struct.Struct("4I")  # runtime/vkops/graph/shader_pack.h


class CompileError(UserError):
    """The GLSL is not valid."""


@dataclass(frozen=True)
class Changes:
    files: Mapping[str, str] = field(default_factory=dict)  # new text, by the name that includes it
    variants: Sequence[Variant] = ()  # rendered in place of those of the same name


def read_pack(path: Path) -> dict[str, bytes]:
    """The SPIR-V of each variant."""
    data = path.read_bytes()
    (count,) = struct.unpack_from("I", data)
    entries = _PACK_ENTRY.iter_unpack(data[4 : 4 + count * _PACK_ENTRY.size])
    return {
        data[4 * name : 4 * name + length].decode(): data[4 * code : 4 * (code + words)]
        for name, length, code, words in entries
    }


class Workbench:
    """Holds the text of the shaders as it was at the start, and only ever writes copies."""

    def __init__(self, compiler: Path, library: Library, variants: Iterable[Variant]) -> None:
        self.compiler = compiler
        self.paths = {
            path.relative_to(folder.parent).as_posix(): path
            for folder in (*SHADERS.iterdir(), *library.own_family_folders())
            for path in folder.rglob("*.glsl")
        }
        self.files = {name: path.read_text() for name, path in self.paths.items()}
        self.sources = {variant.name: render(shader_file(variant)) for variant in variants}

    def includes(self, variant: Variant) -> dict[str, str]:
        """The files that it includes, at any depth, with their text."""
        found: dict[str, str] = {}
        pending = _INCLUDE.findall(self.sources[variant.name])
        while pending:
            if (name := pending.pop()) in self.files and name not in found:
                found[name] = self.files[name]
                pending += _INCLUDE.findall(found[name])
        return found

    @contextmanager
    def changed(self, changes: Changes) -> Iterator["Copy"]:
        with tempfile.TemporaryDirectory(prefix="vkops-mutant-") as scratch:
            yield Copy(self, changes, Path(scratch))


class Copy:
    """The shaders with some changes, in a folder of their own."""

    def __init__(self, workbench: Workbench, changes: Changes, folder: Path) -> None:
        self._workbench = workbench
        self._variants = {variant.name: variant for variant in changes.variants}
        self._folder = folder
        for name, text in {**workbench.files, **changes.files}.items():
            write_if_changed(folder / "shaders" / name, text)

    def _source(self, name: str) -> str:
        changed = self._variants.get(name)
        return render(shader_file(changed)) if changed else self._workbench.sources[name]

    def compile(self, names: Collection[str]) -> Path:
        """Gives a pack of these variants, which lasts until the next call."""
        listing, sources, includes, cache, pack = (
            self._folder / name for name in ("list", "sources", "shaders", "cache", "pack")
        )
        listing.write_text("\n".join(names))
        for name in names:
            write_if_changed(sources / f"{name}.comp", self._source(name))
        command = [self._workbench.compiler, listing, sources, includes, cache, pack]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise CompileError(done.stderr)
        return pack

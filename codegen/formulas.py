"""Rewrites a spec's GLSL: its argument names, its strings and its maths functions."""

import functools
import re
from dataclasses import dataclass

from codegen.families import SHADERS
from codegen.model import Code, Formula, Op
from codegen.snippets import COMPARISON
from codegen.variants import Variant

_TOKEN = re.compile(rf"{COMPARISON}|#\s*include.*|(?<![\w.])(?P<word>[A-Za-z_]\w*)(?P<call>\s*\()?")


@functools.cache
def maths_files() -> dict[str, list[str]]:
    """For each accurate function, the includes that define it."""
    files: dict[str, list[str]] = {}
    for path in sorted((SHADERS / "include/math").glob("*.glsl")):
        for name in re.findall(r"^\w+ math_(\w+)\(", path.read_text(), re.MULTILINE):
            files.setdefault(name, []).append(path.relative_to(SHADERS).as_posix())
    return files


def rewrite(code: Code, op: Op, own_names: set[str]) -> Code:
    """Arguments get a prefix, since ATen has some called `min`, `max` and `input`."""
    names = op.schema.names
    arguments = {*names, *(f"has_{name}" for name in names)} - own_names

    def replace(match: re.Match[str]) -> str:
        if name := match["choice"]:
            return f"arg_{name}{match['relation']}{op.choices[name].index(match['value'])}u"
        if match["call"]:
            return f"math_{match[0]}" if match["word"] in maths_files() else match[0]
        return f"arg_{match[0]}" if match["word"] in arguments else match[0]

    return Code(_TOKEN.sub(replace, code.text), code.location)


@dataclass(frozen=True)
class Filling:
    """What a spec adds to one variant."""

    includes: list[str]
    helpers: Code | None
    formulas: list[tuple[Formula, Code]]


def fill(variant: Variant) -> Filling:
    op = variant.op
    if op is None or variant.dtype is None:
        return Filling([], None, [])
    helpers = rewrite(op.glsl, op, set()) if op.glsl else None
    formulas = []
    for formula in op.family.formulas:
        if formula.name in variant.kernel.formulas:
            own_names = set(re.findall(r"\w+", formula.signature))
            code = op.formulas[formula.name][variant.dtype]
            formulas.append((formula, rewrite(code, op, own_names)))
    pieces = [code for _, code in formulas] + ([helpers] if helpers else [])
    words = {word for code in pieces for word in code.words}
    used = {
        path for name, paths in maths_files().items() if f"math_{name}" in words for path in paths
    }
    return Filling(sorted(used), helpers, formulas)

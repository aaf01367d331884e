"""Lists the mutants of some variants: of their formulas, and of the files that they include."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from codegen.errors import Location
from codegen.model import Code
from codegen.mutation.edits import Edit, find_edits
from codegen.mutation.workbench import Changes, Workbench
from codegen.variants import Variant

_NUMBER_TYPES = ("Tensor", "Scalar", "Float", "Int", "Bool")
_NUMBER_FIELDS = ("uint", "int", "float", "bool")


@dataclass(frozen=True)
class Mutant:
    source: Code  # a formula, or a whole file
    edit: Edit
    variants: Sequence[Variant] = field(repr=False)  # those that compile the source
    included_as: str  # empty for a formula

    @property
    def is_formula(self) -> bool:
        return not self.included_as

    @property
    def family(self) -> str:
        """For a file, its folder."""
        return self.included_as.partition("/")[0] or self.variants[0].family.name

    @property
    def location(self) -> Location:
        start = self.source.location
        return Location(start.path, start.line + self.source.text.count("\n", 0, self.edit.start))

    def changed_lines(self) -> tuple[str, str]:
        """The lines that the edit touches, before and after, each joined into one."""
        text, edit = self.source.text, self.edit
        head, tail = text[: edit.start].rpartition("\n")[2], text[edit.end :].partition("\n")[0]
        before, after = (
            " ".join((head + middle + tail).replace("\\", "").split())
            for middle in (text[edit.start : edit.end], edit.replacement)
        )
        return before, after

    def changes(self) -> Changes:
        text = self.edit.apply(self.source.text)
        if not self.is_formula:
            return Changes(files={self.included_as: text})
        changed = replace(self.source, text=text)
        return Changes(variants=[_with_code(v, self.source, changed) for v in self.variants])


def _with_code(variant: Variant, old: Code, new: Code) -> Variant:
    op = variant.op
    if op is None:
        return variant
    formulas = {
        name: {dtype: new if code == old else code for dtype, code in by_dtype.items()}
        for name, by_dtype in op.formulas.items()
    }
    return replace(
        variant, op=replace(op, formulas=formulas, glsl=new if op.glsl == old else op.glsl)
    )


def _formulas(variant: Variant) -> list[Code]:
    if variant.op is None or variant.dtype is None:
        return []
    formulas = [variant.op.formulas[name][variant.dtype] for name in variant.kernel.formulas]
    return [*formulas, variant.op.glsl] if variant.op.glsl else formulas


def _arguments(variant: Variant, is_formula: bool) -> Iterator[tuple[str, bool]]:
    """The names of the numbers that come from outside, and whether each is a bool."""
    prefix = "" if is_formula else "arg_"
    for parameter in variant.op.schema.parameters if variant.op else ():
        if parameter.type in _NUMBER_TYPES:
            yield prefix + parameter.name, parameter.type == "Bool"
        yield f"{prefix}has_{parameter.name}", True
    for param in variant.kernel.params:
        if param.type in _NUMBER_FIELDS:
            yield f"p.{param.name}", param.type == "bool"
    for formula in variant.family.formulas if is_formula else ():
        for kind, name in re.findall(r"(\w+) (\w+)[,) ]", formula.signature):
            yield name, kind == "bool"


def find_mutants(workbench: Workbench, variants: Iterable[Variant]) -> list[Mutant]:
    users: dict[tuple[Code, str], list[Variant]] = {}
    for variant in variants:
        files = [
            (Code(text, Location(workbench.paths[name], 1)), name)
            for name, text in workbench.includes(variant).items()
        ]
        for named in dict.fromkeys([*((code, "") for code in _formulas(variant)), *files]):
            users.setdefault(named, []).append(variant)

    mutants = []
    for (source, name), compiled_by in users.items():
        arguments = dict(pair for v in compiled_by for pair in _arguments(v, not name))
        edits = find_edits(source.text, arguments)
        mutants += [Mutant(source, edit, compiled_by, name) for edit in edits]
    return mutants

"""Decides which files to generate, from which template and with what. It does no I/O."""

import functools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass

from codegen import formulas, spec_keys, suites, support, support_page, variants
from codegen.families import is_builtin
from codegen.library import SPECS, Library
from codegen.model import Family, Op
from codegen.variants import Variant


@dataclass(frozen=True)
class File:
    path: str
    template: str
    context: Mapping[str, object]


@dataclass(frozen=True)
class Unit:
    """Files that are made together. They are skipped while `inputs` has the same text."""

    name: str
    inputs: object
    files: Callable[[], Iterator[File]]


def shader_file(variant: Variant) -> File:
    context = {"variant": variant, "filling": formulas.fill(variant)}
    return File(f"shaders/{variant.name}.comp", "shader/variant.comp.j2", context)


def _family_files(family: Family) -> Iterator[File]:
    shared = variants.of_family(family)
    context = {"family": family, "variants": shared}
    yield File(f"include/vkops/families/{family.name}.h", "cpp/family.h.j2", context)
    yield File(f"families/{family.name}.cpp", "cpp/family.cpp.j2", context)
    if family.host_header and not is_builtin(family):
        yield File(f"include/vkops/kernels/{family.name}.h", "cpp/host.h.j2", context)
    yield from map(shader_file, shared)


def _spec_files(ops: list[Op], hosts: list[str]) -> Iterator[File]:
    own = {op.name: variants.of_op(op) for op in ops}
    context = {"ops": ops, "variants": own, "hosts": hosts}
    yield File(f"ops/{ops[0].identifier}.cpp", "cpp/op.cpp.j2", context)
    yield from (shader_file(variant) for listed in own.values() for variant in listed)


def _suite_files(op: Op) -> Iterator[File]:
    context = {
        "op": op,
        "tests": suites.tests_of(op),
        "steps": suites.draw_steps(op),
        "first_tensor": suites.first_tensor(op),
        "is_builtin": op.location.path.is_relative_to(SPECS),
    }
    yield File(f"tests/{op.identifier}_test.cpp", "test/suite.cpp.j2", context)


def _build_files(built: Library) -> Iterator[File]:
    context = {
        "ops": list(built.ops.values()),
        "families": list(built.families),
        "spec_files": [ops[0].identifier for ops in built.by_spec().values()],
        "host_sources": [
            path for family in built.families.values() for path in family.host_sources
        ],
        "family_folders": built.own_family_folders(),
        "variants": variants.of_library(built),
    }
    yield File("include/vkops/ops.h", "cpp/ops.h.j2", context)
    yield File("registry.cpp", "cpp/registry.cpp.j2", context)
    yield File("sources.cmake", "sources.cmake.j2", context)
    yield File("shaders.txt", "shaders.txt.j2", context)


def spec_schema_file(families: Mapping[str, Family]) -> File:
    context = {"schema": spec_keys.json_schema(families)}
    return File("spec.schema.json", "spec/schema.json.j2", context)


def support_files(library: Library) -> Iterator[File]:
    table = support.describe(library, library.ops.values())
    yield File("support.md", "support/table.md.j2", support_page.context(library, table))
    yield File("support.json", "support/table.json.j2", {"table": list(map(asdict, table))})


def plan_units(library: Library, built: Library, with_table: bool) -> Iterator[Unit]:
    """Sources for the whole library, and the lists of those in `built`, a part of it."""
    # Several units depend on each of these, and their text takes a while to make.
    described = {name: repr(family) for name, family in library.families.items()}
    op_texts = {name: repr(op) for name, op in library.ops.items()}
    for name, family in library.families.items():
        yield Unit(f"family {name}", described[name], functools.partial(_family_files, family))
    for ops in library.by_spec().values():
        used = [ops[0].family.name, *(name for op in ops for name in op.uses)]
        hosts = sorted({n for n in used if n in described and library.families[n].host_header})
        texts = [op_texts[op.name] for op in ops]
        inputs = (texts, hosts, described[ops[0].family.name], formulas.maths_files())
        yield Unit(f"spec {ops[0].name}", inputs, functools.partial(_spec_files, ops, hosts))
    for op in library.ops.values():
        checked = (op_texts[op.name], op.checks)
        yield Unit(f"suite {op.name}", checked, functools.partial(_suite_files, op))
    keys = (described, [list(family.defaults) for family in library.families.values()])
    yield Unit("schema", keys, lambda: iter([spec_schema_file(library.families)]))
    chosen = [described[name] for name in built.families] + [op_texts[name] for name in built.ops]
    yield Unit("build", chosen, functools.partial(_build_files, built))
    if with_table:
        stated = [op.checks.accuracy for op in library.ops.values()]
        yield Unit(
            "table", (described, op_texts, stated), functools.partial(support_files, library)
        )

"""The command that shows generated GLSL."""

from typing import Annotated

import typer

from codegen import plan, render, variants
from codegen.cli import options
from codegen.cli.console import note
from codegen.errors import UserError, suggest
from codegen.library import Library, load_library
from codegen.model import Op
from codegen.variants import Variant


def _variants_of(library: Library, ops: list[Op]) -> dict[str, list[Variant]]:
    """By owner: the ops, those that they are composed of, and the families of them all."""
    owners: dict[str, list[Variant]] = {}
    pending = [op.name for op in ops]
    for name in pending:
        if name in owners:
            continue
        if op := library.ops.get(name):
            owners[name] = variants.of_op(op)
            pending += [*op.uses, op.family.name]
        else:
            owners[name] = variants.of_family(library.families[name])
            pending += library.families[name].uses
    return {name: listed for name, listed in owners.items() if listed}


def _find(name: str, owners: dict[str, list[Variant]], asked: list[Op]) -> Variant:
    """A name without its owner means the op's own variant before any other."""
    everything = [variant for listed in owners.values() for variant in listed]
    found = [v for v in everything if name in (v.name, v.name.partition("/")[2])]
    found = [variant for variant in found if variant.op in asked] or found
    if not found:
        names = [v.name if "/" in name else v.name.partition("/")[2] for v in everything]
        raise UserError(f"there is no variant '{name}'{suggest(name, dict.fromkeys(names))}")
    if len(found) > 1:
        note(f"Showing {found[0].name}; also: {', '.join(other.name for other in found[1:])}")
    return found[0]


def show(
    op: Annotated[str, typer.Argument(help="Such as relu or aten.add.Tensor.", metavar="OP")],
    variant: Annotated[
        str | None, typer.Argument(help="Such as map_float32_buffer.", metavar="[VARIANT]")
    ] = None,
    *,
    specs: options.Specs = None,
) -> None:
    """List an op's shader variants, or print the GLSL of one. Nothing is built."""
    library = load_library(specs or [], [op])
    ops = library.match([op])
    owners = _variants_of(library, ops)
    if variant is not None:
        print(render.render(plan.shader_file(_find(variant, owners, ops))), end="")
        return
    if not owners:
        note(f"{op} has no shaders")
    for owner, listed in owners.items():
        print(owner if owner in library.ops else f"{owner}, shared by its ops")
        for each in listed:
            print(f"  {each.name}" + f"  (needs {', '.join(each.features)})" * bool(each.features))

"""The command that starts a spec."""

import contextlib
import os
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from codegen import output, plan, render
from codegen.cli.build import locked
from codegen.cli.console import note
from codegen.cli.folders import COMMAND, GENERATED, IS_CHECKOUT, WORK
from codegen.errors import Location, UserError, suggest
from codegen.families import SHADERS
from codegen.library import SPECS, load_families, spec_paths
from codegen.model import Family
from codegen.schema import Schema
from codegen.snippets import PLACEHOLDER
from codegen.specs import declared_ops


def _declared(folder: Path) -> dict[str, Location]:
    """Unlike the library, this does not mind specs that are unfinished."""
    found: dict[str, Location] = {}
    for path in spec_paths(folder):
        with contextlib.suppress(UserError):
            found |= declared_ops(path)
    return found


def _still_to_write(schemas: list[Schema], specs: Path | None) -> list[Schema]:
    """The overloads that are not defined yet; or else those that `specs` would override."""
    builtin, own = _declared(SPECS), _declared(specs) if specs else {}
    known = builtin | own
    for schema in schemas:
        if schema.name in known:
            note(f"{schema.name} is already at {known[schema.name]}")
    if missing := [schema for schema in schemas if schema.name not in known]:
        return missing
    if specs and (overriding := [schema for schema in schemas if schema.name not in own]):
        note("Your spec will override the built-in one")
        return overriding
    raise UserError("nothing was written" + "; --specs DIR starts one of your own" * (not specs))


def _json_schema(families: Mapping[str, Family], folder: Path) -> str:
    """Its address for a spec in `folder`. It must exist for an editor to read it."""
    file = plan.spec_schema_file(families)
    path = GENERATED / file.path
    if not path.exists():
        with locked():
            output.write_if_changed(path, render.render(file))
    folder = folder.resolve()
    return os.path.relpath(path, folder) if folder.is_relative_to(WORK) else path.as_uri()


def new(
    op: Annotated[str, typer.Argument(help="Such as hypot or aten.add.Tensor.", metavar="OP")],
    *,
    specs: Annotated[
        Path | None,
        typer.Option(
            help="Your folder of specs. The default is op_specs/<family>.",
            metavar="DIR",
            file_okay=False,
        ),
    ] = None,
    kernel: Annotated[
        str | None, typer.Option(help="The family, if not the one that suits.", metavar="FAMILY")
    ] = None,
) -> None:
    """Start a spec from ATen's schema and dtypes, so that only the formula is left to write."""
    if specs is None and not IS_CHECKOUT:
        raise UserError("name the folder for your specs with --specs")
    families = load_families([SHADERS, *([specs] if specs else [])])
    if kernel is not None and kernel not in families:
        raise UserError(f"there is no family '{kernel}'{suggest(kernel, families)}")
    from codegen.scaffold import aten, probe, spec  # noqa: PLC0415 - PyTorch is slow to import

    schemas = aten.find(op)
    probed = [(schema, probe.probe(schema)) for schema in _still_to_write(schemas, specs)]
    # A file has one family, and its overloads share their formulas.
    first, facts = probed[0]
    fitting = [(s, f) for s, f in probed if (f.family, s.results) == (facts.family, first.results)]
    family = families.get(kernel or facts.family or "")

    folder = specs or SPECS / (family.name if family else "")
    is_whole = "." not in op.rpartition(first.base)[2] and len(probed) == len(schemas)
    path = folder / f"{first.base}.yaml"
    if not is_whole and (first.overload != "default" or path.exists()):
        path = folder / f"{first.base}_{first.overload.lower()}.yaml"
    text = spec.text(fitting, family, list(families), _json_schema(families, folder))
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise UserError(f"{path} exists already; nothing was written") from None

    where = ["--specs", str(specs)] if specs else []
    for schema, _ in (pair for pair in probed if pair not in fitting):
        command = shlex.join([COMMAND, "new", schema.name, *where])
        note(f"{schema.name} needs a spec of its own: {command}")
    name = first.base if len(fitting) > 1 or is_whole else first.name
    print(f"Wrote {Location(path, 1).file}\n\n{text}\nReplace each {PLACEHOLDER}, then run:")
    print(f"  {shlex.join([COMMAND, 'check', name, *where])}")

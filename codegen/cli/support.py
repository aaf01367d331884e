"""The command that answers questions about the support table."""

import json
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from codegen import dtypes, support
from codegen.cli import device as devices
from codegen.cli import device_report, options
from codegen.cli.options import Profile
from codegen.demands import Demands
from codegen.errors import UserError, suggest
from codegen.library import load_library
from codegen.support import Support


def _known(what: str, names: Sequence[str] | None, choices: Collection[str]) -> list[str]:
    for name in names or []:
        if name not in choices:
            raise UserError(f"there is no {what} '{name}'{suggest(name, choices)}")
    return list(dict.fromkeys(names or []))


@dataclass(frozen=True)
class _Question:
    """An op answers it if it takes any of the dtypes and is of any of the families."""

    dtypes: set[str]
    storages: Sequence[str]
    families: Sequence[str]
    only_direct: bool

    def is_direct(self, row: Support) -> bool:
        return set(row.direct_storage).issuperset(self.storages or dtypes.STORAGES)

    def in_tensors(self, row: Support) -> dict[str, set[str]]:
        """The dtypes asked about that tensors with dtypes of their own take, such as weights."""
        taken = {name: set(allowed) & self.dtypes for name, allowed in row.tensors.items()}
        return {name: common for name, common in taken.items() if common}

    def narrow(self, row: Support) -> Support | None:
        """The row with only the combinations that were asked about, or None."""
        if (self.families and row.family not in self.families) or (
            self.only_direct and not self.is_direct(row)
        ):
            return None
        kept = tuple(c for c in row.combinations if not self.dtypes or c.input in self.dtypes)
        if kept:
            return replace(row, combinations=kept)
        return row if self.in_tensors(row) else None


def _print_details(rows: Sequence[Support]) -> None:
    for row in rows:
        print(f"{row.name}\n  {row.schema}")
        print("".join(f"  {label:10} {text}\n" for label, text in support.facts(row)))


def _print_list(rows: Sequence[Support], question: _Question) -> None:
    width = max(len(row.name) for row in rows)
    for row in rows:
        others = [
            f"{name} takes {dtypes.abridge(taken)}"
            for name, taken in question.in_tensors(row).items()
        ]
        combinations = "; ".join([*support.summarize(row.combinations, dtypes.abridge), *others])
        route = "direct" if question.is_direct(row) else "via buffers"
        print(f"{row.name:{width}}  {route:11}  {combinations}")
    direct = sum(map(question.is_direct, rows))
    print(f"{len(rows)} ops: {direct} direct, {len(rows) - direct} via buffers")


def show_support(  # noqa: PLR0913
    ops: options.Ops = None,
    *,
    specs: options.Specs = None,
    dtype: Annotated[
        list[str] | None, typer.Option(help="Ops that take this dtype, or one of this group.")
    ] = None,
    storage: Annotated[
        list[str] | None, typer.Option(help="How ops take buffer, texture3d or texture2d.")
    ] = None,
    direct: Annotated[
        bool, typer.Option("--direct", help="Leave out ops that take the storage via buffers.")
    ] = False,
    family: Annotated[list[str] | None, typer.Option(help="Ops of this kernel family.")] = None,
    on_device: Annotated[
        bool, typer.Option("--device", help="What this machine's device cannot run, and why.")
    ] = False,
    profile: options.DeviceProfile = Profile.native,
    device_file: Annotated[
        Path | None,
        typer.Option(help="The same for the output of `vkops_replay --describe`.", metavar="FILE"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON.")] = False,
) -> None:
    """Show the supported combinations. The filters may be repeated."""
    if device_file and (on_device or profile != Profile.native):
        raise UserError("--device-file stands for a device, so it takes no --device or --profile")
    library = load_library(specs or [])
    question = _Question(
        dtypes.parse_names(dtype or []),
        _known("storage", storage, dtypes.STORAGES),
        _known("family", family, library.families),
        direct,
    )
    table = support.describe(library, library.match(ops or []))
    rows = list(filter(None, map(question.narrow, table)))

    device = devices.load(device_file) if device_file else None
    if on_device or profile != Profile.native:
        device = devices.probe(library, profile)
    obstacles = {}
    if device:
        demands, storages = Demands(library), question.storages or dtypes.STORAGES
        for row in rows:
            op, inputs = library.ops[row.name], [c.input for c in row.combinations]
            obstacles[row.name] = devices.find_obstacles(device, demands, op, inputs, storages)

    if as_json:
        answer: dict[str, object] = {"format": 1, "ops": list(map(asdict, rows))}
        if device:
            answer["device"] = asdict(device)
            answer["obstacles"] = {op: list(map(asdict, o)) for op, o in obstacles.items() if o}
        print(json.dumps(answer))
    elif not rows:
        print("No op matches")
    elif device:
        device_report.print_obstacles(device, obstacles, {row.name: row.family for row in rows})
    elif ops:
        _print_details(rows)
    else:
        _print_list(rows, question)

"""Cuts a library down to some dtypes, for a smaller build."""

from collections.abc import Sequence
from dataclasses import replace

from codegen import dtypes
from codegen.library import Library
from codegen.model import Family, Op


def _cut_op(op: Op, kept: set[str]) -> Op:
    rows = tuple(row for row in op.signatures if {row.input, row.dtype} <= kept)
    dropped = {row.input: "left out of this build" for row in op.signatures if row not in rows}
    return replace(op, signatures=rows, omits={**op.omits, **dropped}, cut=tuple(dropped))


def with_dtypes(library: Library, names: Sequence[str], required: Sequence[Op]) -> Library:
    """Ops that are left with no dtype go, unless they are `required`.

    An op that others are composed of stays whole, since they may call it in any dtype.
    """
    kept = dtypes.parse_names(names)
    users: list[Family | Op] = [*library.families.values(), *library.ops.values()]
    parts = {name for user in users for name in user.uses}
    cut = {name: op if name in parts else _cut_op(op, kept) for name, op in library.ops.items()}
    for op in required:
        if not cut[op.name].signatures:
            raise op.location.error(f"{op.name} has none of the dtypes {', '.join(names)}")
    ops = {name: op for name, op in cut.items() if op.signatures}
    computed = {dtype for op in ops.values() for dtype in op.dtypes}
    families = {name: family.only_for(computed) for name, family in library.families.items()}
    return Library(families, ops)

"""Renders the drafted spec."""

from collections.abc import Sequence

from codegen import dtypes
from codegen.model import Family
from codegen.plan import File
from codegen.render import render
from codegen.scaffold import draft
from codegen.scaffold.probe import Facts
from codegen.schema import Schema
from codegen.snippets import PLACEHOLDER


def _state(facts: Facts, family: Family | None) -> str | None:
    """The type that a reduction's result needs its state to have, if that is not the usual one."""
    listed = draft.listed_dtypes(facts, family)
    types = {"bool": "int", "int64": "int64_t"}
    states = {d: types.get(facts.results[d][0], "compute_t") for d in listed}
    states |= {d: "compute_t" for d in listed if facts.selects and d in dtypes.INTEGRAL}
    return draft.by_dtype(states) if set(states.values()) - {"compute_t"} else None


def text(
    probed: Sequence[tuple[Schema, Facts]],
    family: Family | None,
    families: Sequence[str],
    json_schema: str,
) -> str:
    shared, overloads = draft.drafts(probed, family)
    schema, facts = probed[0]
    context = {
        "json_schema": json_schema,
        "family": family,
        "families": families,
        "shared": shared,
        "overloads": overloads,
        "blanks": draft.blanks(family, schema) if family else [],
        "state": _state(facts, family) if facts.family == "reduction" else None,
        "todo": PLACEHOLDER,
    }
    return render(File("", "spec/new.yaml.j2", context))

"""Lays the support table out for Markdown: short rows, with the long facts in notes below."""

import re
import textwrap
from collections.abc import Sequence

from codegen import dtypes, support, variants
from codegen.library import Library
from codegen.model import Family

_WIDTH = 100
# At the start of a line, these would begin a list, a heading or a rule.
_SPACE_BEFORE_MARKER = re.compile(r" (?=[-+=#]|\d+[.)])")


def _bullet(markdown: str, depth: int) -> str:
    indent = "  " * depth
    text = textwrap.fill(
        _SPACE_BEFORE_MARKER.sub("\0", " ".join(markdown.split())),
        _WIDTH,
        initial_indent=f"{indent}- ",
        subsequent_indent=f"{indent}  ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return text.replace("\0", " ")


def _shared_needs(family: Family) -> dict[tuple[str, str | None], list[str]]:
    """The shared kernels that need a feature, by the feature and the call's dtype."""
    needs = dict.fromkeys(
        (variant.kernel.name, (feature, variant.dtype))
        for variant in variants.of_family(family)
        for feature in sorted(variant.needs)
    )
    return support.invert(needs.keys())


def context(library: Library, table: Sequence[support.Support]) -> dict[str, object]:
    return {
        "table": table,
        "groups": dtypes.GROUPS,
        "shared_needs": {name: _shared_needs(family) for name, family in library.families.items()},
        "abridge": dtypes.abridge,
        "accuracies": support.accuracies,
        "bullet": _bullet,
        "invert": support.invert,
        "outcomes": support.outcomes,
    }

"""The generator's entry point. CMake runs it as `python -m codegen.generate`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from codegen import output, subset
from codegen.errors import UserError
from codegen.library import Library, load_library
from codegen.model import Op
from codegen.plan import plan_units


def generate(library: Library, ops: Sequence[Op], folder: Path) -> int:
    """Writes the sources, with build lists for `ops`. Returns how many files changed.

    The support table is the built-in library's, so a user's specs leave it alone.
    """
    return output.update(folder, plan_units(library, library.closure(ops), not library.own_ops()))


def _op_library(options: argparse.Namespace) -> Library:
    """What vkops_add_op_library() asks for: the user's ops, and the built-in ones named."""
    library = load_library(options.specs)
    required = [*library.own_ops(), *(library.match(options.ops) if options.ops else [])]
    built = library.closure(library.ops.values() if options.all_ops else required)
    return subset.with_dtypes(built, options.dtypes, required) if options.dtypes else built


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--specs", nargs="*", type=Path, default=[])
    parser.add_argument("--ops", nargs="*", default=[])
    parser.add_argument("--all-ops", action="store_true")
    parser.add_argument("--dtypes", nargs="*", default=[])
    options = parser.parse_args()
    try:
        built = _op_library(options)
        output.update(options.folder, plan_units(built, built, with_table=True))
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

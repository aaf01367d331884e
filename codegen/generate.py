"""The generator's entry point. CMake runs it as `python -m codegen.generate`."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from codegen import output
from codegen.errors import UserError
from codegen.library import SPECS, Library, load_library
from codegen.model import Op
from codegen.plan import plan_units


def generate(library: Library, ops: Sequence[Op], folder: Path) -> int:
    """Writes the sources, with build lists for `ops`. Returns how many files changed.

    The support table is the built-in library's, so a user's specs leave it alone.
    """
    is_builtin = all(op.location.path.is_relative_to(SPECS) for op in library.ops.values())
    return output.update(folder, plan_units(library, library.closure(ops), is_builtin))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ops", nargs="*", default=[])
    parser.add_argument("--specs", nargs="*", type=Path, default=[])
    options = parser.parse_args()
    try:
        library = load_library(options.specs)
        generate(library, library.match(options.ops), options.folder)
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

from collections.abc import Iterator

import pytest

from codegen.cli.build import Build
from codegen.library import load_library

from .planting import SPECS, Suites

_CORRECT_OPS = ("add.Tensor", "alias", "permute.default", "_to_copy")


@pytest.fixture(scope="session")
def suites(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Suites]:
    """One program, with the suites of all the faulty specs and of a few correct ops."""
    library = load_library([SPECS])
    faulty = [op for op in library.ops.values() if op.location.path.is_relative_to(SPECS)]
    ops = [*faulty, *library.match(_CORRECT_OPS)]
    with Build().program(library, ops, "vkops_suites") as program:
        yield Suites(library.closure(ops), program, tmp_path_factory.mktemp("objects"))

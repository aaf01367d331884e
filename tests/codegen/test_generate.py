import dataclasses

import pytest
from test_specs import SPEC

from codegen import ROOT, generate, plan, render
from codegen.errors import UserError
from codegen.library import load_library

CASE = "cases: [{args: [{shape: [3]}]}]\n"


def update(library, folder):
    small = library.closure(op for op in library.ops.values() if op.schema.base in ("celu", "selu"))
    families = {
        name: dataclasses.replace(family, kernels=family.kernels[-1:])
        for name, family in small.families.items()
    }
    return generate.generate(
        dataclasses.replace(small, families=families), list(small.ops.values()), folder
    )


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.name != "manifest.json")
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in paths}


def test_after_any_edit_an_incremental_run_equals_a_clean_one(specs, tmp_path):
    edits = [
        {"celu": SPEC},
        {"selu": SPEC.replace("celu", "selu")},
        {"celu": SPEC.replace("expm1", "exp")},
        {"celu": SPEC.replace("float16, ", "") + CASE},
        {"selu": None},
    ]
    for step, edit in enumerate(edits):
        library = specs(**edit)
        assert update(library, tmp_path / "incremental") > 0
        update(library, tmp_path / f"clean{step}")
        assert contents(tmp_path / "incremental") == contents(tmp_path / f"clean{step}")
    assert not list((tmp_path / "incremental").rglob("*selu*"))


def test_only_what_changed_is_written(specs, tmp_path):
    output = tmp_path / "generated"
    update(specs(celu=SPEC), output)
    assert update(specs(), output) == 0
    assert update(specs(celu=SPEC + CASE), output) == 1
    assert update(specs(celu=SPEC.replace("expm1", "exp") + CASE), output) == 6


def test_a_damaged_or_deleted_file_is_restored(specs, tmp_path):
    output = tmp_path / "generated"
    update(specs(celu=SPEC), output)
    good = contents(output)
    (output / "registry.cpp").write_text("damaged")
    (output / "ops/aten_celu_default.cpp").unlink()
    assert update(specs(), output) == 2
    assert contents(output) == good


def test_a_fault_found_while_rendering_leaves_the_last_good_output(specs, tmp_path):
    output = tmp_path / "generated"
    update(specs(celu=SPEC), output)
    good = contents(output)
    with pytest.raises(UserError, match="circle"):
        update(
            specs(celu=SPEC.replace("expm1", "exp") + "draw: {self: alpha, alpha: self}"), output
        )
    assert contents(output) == good


def test_the_committed_support_table_is_current():
    for file in plan.support_files(load_library()):
        assert (ROOT / "generated" / file.path).read_text() == render.render(file)

"""`vkops new` drafts what ATen does, and `vkops show` prints shaders."""

import json
import re
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest
from test_specs import FAMILIES, SPEC

from codegen.cli.new import new
from codegen.cli.show import show
from codegen.errors import UserError
from codegen.library import load_library
from codegen.specs import load_spec

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@pytest.fixture
def finished(specs):
    """Drafts a spec, fills its blanks, and gives its ops."""

    def draft(name, **options):
        new(name, specs=specs.folder, **options)
        (path,) = specs.folder.iterdir()
        path.write_text(path.read_text().replace("TODO", "x"))
        return load_spec(path, FAMILIES)

    return draft


@pytest.mark.parametrize(
    ("name", "promotion", "results"),
    [
        ("aten.hypot", "common", {"float16": "float16", "int32": None}),
        ("signbit.default", "common", {"bool": "bool", "int8": "bool", "float32": "bool"}),
        ("aten::xlogy.Tensor", "float", {"bool": "float32", "bfloat16": "bfloat16"}),
        ("heaviside", "same", {"bool": "bool", "int64": "int64"}),
        ("gcd", "common", {"int8": "int8", "bool": None, "float32": None}),
        ("addcmul", "common", {"uint8": "uint8", "bool": None}),
        ("nansum", "same", {"int8": "int64", "float16": "float16"}),
        ("all.dim", "same", {"uint8": "uint8", "int8": "bool", "float32": "bool"}),
    ],
)
def test_a_draft_has_atens_dtypes(finished, name, promotion, results):
    (op,) = finished(name)
    found = {row.input: row.results[0] for row in op.signatures}
    assert op.promotion == promotion
    assert {dtype: found.get(dtype) for dtype in results} == results


@pytest.mark.parametrize(
    "name",
    ["add.Tensor", "pow.Scalar", "eq.Scalar", "atan2", "leaky_relu", "masked_fill.Scalar", "amax"],
)
def test_a_draft_agrees_with_the_librarys_own_spec(finished, specs, name, capsys):
    (op,) = finished(name)
    assert "will override the built-in one" in capsys.readouterr().err
    (builtin,) = load_library().match([name])
    assert op.schema == builtin.schema
    assert [row for row in builtin.signatures if row.input != "float64"] == list(op.signatures)
    for key in ("family", "promotion", "rounded", "tensor_dtypes"):
        assert getattr(op, key) == getattr(builtin, key)
    assert set(op.promoting) == set(builtin.promoting)
    assert op.host.text == builtin.host.text


def test_overloads_share_a_file_and_keep_their_differences(finished):
    ops = {op.schema.overload: op for op in finished("all")}
    assert {name: op.host.text for name, op in ops.items()} == {
        "default": "reduce(call, self, Sizes{}, false)",
        "dim": "reduce(call, self, Sizes{dim}, keepdim)",
        "dims": "dim ? reduce_listed(call, self, *dim, keepdim) : reduce(call, self, dim, keepdim)",
    }


def test_another_kind_of_op_gets_a_skeleton_in_the_family_asked_for(finished):
    (op,) = finished("dot", kernel="matmul")
    assert (op.family.name, op.host.text) == ("matmul", "x")
    assert "int16" in op.dtypes


def test_an_op_whose_samples_crash_aten_still_gets_a_skeleton(finished):
    (op,) = finished("smooth_l1_loss_backward.default", kernel="matmul")
    assert op.schema.names == ["grad_output", "self", "target", "reduction", "beta"]


def test_an_untouched_draft_asks_for_its_formula_and_names_its_json_schema(specs):
    new("hypot", specs=specs.folder)
    new("nansum", specs=specs.folder)
    with pytest.raises(UserError) as caught:
        specs()
    assert "hypot.yaml:5: write the formula in place of TODO" in str(caught.value)
    assert re.search(r"nansum.yaml:\d+: write the formula.*\n.*combine: TODO", str(caught.value))
    address = re.search(r"\$schema=(.*)", (specs.folder / "hypot.yaml").read_text())[1]
    assert "dtypes" in json.loads(Path(unquote(urlparse(address).path)).read_text())["properties"]


def test_nothing_is_overwritten_or_defined_twice(specs, capsys):
    (specs.folder / "hypot.yaml").write_text("my notes")
    (specs.folder / "other.yml").write_text(SPEC)
    for name, folder in (("hypot", specs.folder), ("celu", specs.folder), ("relu", None)):
        with pytest.raises(UserError, match="nothing was written"):
            new(name, specs=folder)
    assert (specs.folder / "hypot.yaml").read_text() == "my notes"
    assert "aten.relu.default is already at op_specs/" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "kernel", "cause"),
    [
        ("hipot", None, "did you mean 'hypot'"),
        ("xlogy.tensor", None, "did you mean 'Tensor'"),
        ("hypot_", None, "must be functional"),
        ("hypot", "elemntwise", "did you mean 'elementwise'"),
    ],
)
def test_a_wrong_name_is_explained(tmp_path, name, kernel, cause):
    with pytest.raises(UserError, match=cause):
        new(name, specs=tmp_path, kernel=kernel)
    assert not list(tmp_path.iterdir())


def test_show_lists_variants_and_prints_one(specs, capsys):
    specs(celu=SPEC)
    show("celu", specs=[specs.folder])
    assert len(re.findall("aten_celu_default/map_", capsys.readouterr().out)) == 6
    show("celu", "map_float16_texture2d", specs=[specs.folder])
    assert "arg_alpha * math_expm1(arg_self / arg_alpha)" in capsys.readouterr().out
    show("permute")
    shared = re.search(r"copy/\w+", capsys.readouterr().out)[0]
    show("permute", shared)
    assert '#include "copy/' in capsys.readouterr().out
    with pytest.raises(UserError, match="did you mean 'map_float32_buffer'"):
        show("relu", "float32_buffer")

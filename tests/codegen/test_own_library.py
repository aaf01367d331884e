"""Libraries that a user's project makes: with its own families, and with fewer dtypes."""

import shutil

import pytest

from codegen import ROOT, subset, variants
from codegen.errors import UserError
from codegen.library import load_library


@pytest.fixture
def ops(tmp_path):
    return shutil.copytree(ROOT / "examples/fused_op/ops", tmp_path / "my öps")


@pytest.fixture(scope="module")
def library():
    return load_library()


def cut(library, names, dtypes):
    chosen = library.match(names)
    return subset.with_dtypes(library.closure(chosen), dtypes, chosen)


def test_a_family_in_a_users_folder_brings_its_kernel_and_host_code(ops):
    library = load_library([ops])
    (op,) = library.own_ops()
    assert op.family.kernels[0].source == "gated/multiply.glsl"
    assert op.family.host_sources == (ops / "gated/gated.cpp",)
    assert library.own_family_folders() == [ops / "gated"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("copy", "also at shaders/copy"), ("include", "shared GLSL"), ("my-ops", "lower-case")],
)
def test_a_familys_folder_needs_a_free_and_plain_name(ops, name, cause):
    (ops / "gated").rename(ops / name)
    with pytest.raises(UserError, match=f"family.yaml:2: .*{cause}"):
        load_library([ops])


def test_too_many_variants_are_refused_before_any_is_made(specs):
    names = [f"x{index}" for index in range(12)]
    library = specs(
        wide=f"""\
schema: "acme::wide(Tensor self, {", ".join(f"Tensor {name}" for name in names)}) -> Tensor"
kernel: elementwise
dtypes: [float32]
tensors: {{{", ".join(f"{name}: [ints]" for name in names)}}}
expr: self
reference: self
"""
    )
    with pytest.raises(UserError, match=f"wide.yaml:1: .* {3 * 5**12} variants, but the limit"):
        variants.of_op(library.ops["acme.wide.default"])


def test_fewer_dtypes_leave_fewer_variants(library):
    small = cut(library, ["sigmoid", "mm"], ["half", "int32"])
    sigmoid = small.ops["aten.sigmoid.default"]
    # int32 would compute as float32, which is not there.
    assert [row.input for row in sigmoid.signatures] == ["float16"]
    assert "float32" in sigmoid.cut
    assert not library.ops["aten.mm.default"].cut
    assert sigmoid.omits["float32"] == "left out of this build"
    assert {variant.dtype for variant in variants.of_library(small)} == {"float16", None}


def test_an_op_that_others_are_made_of_stays_whole(library):
    part = "aten.dequantize.self"
    assert cut(library, ["copy"], ["floats"]).ops[part] == library.ops[part]


def test_an_op_that_was_asked_for_may_not_vanish(library):
    with pytest.raises(UserError, match=r"bitwise_not\.default has none of the dtypes floats"):
        cut(library, ["bitwise_not"], ["floats"])
    with pytest.raises(UserError, match="did you mean 'float32'"):
        cut(library, ["relu"], ["flaot32"])


def test_two_ops_may_not_share_a_name_in_cpp(specs):
    spec = 'schema: "{}(Tensor self) -> Tensor"\nkernel: convert\ndtypes: [all]\n'
    spec += "host: self\nreference: self\n"
    with pytest.raises(UserError, match=r"second\.yaml:1: a\.b_c\.default and a_b\.c\.default"):
        specs(first=spec.format("a_b::c"), second=spec.format("a::b_c"))


def test_a_users_shared_kernel_has_only_its_ops_dtypes(ops):
    family = ops / "gated/family.yaml"
    family.write_text(family.read_text().replace("    formulas: [activation]\n", ""))
    shared = variants.of_family(load_library([ops]).families["gated"])
    assert {variant.dtype for variant in shared} == {"float16", "bfloat16", "float32"}


def test_a_draft_stops_only_its_own_op(ops):
    draft = 'schema: "aten::relu(Tensor self) -> Tensor"\nkernel: elementwise\ndtypes: [floats]\n'
    (ops / "relu.yaml").write_text(draft + "expr: TODO\n")
    assert load_library([ops], ["reglu"]).match(["reglu"])
    for wanted in ([], ["aten.relu"]):
        with pytest.raises(UserError, match="in place of TODO"):
            load_library([ops], wanted)

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codegen import formulas, render, variants
from codegen.errors import UserError
from codegen.library import load_library
from codegen.specs import load_spec

SPEC = """\
schema: "aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor"
kernel: elementwise
dtypes: [float16, float32]
expr: "self > 0.0 ? self : alpha * expm1(self / alpha)"
"""
BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(30))
FAMILIES = load_library().families


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SPEC.replace("dtypes", "dtype"), 3, "unknown key 'dtype'; did you mean 'dtypes'?"),
        (SPEC.replace("float16", "flaot16"), 3, "did you mean 'float16'?"),
        (SPEC.replace("elementwise", "elementwize"), 2, "did you mean 'elementwise'?"),
        (SPEC + "kernel: copy\n", 5, "the key 'kernel' appears twice"),
        (SPEC + "combine: a + b\n", 5, "unknown key 'combine'"),
        (SPEC.partition("expr")[0], 2, "the key 'expr' is missing"),
        (SPEC.partition("expr")[0] + "expr: {float32: self}", 4, "no formula for float16"),
        (SPEC.replace("Scalar", "Generator"), 1, "has the type Generator"),
        (SPEC.replace("Tensor self", "Tensor(a!) self"), 1, "ops must be functional"),
        (SPEC.replace("1.0)", "one)"), 1, "cannot read the default"),
        (SPEC.replace("aten::", "mine::"), 1, "needs a 'reference'"),
        (SPEC + "rounded: [alhpa]\n", 5, "did you mean 'alpha'?"),
        (SPEC + "accuracy: {ulp: 9}\n", 5, "needs a 'reason'"),
        (SPEC + "cases:\n  - args: [{shape: [2], values: [1]}]\n", 6, "has 2 elements"),
        (SPEC + "cases:\n  - args: []\n", 6, "the argument 'self' is missing"),
        (SPEC + "uses: [aten.reul.default]\n", 1, "did you mean 'aten.relu.default'?"),
        (SPEC + "a: b: c\n", 5, "not valid YAML"),
        (SPEC + "cases: &loop [*loop]\n", 5, "no anchor 'loop' ends before this alias"),
        (BOMB, 16, "a spec may have"),
        ("", 1, "the file is empty"),
        (b"\xff\xfa", 1, "cannot be read"),
    ],
)
def test_a_faulty_spec_is_reported_with_file_line_and_cause(specs, text, line, cause):
    with pytest.raises(UserError) as caught:
        specs(celu=text)
    assert str(caught.value).startswith(f"{specs.folder}/celu.yaml:{line}: ")
    assert cause in str(caught.value)


def test_one_run_reports_the_faults_of_all_files(specs):
    with pytest.raises(UserError) as caught:
        specs(a=SPEC, b=SPEC, c="kernel: copy")
    assert "b.yaml:1: aten.celu.default is also at" in str(caught.value)
    assert "c.yaml:1: the key 'schema' is missing" in str(caught.value)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + SPEC.encode(),
        SPEC.encode("utf-16"),
        SPEC.replace("\n", "\r\n"),
        SPEC.replace("\n", "  # why\n"),
        SPEC.replace("[float16, float32]", "[float, half]"),
        SPEC.replace("kernel: elementwise", "<<: &base {kernel: elementwise}"),
        SPEC.replace("[float16, float32]", "[torch.half, torch.float32]"),
        SPEC.replace('alpha)"', 'alpha)  // return; \\\\"'),
        SPEC.replace("\n", "\r") + "---\r",
    ],
)
def test_specs_as_people_save_them_mean_the_same(specs, saved):
    assert specs(celu=saved).ops["aten.celu.default"] == specs(celu=SPEC).ops["aten.celu.default"]


def test_numbers_in_cases_need_no_dot(specs):
    text = SPEC + "cases: [{args: [{shape: [3], values: [1e-5, -.inf, nan]}, 2]}]"
    (case,) = specs(celu=text).ops["aten.celu.default"].checks.cases
    assert json.loads(case.json)["kwargs"]["self"]["values"] == [1e-5, "-inf", "nan"]


def test_values_in_cases_mean_the_same_in_any_spelling(specs):
    case = "cases: [{args: [{shape: %s, dtype: %s, constant: %s, range: [0, %s]}, %s]}]"
    plain = case % ("[1000]", "float32", "true", "0.00001", "16")
    varied = case % ("1e3", "torch.float", "True", "'1E-5'", "0x10")
    cases = [
        specs(celu=SPEC + text).ops["aten.celu.default"].checks.cases for text in (plain, varied)
    ]
    assert cases[0] == cases[1]


def test_formulas_may_use_argument_names_that_glsl_has_taken(specs):
    text = SPEC.partition("expr")[0].replace("alpha", "min") + "expr: min(exp(self), min)"
    variant = variants.of_op(specs(celu=text).ops["aten.celu.default"])[0]
    filling = formulas.fill(variant)
    assert filling.formulas[0][1].text == "min(math_exp(arg_self), arg_min)"
    assert filling.includes == ["include/math/exp.glsl"]


def test_text_from_a_spec_stays_text():
    assert render.string_literal('a"\\\n') == r'"a\"\\\012"'
    assert render.string_literal("é\u202e") == r'"é\342\200\256"'
    assert render.glsl_file_name('a"b\\\n') == '"a?b??"'
    assert render.markdown("a | <b> *c*\nd_e") == r"a \| \<b\> \*c\* d_e"
    assert render.cmake_string('${x};"') == r'"\${x}\;\""'


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.integers(0, len(SPEC)), st.integers(0, 12), st.text(":[]{}&*-,\"'\n ()=?a1.", max_size=4))
def test_no_damage_to_a_spec_ends_in_a_traceback(tmp_path_factory, start, length, inserted):
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_text(SPEC[:start] + inserted + SPEC[start + length :])
    try:
        assert load_spec(path, FAMILIES)
    except UserError as error:
        assert str(error).startswith(f"{path}:")

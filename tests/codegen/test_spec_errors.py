"""Faulty specs get errors as a compiler gives them, and never a traceback."""

import re

import pytest
from test_specs import FAMILIES, SPEC

from codegen import plan, render, spec_keys, variants
from codegen.errors import UserError
from codegen.specs import load_spec

HEAD = SPEC.partition("expr")[0]


@pytest.fixture
def load(tmp_path):
    def from_text(text):
        path = tmp_path / "op.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_spec(path, FAMILIES)

    return from_text


@pytest.fixture
def report(load, tmp_path):
    def of(text):
        with pytest.raises(UserError) as caught:
            load(text)
        return str(caught.value).replace(f"{tmp_path}/", "")

    return of


def test_an_error_shows_its_line_with_a_marker(report):
    assert report(SPEC.replace("float32", "flaot32")) == (
        "op.yaml:3: unknown dtype 'flaot32'; did you mean 'float32'?\n"
        "    3 | dtypes: [float16, flaot32]\n"
        "      |                   ^~~~~~~"
    )


def test_one_run_reports_every_fault_in_a_file_once_and_in_order(report):
    text = """\
schema:
  - "aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor"
  - "aten::celu.two(Tensr self, Scalar alpha=one) -> Tensor"
kernel: elementwise
dtypes: [flaot16, float32, in8]
exrp: self
effort: 2
effort: 3
accuracy: {ulp: 9}
storage: [texture2d]
cases:
  - {args: []}
  - {args: [{shape: [2], values: [1]}], expect: eror}
  - {args: [{shape: [2]}], kwargs: {alhpa: 2}}
"""
    expected = [
        (3, "did you mean 'Tensor'?"),
        (3, "cannot read the default"),
        (5, "did you mean 'float16'?"),
        (5, "did you mean 'int8'?"),
        (6, "did you mean 'expr'?"),
        (8, "appears twice; the first is on line 7"),
        (9, "needs a 'reason'"),
        (10, "storage is [buffer], or all three"),
        (12, "the argument 'self' is missing"),
        (13, "the shape has 2 elements, but here are 1"),
        (13, "did you mean 'error'?"),
        (14, "did you mean 'alpha'?"),
    ]
    found = re.findall(r"^op.yaml:(\d+): (.*)", report(text), re.MULTILINE)
    for (line, message), (wanted, cause) in zip(found, expected, strict=True):
        assert int(line) == wanted
        assert cause in message


@pytest.mark.parametrize(
    ("text", "line", "marked", "cause"),
    [
        (SPEC.replace("Scalar", "Scaler"), 1, "Scaler alpha=1.0", "did you mean 'Scalar'?"),
        (SPEC.replace("Scalar alpha=1.0", "ScalarType t=a}b"), 1, "ScalarType t=a}b", "default"),
        (SPEC.replace("1.0)", "9" * 400 + ")"), 1, None, "cannot read the default"),
        (SPEC.replace("celu", "c" * 300), 1, None, "its name 120"),
        (SPEC.replace("Scalar alpha=1.0", "str mode"), 1, None, "'choices' must list"),
        (HEAD + "expr: TODO", 4, "TODO", "write the formula"),
        (HEAD + "expr: ! self", 4, "!", "put quotes"),
        (HEAD + "expr: self > 0 ? self : 0", 4, ":", "put quotes"),
        (HEAD + "expr: [self]", 4, "[", "expected one value"),
        (HEAD + "expr: {floats: max(self, 0)}", 4, "(", "text that has a comma"),
        (HEAD + "expr: {half: self, float16: self, all: self}", 4, "float16", "appears twice"),
        (HEAD + "expr: >-\n  self +\n  exp(self", 6, "(", "never closed"),
        (HEAD + "expr: self); } float f() { return (0", 4, ")", "closes nothing"),
        (HEAD + "expr: self /* why", 4, "/", "never closed"),
        (HEAD + "expr: self \\", 4, "\\", "ends in a backslash"),
        (HEAD + "expr: self;", 4, ";", "statements that return"),
        (HEAD + "expr: |\n  float a = self;\n  return a", 6, "a", "needs a ';'"),
        (HEAD + "expr: // later", 4, "// later", "only a comment"),
        (HEAD + 'expr: "self\\0"', 4, None, "control character"),
        (HEAD + "expr: alpha == 'x'", 4, "alpha == 'x'", "not a string argument"),
        (SPEC + "glsl: |\n  #if 0\n  float f();", 6, "#", "'#if' is never closed"),
        (SPEC + "tensors: {alpha: [bool]}", 5, "alpha", "not a tensor"),
        (SPEC + "unchecked: {slef: why}", 5, "slef", "did you mean 'self'?"),
        (SPEC + "draw: {a b: 1}", 5, "a b", "not a name"),
        (SPEC + "effort: 1e999", 5, "1e999", "from 0 to 1000"),
        (SPEC + "cases: [{args: [{shape: [2.5]}]}]", 5, "2.5", "whole number"),
        (SPEC + "cases: [{args: [{shape: [99999, 99999]}]}]", 5, "[", "may have"),
        (SPEC + f"cases: [{{args: [1, {2**63}]}}]", 5, str(2**63), "does not fit 64 bits"),
        (SPEC + "cases: [{args: [1, two]}]", 5, "two", "expected a number"),
        (SPEC + "cases: [{args: [1], options: {device: tiny}}]", 5, "tiny", "unknown device"),
        (SPEC + "accuracy:\n\tulp: 1", 6, " ", "not tabs"),
        (SPEC.replace("dtypes: ", "dtypes:\xa0"), 3, "d", "no-break space"),
        (SPEC + "---\n" + SPEC, 6, "s", "second document"),
        (SPEC + "# \x01", 5, "?", "control characters"),
        (SPEC.encode() + b"# caf\xe9\n", 5, "\ufffd", "save the file as UTF-8"),
        (SPEC + "cases: " + "[" * 500_000, 5, "[", "nested 32 deep"),
        (SPEC + "#" * 2**20, 1, None, "may have 1048576 bytes"),
        (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 9}]", 2, "*", "a spec may have"),
        (
            "a0: &a0 1\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(99)),
            33,
            "*",
            "deep",
        ),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else None,
)
def test_a_fault_is_marked_where_it_is(report, text, line, marked, cause):
    message, *excerpt = report(text).split("\n")[:3]
    assert message.startswith(f"op.yaml:{line}: ")
    assert cause in message
    if marked:
        start, end = re.search(r"\^~*", excerpt[1]).span()
        assert excerpt[0][start:end] == marked


def test_a_default_that_does_not_suit_is_reported_in_the_spec_too(report):
    text = report(HEAD.replace("elementwise", "sort") + "host: x")
    assert "op.yaml:2: a default of sort does not suit this op" in text
    assert re.search(r"shaders/sort/family.yaml:\d+: the schema has 1 results", text)


def test_a_flood_of_errors_is_cut_short(report):
    text = report(SPEC + "".join(f"key{i}: 1\n" for i in range(20_000)))
    assert text.count("unknown key") == 100
    assert text.endswith("stopped after 100 errors in one file")


def test_hidden_characters_never_reach_the_terminal(report):
    assert (
        report(SPEC + '"a\\e[2J\\nb": 1')
        .split("\n")[0]
        .startswith("op.yaml:5: unknown key 'a?[2J b'")
    )


JUNK = [
    *("", "~", "[]", "{}", "[[1]]", "[{}]", "{a: b}", "{self: [[]]}", "{[a]: b}", "{<<: 1}"),
    *("-1", "1.5", ".nan", "9" * 5000, "True", "self", "é", '"a\\nb"', '"\\\\"', "'#define a'"),
]
PLACES = [
    *(f"{key}: %s" for key in ("schema", "kernel", *spec_keys.overload_keys([FAMILIES["scan"]]))),
    *(f"accuracy: {{{key}: %s}}" for key in spec_keys._ACCURACY),
    *(f"bench: [{{<<: {{args: [1]}}, {key}: %s}}]" for key in spec_keys._BENCH),
    *(f"cases: [{{args: [1], options: {{{key}: %s}}}}]" for key in spec_keys._OPTIONS),
    *(f"cases: [{{args: [{{<<: {{shape: 1}}, {key}: %s}}]}}]" for key in spec_keys._TENSOR.keys),
    *("expr: %s", "expr: {all: %s}", "schema: [%s]", "cases: [{args: [1, %s]}]"),
]


@pytest.mark.parametrize("place", PLACES)
def test_any_value_for_any_key_renders_or_is_refused(load, tmp_path, place):
    merged = "<<:\n  " + SPEC.replace(", float32", "").replace("\n", "\n  ").rstrip() + "\n"
    for junk in JUNK:
        try:
            for op in load(merged + place % junk):
                files = [*plan._suite_files(op), *map(plan.shader_file, variants.of_op(op)[:1])]
                assert all(map(render.render, [*files, next(plan._spec_files([op], []))]))
        except UserError as error:
            assert re.match(rf"{tmp_path}/op.yaml:\d+: ", str(error)), junk


def test_text_that_is_not_code_stays_inside_its_string(load):
    text = '"*/ \\" \\\\\\n#error x\\n// \\\\"'
    extra = f"fault: {text}\ncases: [{{args: [1], name: {text}}}]\n"
    (op,) = load(SPEC + extra)
    for file in (next(plan._spec_files([op], [])), *plan._suite_files(op)):
        assert r'"*/ \" \\\012#error x\012// \\"' in render.render(file)

"""The shader compiler's errors name the spec's own line, however the formula is written."""

import pytest

from codegen import variants
from codegen.cli.build import Build
from codegen.library import Library, load_library
from codegen.mutation.workbench import Changes, CompileError, Workbench
from codegen.specs import load_spec

FAMILIES = load_library().families
HEAD = 'schema: "aten::op(Tensor self) -> Tensor"\ndtypes: [float32]\n'
MAP = HEAD + "kernel: elementwise\n"
FOLD = HEAD + "kernel: reduction\nhost: x\ncombine: a + b\n"
NORM = HEAD + "kernel: normalization\nhost: x\nscale: total\naccuracy: ulp\n"


@pytest.fixture
def compile_spec(tmp_path):
    path = tmp_path / 'a "spéc".yaml'

    def compile_text(text):
        path.write_text(text)
        variant = variants.of_op(load_spec(path, FAMILIES)[0])[0]
        compiler = Build().folder / "bin/vkops_compile_shaders"
        with Workbench(compiler, Library(FAMILIES, {}), [variant]).changed(Changes()) as copy:
            copy.compile([variant.name])

    return compile_text


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (MAP + "expr: self + WRONG // why", "1.0"),
        (MAP + "expr:\n  self +\n\n  WRONG +\n  self", "1.0"),
        (MAP + 'expr: "self +\\n self +\\n WRONG"', "1.0"),
        (MAP + 'expr: &anchor\n  "self +\n  WRONG"', "1.0"),
        (MAP + "expr: >-  # self\n\n  self +\n  self +\n  WRONG", "1.0"),
        (MAP + "expr: |\n\n  // a \\\n  /* b\n  */ float a = self;\n  return WRONG; // c", "a"),
        (MAP + "expr: |\n  #if 1\n  return WRONG;\n  #endif", "1.0"),
        (MAP + "expr:\n  ints: self\n  floats: |\n    self +\n    WRONG", "1.0"),
        (MAP + "glsl: |\n  float f(float x) {\n    return WRONG;\n  }\nexpr: f(self)", "x"),
        (MAP + "glsl: >\n  float f(float x) {\n  return WRONG;\n  }\nexpr: f(self)", "x"),
        (FOLD + "state: WRONG\nfinish: state", "float"),
        (FOLD + "state: |\n  WRONG\n  // why\n", "float"),
        (FOLD + "finish: |\n  float a = state;\n  return WRONG;\ninit: 0.0", "a"),
        (NORM + "center: WRONG", "MEAN"),
    ],
)
def test_an_error_names_the_line_of_the_wrong_word(compile_spec, text, right):
    compile_spec(text.replace("WRONG", right))
    line = text[: text.index("WRONG")].count("\n") + 1
    with pytest.raises(CompileError, match=rf"spéc.\.yaml:{line}: "):
        compile_spec(text)

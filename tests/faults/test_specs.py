"""Faults that an op's author can make. Each spec in specs/ says what is wrong with it."""

import pytest

from codegen.cli import proof

from .planting import Suites, Symptom

_FAULTS = {
    "transcendental-overflow": Symptom(
        "aten_tanh_default.float32_buffer", r"expected: 1\b.*actual: +-?nan"
    ),
    "glsl-undefined-math": Symptom(
        "aten_fmod_Tensor.int16_buffer", r"inputs: [^\n]*= -\d", "aten_fmod_Tensor.uint8_buffer"
    ),
    "nan-inf-semantics": Symptom(
        "aten_maximum_default.float32_buffer",
        r"self = -?nan.*expected: -?nan",
        "aten_maximum_default.int32_buffer",
    ),
    "fp16-range": Symptom("aten_hypot_default.float16_buffer", r"expected: \d.*actual: +inf"),
    "integer-width": Symptom(
        "aten_neg_default.int32_buffer", r"self = -?\d{8,}\n", "aten_neg_default.int16_buffer"
    ),
    "argument-handling": Symptom(
        "aten_leaky_relu_default.float32_buffer", r"self = -[^\n]*negative_slope = (?!0.01\n)"
    ),
    "degenerate-shape-rank-0": Symptom(
        "aten_floor_default.float32_buffer", r"is float32 \[1\], but ATen's is float32 \[\]"
    ),
    "degenerate-shape-empty": Symptom(
        "aten_ceil_default.float32_buffer",
        "the reference runs the call, but vkops refuses it.*is empty",
    ),
    "vacuous-test-no-valid-call": Symptom(
        "aten_minimum_default.float32_buffer", "no case compared anything"
    ),
    "vacuous-test-constant-input": Symptom("aten_sin_default.float32_buffer", "constant"),
}


@pytest.mark.parametrize("kind", _FAULTS)
def test_the_suite_catches(suites: Suites, kind: str) -> None:
    symptom = _FAULTS[kind]
    symptom.check(suites.run(symptom.tests))


def test_missing_variant_leaves_the_table_unproven(suites: Suites) -> None:
    ops = suites.library.match(["positive"])
    results = suites.run(proof.test_names(ops))
    assert not any(test.failure for test in results.tests)
    gap = "the variant aten_positive_default/map_float32_buffer was never dispatched"
    assert gap in proof.find_gaps(suites.library, ops, results)

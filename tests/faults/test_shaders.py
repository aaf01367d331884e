"""Faults in kernels and in the includes that they share."""

import pytest

from .planting import Plant, Suites, Symptom

_FAULTS = {
    "padding-lane-leak": (
        Plant(
            "shaders/convert/place.glsl",
            "p.source_geometry.is_linear && p.target_geometry.is_linear",
            "p.target_geometry.is_linear",
        ),
        Symptom(
            "aten_alias_default.float32_texture3d_width",
            r"came back changed.* is (-?nan|-1.3\d*e\+36)",  # the two poisons
            "aten_alias_default.float32_buffer",
        ),
    ),
    "packed-layout-indexing": (
        Plant(
            "shaders/include/geometry.glsl",
            "along / 4u) * inner.value + within",
            "along / 4u) + within",
        ),
        Symptom(
            "aten_alias_default.float32_texture3d_channels",
            "came back changed",
            "aten_alias_default.float32_texture3d_width",
        ),
    ),
    "broadcast": (
        Plant(
            "shaders/elementwise/map.glsl",
            "walk_sources(k, without_padding(",
            "min(uvec4(name##_count - 1u), without_padding(",  # repeats the last element
        ),
        Symptom(
            "aten_add_Tensor.float32_buffer",
            r"elements differ.*shape: \[[^\]]*\b1\b",
        ),
    ),
    "rounding-mode": (
        Plant("shaders/include/dtypes.glsl", " - 1u + (bits >> count & 1u))", ")"),
        Symptom("aten__to_copy_default.float32_buffer", r"differ in b?float16.*error: +1 ULP"),
    ),
    "subword-packing": (
        Plant(
            "shaders/include/dtypes.glsl",
            "uint encode_int8(int value) { return uint(value) & 0xffu; }",
            "uint encode_int8(int value) { return uint(value); }",
        ),
        Symptom("aten_add_Tensor.int8_buffer", "differ in int8", "aten_add_Tensor.int16_buffer"),
    ),
    "dispatch-geometry": (
        Plant("shaders/include/main.glsl", "id.z * gl_NumWorkGroups.y + id.y", "id.y"),
        Symptom("aten_add_Tensor.float32_buffer", 'elements differ.*device: "tiny_limits"'),
    ),
    "out-of-bounds": (
        Plant("shaders/include/stream.glsl", "WORKGROUP < count", "WORKGROUP <= count"),
        Symptom("aten_permute_default.spec", "its tensor 'result'|the guard region"),
    ),
    "out-of-bounds-past-the-accessors": (
        Plant(
            "shaders/include/gather.glsl",
            "uint thread) {",
            "uint thread) {\n  result_quad_words[result_quads] = result_quad_words[0];",
        ),
        Symptom("aten_permute_default.float32_buffer", "wrote into the guard region"),
    ),
    "out-of-bounds-into-the-next-workgroup": (
        Plant("shaders/copy/transpose.glsl", "i < 4u * SIDE * SIDE", "i < 5u * SIDE * SIDE"),
        Symptom("aten_permute_default.spec", "elements differ"),
    ),
    "device-feature": (
        Plant(
            "shaders/include/gather.glsl",
            "void run(uint group, uint thread) {",
            "#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require\n"
            "void run(uint group, uint narrow_thread) {\n"
            "  uint thread = uint(uint64_t(narrow_thread));",
        ),
        Symptom(
            "aten_permute_default.float32_buffer",
            "the validation layer says.*shaderInt64",
            profile="minimum",
        ),
    ),
}


@pytest.mark.parametrize("kind", _FAULTS)
def test_the_suite_catches(suites: Suites, kind: str) -> None:
    plant, symptom = _FAULTS[kind]
    symptom.check(suites.run_with(plant, symptom))


def test_a_software_driver_catches_a_stray_read_whose_value_is_discarded(
    suites: Suites, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("VKOPS_DEVICE", "llvmpipe")
    plant = Plant("shaders/include/stream.glsl", "count - 1u", "count + 1u")
    symptom = Symptom(
        "aten_permute_default.spec",
        r"copy/gather_b\d+_buffer read or wrote outside its tensor 'source'",
    )
    symptom.check(suites.run_with(plant, symptom))

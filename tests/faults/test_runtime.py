"""Faults in the host's code."""

import pytest

from .planting import Plant, Suites, Symptom

_FAULTS = {
    "staging-conversion-upload": (
        Plant(
            "runtime/vkops/graph/transfer.cpp",
            "convert_into(plan, dense, tensor, Overflow::Fails);",
            # Takes the staged bytes for the narrow dtype's.
            "dense.geometry.dtype = stored;\n"
            "if (placement.storage == Storage::Buffer) return dense;\n"
            "convert_into(plan, dense, tensor, Overflow::Fails);",
        ),
        Symptom(
            "aten_alias_default.float32_as_float16",
            "(came back changed|elements differ).*force_fp16: true",
            "aten_alias_default.float32_texture3d_width",
        ),
    ),
    "staging-conversion-download": (
        Plant(
            "runtime/vkops/graph/transfer.cpp",
            "convert(plan, dense, staging.dtype(), {}).slot",
            "dense.slot",
        ),
        Symptom(
            "aten_alias_default.int64_as_int32",
            "vkCmdCopyBuffer.*greater than the source.*narrow_64bit: true",
            "aten_alias_default.int64_buffer",
        ),
    ),
    "dtype-binding-mismatch": (
        Plant(
            "runtime/vkops/graph/dispatch.cpp",
            "return binding.dtype == dtype;",
            "return binding.selects ? binding.dtype == dtype\n"
            "                       : element_size(binding.dtype) == element_size(dtype);",
        ),
        Symptom("aten_add_Tensor.mixed", "elements differ", "aten_add_Tensor.float32_buffer"),
    ),
    "noncontiguous-host-source": (
        Plant(
            "runtime/vkops/base/host_view.cpp",
            "data + at * size, stride, length);",
            "data + at * size, std::min<int64_t>(stride, 1), length);",
        ),
        Symptom("aten_alias_default.float32_buffer", 'came back changed.*host: "(permuted|sliced)'),
    ),
    "noncontiguous-host-destination": (
        Plant(
            "runtime/vkops/base/host_view.cpp",
            "data + at * size, stride, dense",
            "data + at * size, 1, dense",
        ),
        Symptom("aten_alias_default.float32_buffer", 'options: [^\n]*host: "(permuted|sliced)'),
    ),
    "resource-limit": (
        Plant(
            "runtime/vkops/tensor/geometry.cpp",
            "ceil_div(rows, depth), depth}",
            "8 * most_height, depth}",
        ),
        Symptom(
            "aten_alias_default.float32_texture3d_height",
            "the validation layer says.*extent",
            "aten_alias_default.float32_buffer",
        ),
    ),
    "sync-hazard": (
        Plant("runtime/vkops/graph/hazards.cpp", "first.writes || ", "first.writes && "),
        Symptom("aten_add_Tensor.float32_buffer", "the validation layer says.*hazard"),
    ),
    "stale-resize": (
        Plant(
            "runtime/vkops/graph/graph.cpp",
            "    node.info.sizes = sizes;\n",
            # Only the shape that the graph is first run with takes effect.
            "    if (state_->recordings == 0) node.info.sizes = sizes;\n",
        ),
        Symptom("aten_add_Tensor.resized", "after a resize", "aten_add_Tensor.float32_buffer"),
    ),
}


@pytest.mark.parametrize("kind", _FAULTS)
def test_the_suite_catches(suites: Suites, kind: str) -> None:
    plant, symptom = _FAULTS[kind]
    symptom.check(suites.run_with(plant, symptom))

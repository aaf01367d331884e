// What every variant starts with.
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_spirv_intrinsics : require
#ifdef HAS_INT64
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#endif
#ifdef HAS_STORAGE16
#extension GL_EXT_shader_16bit_storage : require
#endif
#ifdef HAS_SUBGROUP
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_shuffle : require
#endif
#if defined(HAS_FLOAT16_MATRIX) || defined(HAS_BFLOAT16_MATRIX)
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require
#pragma use_vulkan_memory_model
#endif
#ifdef HAS_FLOAT16_MATRIX
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#endif
#ifdef HAS_BFLOAT16_MATRIX
#extension GL_EXT_bfloat16 : require
#endif

// SignedZeroInfNanPreserve for 32-bit floats. Without it, drivers may assume finite values.
spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4466], 4461, 32);

#define EACH_LANE(lane) [[unroll]] for (int lane = 0; lane < 4; ++lane)

#include "include/switches.glsl"
// The rest may use the switches.
#include "include/bounds.glsl"
#include "include/dtypes.glsl"
#include "include/geometry.glsl"
#include "include/params.glsl"
#include "include/quads.glsl"

// Where elements lie in quads and texels. runtime/vkops/tensor/geometry.h explains the scheme.
#include "include/params.glsl"

// The index of a lane that holds no element.
const uint PADDING = 0xffffffffu;

struct Geometry {
  uint count;
  uint quads;
  bool is_linear;
  Divisor packed;
  Divisor packed_quads;
  Divisor inner;
  Divisor width;
  Divisor height;
};

const uvec4 LANES = uvec4(0u, 1u, 2u, 3u);

uvec4 linear_lanes(uint quad, uint count) {
  uvec4 elements = quad * 4u + LANES;
  return mix(uvec4(PADDING), elements, lessThan(elements, uvec4(count)));
}

// These take only the fields that they need: a driver loads a whole argument before it drops any.
#define PACKING(geometry) geometry.inner, geometry.packed, geometry.packed_quads

uvec4 packed_lanes(const Divisor inner, const Divisor packed, const Divisor quads, uint quad) {
  uint within = peel(quad, inner);
  uvec4 along = peel(quad, quads) * 4u + LANES;
  uvec4 elements = (quad * packed.value + along) * inner.value + within;
  return mix(uvec4(PADDING), elements, lessThan(along, uvec4(packed.value)));
}

// Lanes that are safe to read at: padding repeats the first lane, which is never padding.
uvec4 without_padding(uvec4 lanes) { return mix(lanes, lanes.xxxx, equal(lanes, uvec4(PADDING))); }

uint packed_quad(const Divisor inner, const Divisor packed, const Divisor quads, uint element,
                 out uint lane) {
  uint within = peel(element, inner);
  uint along = peel(element, packed);
  lane = along % 4u;
  return (element * quads.value + along / 4u) * inner.value + within;
}

ivec2 texel2(const uint width_bits, const uint quad) {
  const uint column = quad / 8u;
  return ivec2(column & ((1u << width_bits) - 1u), (column >> width_bits) * 8u + quad % 8u);
}

ivec3 texel3(const Divisor height, const ivec2 texel) {
  const uint plane = divide(uint(texel.y), height);
  return ivec3(texel.x, texel.y - plane * height.value, plane);
}

// The two texels of a quad of 64-bit elements.
ivec2 left_half(ivec2 texel) { return ivec2(2 * texel.x, texel.y); }
ivec3 left_half(ivec3 texel) { return ivec3(2 * texel.x, texel.yz); }
ivec2 right_half(ivec2 texel) { return ivec2(2 * texel.x + 1, texel.y); }
ivec3 right_half(ivec3 texel) { return ivec3(2 * texel.x + 1, texel.yz); }

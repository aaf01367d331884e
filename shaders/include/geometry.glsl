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

uvec4 packed_lanes(Geometry geometry, uint quad) {
  uint inner = peel(quad, geometry.inner);
  uvec4 along = peel(quad, geometry.packed_quads) * 4u + LANES;
  uvec4 elements = (quad * geometry.packed.value + along) * geometry.inner.value + inner;
  return mix(uvec4(PADDING), elements, lessThan(along, uvec4(geometry.packed.value)));
}

// Lanes that are safe to read at: padding repeats the first lane, which is never padding.
uvec4 without_padding(uvec4 lanes) { return mix(lanes, lanes.xxxx, equal(lanes, uvec4(PADDING))); }

uint packed_quad(Geometry geometry, uint element, out uint lane) {
  uint inner = peel(element, geometry.inner);
  uint along = peel(element, geometry.packed);
  lane = along % 4u;
  return (element * geometry.packed_quads.value + along / 4u) * geometry.inner.value + inner;
}

ivec2 texel2(Geometry geometry, uint quad) {
  uint column = quad / 8u;
  return ivec2(column & (geometry.width.value - 1u),
               (column >> geometry.width.shift) * 8u + quad % 8u);
}

ivec3 texel3(Geometry geometry, uint quad) {
  uvec2 texel = uvec2(texel2(geometry, quad));
  uint plane = divide(texel.y, geometry.height);
  return ivec3(texel.x, texel.y - plane * geometry.height.value, plane);
}

// The two texels of a quad of 64-bit elements.
ivec2 left_half(ivec2 texel) { return ivec2(2 * texel.x, texel.y); }
ivec3 left_half(ivec3 texel) { return ivec3(2 * texel.x, texel.yz); }
ivec2 right_half(ivec2 texel) { return ivec2(2 * texel.x + 1, texel.y); }
ivec3 right_half(ivec3 texel) { return ivec3(2 * texel.x + 1, texel.yz); }

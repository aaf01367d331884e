// Reads the selected elements. What selects nothing is never seen, and reads the first element.
#include "indexing/selection.glsl"

uint position_of(uint element) { return uint(max(selected_position(element), 0)); }

uvec4 position_of(uvec4 at) {
  return uvec4(position_of(at.x), position_of(at.y), position_of(at.z), position_of(at.w));
}

#include "include/gather.glsl"

// The base, with the insert in place of `count` evenly spaced indices along one dim. The base and
// the result have the same quads. With QUADS above 1, `inner` and `step` are 1.
#include "include/each.glsl"

// Each lane's element of the insert, if it has one.
uvec4 locate(uint quad, out bvec4 is_inserted) {
  uvec4 outer = without_padding(result_lanes(quad));
  if (QUADS > 1u) {
    uvec4 index = peel(outer, p.size) - p.first;  // wraps around before the first
    is_inserted = lessThan(index, uvec4(p.count));
    return outer * p.count + index;
  }
  uvec4 inner = peel(outer, p.inner);
  uvec4 along = peel(outer, p.size);
  uvec4 index = divide(max(along, p.first) - p.first, p.step);
  is_inserted = equal(p.first + min(index, p.count - 1u) * p.step.value, along);
  return (outer * p.count + index) * p.inner.value + inner;
}

void run(uint group, uint thread) {
  uint first = group * WORKGROUP * QUADS + thread;
  result_t4 values[QUADS];
  EACH(i, QUADS) {
    uint quad = min(first + i * WORKGROUP, result_quads - 1u);
    bvec4 is_inserted;
    uvec4 elements = locate(quad, is_inserted);
    if (!all(is_inserted)) {
      values[i] = base_quad(quad);
    }
    EACH_LANE(lane) {
      if (is_inserted[lane]) {
        values[i][lane] = insert_at(elements[lane]);
      }
    }
  }
  EACH(i, QUADS) {
    if (first + i * WORKGROUP < result_quads) {
      result_store(first + i * WORKGROUP, values[i]);
    }
  }
}

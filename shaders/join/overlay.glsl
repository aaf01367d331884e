// The base, with the insert in place of `count` evenly spaced indices along one dim. The base and
// the result have the same quads. With QUADS above 1, `inner` and `step` are 1.
#include "include/stream.glsl"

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
  uvec4 index = divide(along - p.first, p.step);  // junk before the first, and then no match
  is_inserted = equal(p.first + min(index, p.count - 1u) * p.step.value, along);
  return (outer * p.count + index) * p.inner.value + inner;
}

result_t4 overlaid(uint quad) {
  bvec4 is_inserted;
  uvec4 elements = locate(quad, is_inserted);
  result_t4 values;
  if (!all(is_inserted)) {
    values = base_quad(quad);
  }
  EACH_LANE(lane) {
    if (is_inserted[lane]) {
      values[lane] = insert_at(elements[lane]);
    }
  }
  return values;
}

// With IS_SPARSE, few quads meet the insert. So no load of the base waits for the test, which
// takes only a quad's last element. That needs a linear base.
void store_overlaid(uint quad, result_t4 values) {
  uint past_first = 4u * quad + 3u + p.size.value - p.first;
  result_store(quad, peel(past_first, p.size) < p.count + 3u ? overlaid(quad) : values);
}

void run(uint group, uint thread) {
  if (IS_SPARSE) {
    STREAM(result_t4, result_quads, base_quad, store_overlaid)
  } else {
    STREAM(result_t4, result_quads, overlaid, result_store)
  }
}

// The base, with the insert in place of `count` evenly spaced indices along one dim. The base and
// the result have the same quads.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 outer = without_padding(result_lanes(quad));
  uvec4 inner = peel(outer, p.inner);
  uvec4 along = peel(outer, p.size);
  uvec4 index = divide(max(along, p.first) - p.first, p.step);
  bvec4 is_inserted = equal(p.first + min(index, p.count - 1u) * p.step.value, along);
  uvec4 elements = (outer * p.count + index) * p.inner.value + inner;

  result_t4 values;
  if (!all(is_inserted)) {
    values = base_quad(quad);
  }
  EACH_LANE(lane) {
    if (is_inserted[lane]) {
      values[lane] = insert_at(elements[lane]);
    }
  }
  result_store(quad, values);
}

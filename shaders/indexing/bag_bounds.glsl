// Checks where the bags start. Bag b has the indices from bounds[b] up to bounds[b + 1].
// `status` gets the last bound, and then whether they are out of order.
void run(uint group, uint thread) {
  uint bag = group * WORKGROUP + thread;
  if (bag >= bounds_count) {
    return;
  }
  int start = bag < starts_count ? starts_at(bag) : p.indices;
  bool is_in_order = bag == 0u ? start == 0 : start >= starts_at(bag - 1u);
  if (bag < starts_count && (!is_in_order || start > p.indices)) {
    fault(bag);
    status_put(1u, 1);
  }
  bool is_open_end = bag == bounds_count - 1u && !p.ends_at_last_start;
  int bound = is_open_end ? p.indices : clamp(start, 0, p.indices);
  bounds_put(bag, bound);
  if (bag == bounds_count - 1u) {
    status_put(0u, bound);
  }
}

// Checks where the bags start. If they are out of order, it also sets `disorder`, if that is given.
void run(uint group, uint thread) {
  uint bag = group * WORKGROUP + thread;
  if (bag >= starts_count) {
    return;
  }
  int start = starts_at(bag);
  bool is_in_order = bag == 0u ? start == 0 : start >= starts_at(bag - 1u);
  if (!is_in_order || start > p.indices) {
    fault(bag);
    if (disorder_count > 0u) {
      disorder_put(0u, 1);
    }
  }
}

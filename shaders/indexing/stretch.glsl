// Makes an index tensor of a mask's true positions, and broadcasts their number into `extent`.
// The last position repeats to the end, which is how a single one broadcasts.
void run(uint group, uint thread) {
  uint element = group * WORKGROUP + thread;
  int total = total_at(0u);
  if (element < index_count) {
    index_put(element, total == 0 ? 0 : positions_at(min(element, uint(total - 1))));
  }
  if (element == 0u) {
    int extent = extent_at(0u) == 1 ? total : extent_at(0u);
    if ((total != 1 && total != extent) || (p.required >= 0 && extent != p.required)) {
      fault(0u);
    }
    extent_put(0u, extent);
  }
}

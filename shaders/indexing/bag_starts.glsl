// Copies where the bags start. If they are out of order, all start at 0, so that none overlap.
void run(uint group, uint thread) {
  uint bag = group * WORKGROUP + thread;
  if (bag < starts_count) {
    safe_put(bag, disorder_at(0u) == 0 ? starts_at(bag) : 0);
  }
}

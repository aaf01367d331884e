// Counts each digit in each tile.
#include "sort/digits.glsl"

shared int found[DIGITS];

void run(uint group, uint thread) {
  Part part = part_of(group);
  EACH_OWN_DIGIT(digit) { found[digit] = 0; }
  barrier();
  for (uint first = part.start + thread; first < part.end; first += ROUNDS_IN_FLIGHT * WORKGROUP) {
    uint digits[ROUNDS_IN_FLIGHT];
    EACH(i, ROUNDS_IN_FLIGHT) { digits[i] = digit_of(entry_at(part, first + i * WORKGROUP)); }
    EACH(i, ROUNDS_IN_FLIGHT) {
      atomicAdd(found[digits[i]], int(first + i * WORKGROUP < part.end));
    }
  }
  barrier();
  EACH_OWN_DIGIT(digit) { counts_put(count_slot(part, digit), found[digit]); }
}

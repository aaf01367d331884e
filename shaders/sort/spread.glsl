// Moves each entry to its place among those of its digit. `counts` holds running totals.
#include "sort/digits.glsl"

layout(binding = sorted_binding) writeonly buffer Sorted { Entry sorted[]; };

shared uint next_places[DIGITS];
// A bit for each of the 128 invocations that holds the digit in this round.
shared uint holders[4][DIGITS];

uint count_bits(uvec4 bits) {
  ivec4 each = bitCount(bits);
  return uint(each.x + each.y + each.z + each.w);
}

// Every invocation must call this. Entries of one digit keep the order of their invocations.
void place_round(Entry entry, bool exists, uint thread) {
  uint digit = digit_of(entry);
  uint bit = 1u << thread % 32u;
  atomicOr(holders[thread / 32u][digit], mix(0u, bit, exists));
  barrier();
  uvec4 all = uvec4(holders[0][digit], holders[1][digit], holders[2][digit], holders[3][digit]);
  uvec4 earlier = mix(uvec4(0u), uvec4(bit - 1u), equal(LANES, uvec4(thread / 32u))) |
                  mix(uvec4(0u), uvec4(~0u), lessThan(LANES, uvec4(thread / 32u)));
  uint rank = count_bits(all & earlier);
  uint place = next_places[digit] + rank;
  barrier();
  if (exists) {
    ENTRY(sorted, place) = entry;
    if (rank == 0u) {
      next_places[digit] = place + count_bits(all);
      EACH_LANE(word) { holders[word][digit] = 0u; }
    }
  }
  barrier();
}

void run(uint group, uint thread) {
  Part part = part_of(group);
  EACH_OWN_DIGIT(digit) {
    bool is_lowest = digit == 0u && part.tile == 0u;
    int before = is_lowest ? 0 : counts_at(count_slot(part, digit) - 1u);
    next_places[digit] = part.row * p.row_length + uint(before);
    EACH_LANE(word) { holders[word][digit] = 0u; }
  }
  barrier();
  for (uint first = part.start; first < part.end; first += ROUNDS_IN_FLIGHT * WORKGROUP) {
    Entry own[ROUNDS_IN_FLIGHT];
    EACH(i, ROUNDS_IN_FLIGHT) { own[i] = entry_at(part, first + i * WORKGROUP + thread); }
    EACH(i, ROUNDS_IN_FLIGHT) {
      place_round(own[i], first + i * WORKGROUP + thread < part.end, thread);
    }
  }
}

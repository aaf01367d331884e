// Merges sorted runs in shared memory. Each invocation makes OWN neighbouring entries of the
// result.
#include "sort/entry.glsl"

const uint TILE = 1024u;
const uint OWN = TILE / WORKGROUP;

shared Entry tile[TILE];
// The XOR spreads the invocations' own entries over the banks.
#define CELL(slot) tile[(slot) ^ (slot) / 16u % 8u]
#define EACH_OWN(i) [[unroll]] for (uint i = 0u; i < OWN; ++i)

struct Run {
  uint start;
  uint count;
};

Entry own[OWN];

Entry entry_or_last(uint slot, uint end) {
  return either(LAST, CELL(min(slot, TILE - 1u)), slot < end);
}

// Fills `own` with the entries of the two runs' merger from the one at `first` on.
void merge_runs(Run left, Run right, uint first) {
  uint low = first - min(first, right.count);
  for (uint high = min(first, left.count); low < high;) {
    uint middle = (low + high) / 2u;
    bool is_before = precedes(CELL(left.start + middle), CELL(right.start + first - 1u - middle));
    low = mix(low, middle + 1u, is_before);
    high = mix(middle, high, is_before);
  }
  uvec2 slots = uvec2(left.start + low, right.start + first - low);
  uvec2 ends = uvec2(left.start + left.count, right.start + right.count);
  Entry a = entry_or_last(slots.x, ends.x);
  Entry b = entry_or_last(slots.y, ends.y);
  EACH_OWN(i) {
    bool takes_b = precedes(b, a);
    own[i] = either(a, b, takes_b);
    slots += uvec2(!takes_b, takes_b);
    Entry next = entry_or_last(mix(slots.x, slots.y, takes_b), mix(ends.x, ends.y, takes_b));
    a = either(next, a, takes_b);
    b = either(b, next, takes_b);
  }
}

// Every invocation of the workgroup must call this.
void share_own(uint first) {
  barrier();
  if (first < TILE) {
    EACH_OWN(i) { CELL(first + i) = own[i]; }
  }
  barrier();
}

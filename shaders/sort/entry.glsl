// An entry is an element's position in its row, then its key: one or two words, the high one first,
// that order as unsigned integers. Positions break ties, which makes the sort stable.
#if KEY_BITS == 64
#define Entry uvec4
#else
#define Entry uvec2
#endif

const Entry LAST = Entry(0xffffffffu);

bool precedes(Entry a, Entry b) {
#if KEY_BITS == 64
  if (a.y == b.y && a.z != b.z) {
    return a.z < b.z;
  }
#endif
  return a.y == b.y ? a.x < b.x : a.y < b.y;
}

// An entry is an element's position in its row, then its key: one or two words, the high one first,
// that order as unsigned integers. Positions break ties, which makes the sort stable.
#if KEY_BITS == 64
#define Entry uvec4
const uint ENTRY_WORDS = 4u;
#else
#define Entry uvec2
const uint ENTRY_WORDS = 2u;
#endif

#define ENTRY(list, index) list[list##_item(index, ENTRY_WORDS)]

const Entry LAST = Entry(0xffffffffu);

bool precedes(Entry a, Entry b) {
  bool is_earlier = a.x < b.x;
#if KEY_BITS == 64
  is_earlier = mix(a.z < b.z, is_earlier, a.z == b.z);
#endif
  return mix(a.y < b.y, is_earlier, a.y == b.y);
}

Entry either(Entry a, Entry b, bool takes_b) {
#if KEY_BITS == 64
  return mix(a, b, bvec4(takes_b));
#else
  return mix(a, b, bvec2(takes_b));
#endif
}

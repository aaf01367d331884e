// Sorts runs of `span` elements, a power of two. A tile holds as many runs as fit.
#define KEY_BITS source_bits
#include "sort/runs.glsl"

layout(binding = sorted_binding) writeonly buffer Sorted { Entry sorted[]; };

const uint SIGN = 0x80000000u;

// As in ATen, the two zeros are equal, and all NaNs are equal and above infinity.
uvec2 float_key(uvec2 bits) {
  uint high = bits.x & ~SIGN;
  uint has_low = uint(bits.y != 0u);
  uvec2 key = mix(uvec2(SIGN - high - has_low, 0u - bits.y), uvec2(SIGN + high, bits.y),
                  bvec2(bits.x < SIGN));
  return mix(key, uvec2(0xffffffffu), bvec2(high + has_low > p.infinity));
}

Entry load_entry(uint row, uint position) {
  uint inner = peel(row, p.inner);
  source_t raw = source_at((row * p.row_length + position) * p.inner.value + inner);
#if source_bits == 64
  uvec2 bits = raw.yx;
#else
  uvec2 bits = uvec2(raw << (32 - source_bits), 0u);
#endif
  uvec2 key = p.infinity != 0u ? float_key(bits) : bits ^ uvec2(p.is_signed ? SIGN : 0u, 0u);
  return Entry(uvec4(position, p.descending ? ~key : key, 0u));
}

struct Place {
  uint row;
  uint run;
  uint rank;      // in the run
  uint position;  // in the row
  bool exists;
};

Place place_of(uint group, uint slot) {
  uint rank = peel(slot, p.span);
  uint row = group * (TILE >> p.span.shift) + slot;
  uint run = peel(row, p.runs);
  uint position = run * p.span.value + rank;
  return Place(row, run, rank, position, row < p.rows && position < p.row_length);
}

// A bitonic network, which stops at runs of `span`.
void sort_own() {
  [[unroll]] for (uint span = 2u; span <= OWN; span *= 2u) {
    [[unroll]] for (uint reach = span / 2u; reach > 0u; reach /= 2u) {
      [[unroll]] for (uint pair = 0u; pair < OWN / 2u; ++pair) {
        uint low = 2u * pair - (pair & (reach - 1u));
        uint high = low ^ mix(reach, span - 1u, reach == span / 2u);
        Entry a = own[low];
        Entry b = own[high];
        bool swaps = mix(false, precedes(b, a), span <= p.span.value);
        own[low] = either(a, b, swaps);
        own[high] = either(b, a, swaps);
      }
    }
  }
}

void run(uint group, uint thread) {
  EACH_OWN(i) {
    uint slot = i * WORKGROUP + thread;
    Place place = place_of(group, slot);
    Entry entry = load_entry(min(place.row, p.rows - 1u), min(place.position, p.row_length - 1u));
    CELL(slot) = either(LAST, entry, place.exists);
  }
  barrier();
  EACH_OWN(i) { own[i] = CELL(thread * OWN + i); }
  sort_own();
  share_own(thread * OWN);
  // Only what is kept is merged, and by the first invocations, so that whole subgroups can rest.
  for (uint span = OWN; span < p.span.value; span *= 2u) {
    uint made = min(2u * span, p.kept_slots);
    uint first = thread * OWN & (made - 1u);
    uint start = (thread * OWN >> findLSB(made)) * 2u * span;
    uint count = min(span, p.kept_slots);
    if (start < TILE) {
      merge_runs(Run(start, count), Run(start + span, count), first);
    }
    share_own(start + first);
  }
  uint kept = min(p.span.value, p.keep);
  for (uint slot = thread; slot < TILE; slot += WORKGROUP) {
    Place place = place_of(group, slot);
    if (place.exists && place.rank < kept) {
      sorted[place.row * p.sorted_stride + place.run * kept + place.rank] = CELL(slot);
    }
  }
}

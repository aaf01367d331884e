// Sorts runs of `span` elements, a power of two. A tile holds as many runs as fit.
#define KEY_BITS source_bits
#include "sort/network.glsl"

layout(binding = sorted_binding) writeonly buffer Sorted { Entry sorted[]; };

const uint SIGN = 0x80000000u;

// As in ATen, the two zeros are equal, and all NaNs are equal and above infinity.
uvec2 float_key(uvec2 bits) {
  uint high = bits.x & ~SIGN;
  uint has_low = uint(bits.y != 0u);
  if (high + has_low > p.infinity) {
    return uvec2(0xffffffffu);
  }
  return bits.x < SIGN ? uvec2(SIGN + high, bits.y) : uvec2(SIGN - high - has_low, 0u - bits.y);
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

void run(uint group, uint thread) {
  for (uint slot = thread; slot < TILE; slot += WORKGROUP) {
    Place place = place_of(group, slot);
    tile[slot] = place.exists ? load_entry(place.row, place.position) : LAST;
  }
  barrier();
  for (uint span = 2u; span <= p.span.value; span *= 2u) {
    sort_blocks(thread, TILE, span, true);
  }
  uint kept = min(p.span.value, p.keep);
  for (uint slot = thread; slot < TILE; slot += WORKGROUP) {
    Place place = place_of(group, slot);
    if (place.exists && place.rank < kept) {
      sorted[place.row * p.sorted_stride + place.run * kept + place.rank] = tile[slot];
    }
  }
}

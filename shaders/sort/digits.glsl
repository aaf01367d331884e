// One pass of a radix sort. A workgroup takes p.tile entries of a row, a round of WORKGROUP at a
// time. The first pass makes them from the source.
#define KEY_BITS source_bits
#include "include/each.glsl"
#include "sort/entry.glsl"
#include "sort/key.glsl"

layout(binding = entries_binding) readonly buffer Entries { Entry entries[]; };

const uint DIGITS = 256u;
const uint ROUNDS_IN_FLIGHT = 4u;

struct Part {
  uint row;
  uint tile;
  uint start;
  uint end;
};

Part part_of(uint group) {
  uint tile = peel(group, p.tiles);
  return Part(group, tile, tile * p.tile, min((tile + 1u) * p.tile, p.row_length));
}

Entry entry_at(Part part, uint position) {
  position = min(position, part.end - 1u);
  if (IS_FIRST) {
    return load_entry(part.row, position);
  }
  return ENTRY(entries, part.row * p.row_length + position);
}

// p.place counts bytes from the key's top.
uint digit_of(Entry entry) { return entry.y >> 24u - 8u * p.place & 0xffu; }

// The counts are [rows, DIGITS, tiles], so a running total along a row gives the sorted order.
uint count_slot(Part part, uint digit) {
  return (part.row * DIGITS + digit) * p.tiles.value + part.tile;
}

#define EACH_OWN_DIGIT(digit) for (uint digit = thread; digit < DIGITS; digit += WORKGROUP)

// Any view in which the source runs down the result's rows. A workgroup gathers a tile, so that its
// reads share cache lines as its writes do. A quad belongs to the row that it starts in.
const uint TILE_QUADS = 16u;
const uint STEPS = 4u;

void run(uint group, uint thread) {
  // Each 32 neighbours take eight rows of four quads.
  uint column = peel(group, p.column_tiles) * TILE_QUADS + thread / 32u * 4u + thread % 4u;
  uint first_row = group * STEPS * 8u + thread / 4u % 8u;
  uint quads[STEPS];
  source_t4 values[STEPS];
  [[unroll]] for (uint i = 0u; i < STEPS; ++i) {
    uint row = first_row + 8u * i;
    uint quad = (row * p.width + 3u) / 4u + column;
    quads[i] = row < p.rows && 4u * quad < (row + 1u) * p.width ? quad : PADDING;
    uvec4 elements = walk_view(min(4u * quad + LANES, result_count - 1u));
    EACH_LANE(lane) { values[i][lane] = source_at(elements[lane]); }
  }
  [[unroll]] for (uint i = 0u; i < STEPS; ++i) {
    if (quads[i] != PADDING) {
      result_store(quads[i], values[i]);
    }
  }
}

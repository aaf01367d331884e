// Writes one row of coordinates for each of the first `total` positions.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  uint total = uint(total_at(0u));
  if (quad * 4u >= total * p.rank.value) {
    return;
  }
  uvec4 rows = quad * 4u + LANES;
  uvec4 dims = peel(rows, p.rank);
  ivec4 coordinates;
  EACH_LANE(lane) {
    uint position = uint(positions_at(min(rows[lane], total - 1u)));
    uint outer = divide(position, p.strides[dims[lane]]);
    coordinates[lane] = int(peel(outer, p.sizes[dims[lane]]));
  }
  result_store(quad, coordinates);
}

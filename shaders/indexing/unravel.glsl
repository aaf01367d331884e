// Writes one row of coordinates for each of the first `total` positions.
void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  uint total = uint(total_at(0u));
  if (quad * 4u >= total * p.rank.value) {
    return;
  }
  uvec4 rows = quad * 4u + LANES;
  uvec4 dims = peel(rows, p.rank);
  uvec4 positions;
  EACH_LANE(lane) { positions[lane] = uint(positions_at(min(rows[lane], total - 1u))); }
  // Every lane peels every dim, since parameters load slowly where neighbours want different ones.
  uvec4 coordinates = uvec4(0u);
  for (uint dim = p.rank.value; dim-- > 0u;) {
    coordinates = mix(coordinates, peel(positions, p.sizes[dim]), equal(dims, uvec4(dim)));
  }
  result_store(quad, ivec4(coordinates));
}

// Sums the entries of sliding blocks into the pixels that they cover.
//
// Along an axis, an entry lands on block * stride + tap * dilation. Call the term with the larger
// step coarse and the other fine: trying each coarse index in reach takes the fewest turns.
#include "include/repeats.glsl"

const uint X = 0u;
const uint Y = 1u;

#define COARSE_COUNT(axis) p.counts_and_strides[axis].x
#define FINE_COUNT(axis) p.counts_and_strides[axis].y
#define COARSE_STRIDE(axis) p.counts_and_strides[axis].z
#define FINE_STRIDE(axis) p.counts_and_strides[axis].w

// The offset in the source of the entry that lands on each position in this turn, or PADDING.
uvec4 entries_for(uvec4 positions, uint turn, uint axis) {
  uvec4 coarse = min(divide(positions, p.coarse_steps[axis]), COARSE_COUNT(axis) - 1u) - turn;
  uvec4 fine = positions - coarse * p.coarse_steps[axis].value;
  uvec4 misses = peel(fine, p.fine_steps[axis]) |
                 uvec4(greaterThanEqual(coarse, uvec4(COARSE_COUNT(axis)))) |
                 uvec4(greaterThanEqual(fine, uvec4(FINE_COUNT(axis))));
  return mix(uvec4(PADDING), coarse * COARSE_STRIDE(axis) + fine * FINE_STRIDE(axis),
             equal(misses, uvec4(0u)));
}

void run(uint group, uint thread) {
  uint quad = first_repeat(group * WORKGROUP + thread);
  if (quad >= result_quads) {
    return;
  }
  uvec4 planes = without_padding(result_lanes(quad));
  uvec4 x = peel(planes, p.result_sizes[X]) + p.paddings[X];
  uvec4 y = peel(planes, p.result_sizes[Y]) + p.paddings[Y];
  EACH(i, REPEATS) { repeated_values[i] = vec4(0.0); }
  for (uint down = p.turns[Y]; down-- > 0u;) {
    uvec4 rows = entries_for(y, down, Y);
    for (uint across = p.turns[X]; across-- > 0u;) {
      uvec4 columns = entries_for(x, across, X);
      bvec4 lands = notEqual(max(rows, columns), uvec4(PADDING));
      uvec4 positions = planes * p.plane_stride + mix(uvec4(0u), rows + columns, lands);
      EACH(i, REPEATS) {
        EACH_LANE(lane) {
          repeated_values[i][lane] += mix(0.0, repeated_at(positions[lane], i), lands[lane]);
        }
      }
    }
  }
  store_repeats(quad);
}

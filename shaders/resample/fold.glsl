// Sums the entries of sliding blocks into the pixels that they cover.
//
// Along an axis, an entry lands on block * stride + tap * dilation. Call the term with the larger
// step coarse and the other fine: trying each coarse index in reach takes the fewest turns.

const uint X = 0u;
const uint Y = 1u;

#define COARSE_COUNT(axis) p.counts_and_strides[axis].x
#define FINE_COUNT(axis) p.counts_and_strides[axis].y
#define COARSE_STRIDE(axis) p.counts_and_strides[axis].z
#define FINE_STRIDE(axis) p.counts_and_strides[axis].w

// The first coarse index that may reach the position, and one past the last.
uvec2 in_reach(uint position, uint axis) {
  uint fine_span = (FINE_COUNT(axis) - 1u) * p.fine_steps[axis].value;
  uint first =
      position > fine_span ? divide(position - fine_span - 1u, p.coarse_steps[axis]) + 1u : 0u;
  return uvec2(first, min(divide(position, p.coarse_steps[axis]) + 1u, COARSE_COUNT(axis)));
}

// Whether an entry with this coarse index lands on the position, and if so, its offset in the
// source.
bool lands_on(uint position, uint coarse, uint axis, out uint offset) {
  uint fine = position - coarse * p.coarse_steps[axis].value;
  uint missed_by = peel(fine, p.fine_steps[axis]);
  offset = coarse * COARSE_STRIDE(axis) + fine * FINE_STRIDE(axis);
  return missed_by == 0u;
}

float sum_at(uint element) {
  uint plane = element;
  uint x = peel(plane, p.result_sizes[X]) + p.paddings[X];
  uint y = peel(plane, p.result_sizes[Y]) + p.paddings[Y];
  uvec2 columns = in_reach(x, X);
  uvec2 rows = in_reach(y, Y);
  float sum = 0.0;
  for (uint row = rows.x; row < rows.y; ++row) {
    uint row_offset, column_offset;
    if (lands_on(y, row, Y, row_offset)) {
      for (uint column = columns.x; column < columns.y; ++column) {
        if (lands_on(x, column, X, column_offset)) {
          sum += source_at(plane * p.plane_stride + row_offset + column_offset);
        }
      }
    }
  }
  return sum;
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    uvec4 at = without_padding(result_lanes(quad));
    result_store(quad, vec4(sum_at(at.x), sum_at(at.y), sum_at(at.z), sum_at(at.w)));
  }
}

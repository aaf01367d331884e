// Each invocation reduces four columns of the rows in one bag.
#include "include/math/division.glsl"
#include "indexing/compensated.glsl"

// The values of `p.mode`, which are ATen's.
const uint SUM = 0u;
const uint MEAN = 1u;
const uint MAXIMUM = 2u;

bool rows_are_quads() { return p.width % 4u == 0u && p.width > 0u; }

vec4 load_columns(uint row, uint column) {
  if (rows_are_quads()) {
    return table_quad((row * p.width + column) / 4u);
  }
  return p.width > 0u ? table_from(row * p.width + column) : vec4(0.0);
}

void store_columns(uint bag, uint column, vec4 values, ivec4 winners) {
  uint first = bag * p.width + column;
  if (rows_are_quads()) {
    result_store(first / 4u, values);
  }
  EACH_LANE(lane) {
    if (column + lane < p.width && !rows_are_quads()) {
      result_put(first + lane, values[lane]);
    }
    if (column + lane < p.width && p.mode == MAXIMUM) {
      winners_put(first + lane, winners[lane]);
    }
  }
}

const float BOOST = 4294967296.0;

// A device may flush subnormal products, though their sum is normal. So they go to `faint`,
// boosted.
vec4 weighted(vec4 values, float scale, inout vec4 faint) {
  vec4 products = values * scale;
  bvec4 is_faint = lessThan(abs(products), vec4(kSmallestNormal));
  precise vec4 boosted = values * (clamp(scale, -BOOST, BOOST) * BOOST);
  faint += mix(vec4(0.0), boosted, is_faint);
  return mix(products, vec4(0.0), is_faint);
}

void run(uint group, uint thread) {
  uint bag = group * WORKGROUP + thread;
  uint column = peel(bag, p.quads) * 4u;
  if (bag >= p.bags) {
    return;
  }
  vec4 totals = vec4(0.0);
  vec4 lost = vec4(0.0);
  vec4 faint = vec4(0.0);
  ivec4 winners = ivec4(0);
  int size = 0;
  // Bags that are out of order could each span all the indices, which is quadratic work.
  uint end = status_at(1u) == 0 ? uint(bounds_at(bag + 1u)) : 0u;
  for (uint index = uint(bounds_at(bag)); index < end; ++index) {
    int row = rows_at(index);
    if (row < 0 || row == p.padding) {
      continue;
    }
    vec4 values = load_columns(uint(row), column);
    if (scales_count > 0u) {
      values = weighted(values, scales_at(index), faint);
    }
    EACH_LANE(lane) {
      if (p.mode != MAXIMUM) {
        totals[lane] = add_compensated(totals[lane], values[lane], lost[lane]);
      } else if (size == 0 || values[lane] > totals[lane]) {  // ATen keeps only a leading NaN
        totals[lane] = values[lane];
        winners[lane] = row;
      }
    }
    ++size;
  }
  lost += faint * (1.0 / BOOST);
  float divisor = p.mode == MEAN ? float(max(size, 1)) : 1.0;
  EACH_LANE(lane) { totals[lane] = math_div(compensated_total(totals[lane], lost[lane]), divisor); }
  store_columns(bag, column, totals, winners);
  if (column == 0u) {
    sizes_put(bag, p.mode == SUM ? 0 : size);
  }
}

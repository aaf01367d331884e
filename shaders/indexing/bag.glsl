// Each invocation reduces four columns of the rows in one bag.
#include "include/each.glsl"
#include "include/math/division.glsl"
#include "indexing/bags.glsl"
#include "indexing/compensated.glsl"
#include "indexing/index.glsl"

// The values of MODE, which are ATen's.
const uint SUM = 0u;
const uint MEAN = 1u;
const uint MAXIMUM = 2u;

vec4 load_columns(int row, uint column) {
  uint element = uint(max(row, 0)) * p.width + column;
  if (table_count == 0u) {
    return vec4(0.0);
  }
  return WHOLE_QUADS ? table_quad(element / 4u) : table_from(element);
}

void store_columns(uint bag, uint column, vec4 values, ivec4 winners) {
  uint first = bag * p.width + column;
  if (WHOLE_QUADS) {
    result_store(first / 4u, values);
  }
  EACH_LANE(lane) {
    if (column + lane < p.width && !WHOLE_QUADS) {
      result_put(first + lane, values[lane]);
    }
    if (column + lane < p.width && MODE == MAXIMUM) {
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

vec4 totals = vec4(0.0);
vec4 lost = vec4(0.0);
vec4 faint = vec4(0.0);
ivec4 winners = ivec4(0);
int size = 0;

void add_row(uint index, int row, vec4 values) {
  if (HAS_SCALES) {
    values = weighted(values, scales_at(index), faint);
  }
  EACH_LANE(lane) {
    if (MODE != MAXIMUM) {
      totals[lane] = add_compensated(totals[lane], values[lane], lost[lane]);
    } else if (size == 0 || values[lane] > totals[lane]) {  // ATen keeps only a leading NaN
      totals[lane] = values[lane];
      winners[lane] = row;
    }
  }
  ++size;
}

void run(uint group, uint thread) {
  uint bag = group * WORKGROUP + thread;
  uint column = peel(bag, p.quads) * 4u;
  if (bag >= p.bags) {
    return;
  }
  uint end = bound_of(bag + 1u);
  for (uint first = bound_of(bag); first < end; first += ROWS_IN_FLIGHT) {
    int rows[ROWS_IN_FLIGHT];
    vec4 loaded[ROWS_IN_FLIGHT];
    EACH(i, ROWS_IN_FLIGHT) { rows[i] = noted_index(min(first + i, end - 1u)); }
    EACH(i, ROWS_IN_FLIGHT) { loaded[i] = load_columns(rows[i], column); }
    EACH(i, ROWS_IN_FLIGHT) {
      if (first + i < end && rows[i] != p.padding) {
        add_row(first + i, rows[i], loaded[i]);
      }
    }
  }
  lost += faint * (1.0 / BOOST);
  EACH_LANE(lane) {
    totals[lane] = compensated_total(totals[lane], lost[lane]);
    if (MODE == MEAN) {
      totals[lane] = math_div(totals[lane], float(max(size, 1)));
    }
  }
  store_columns(bag, column, totals, winners);
  if (column == 0u) {
    sizes_put(bag, MODE == SUM ? 0 : size);
  }
  report_bad_index();
}

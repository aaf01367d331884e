// A reduction over the columns of two rows, one of `left` and one of `right`.
#include "include/math/pow.glsl"
#include "include/math/sqrt.glsl"

// The values of NORM.
const uint COUNT = 0u;
const uint MANHATTAN = 1u;
const uint EUCLIDEAN = 2u;
const uint LARGEST = 3u;
const uint LARGEST_NUMBER = 4u;  // skips NaN
const uint GENERAL = 5u;

#define state_t float

state_t init() { return 0.0; }

state_t lift(float a, float b) {
  float size = abs(a - b);
  switch (NORM) {
    case COUNT:
      // Comparing also sees a difference that is flushed to zero.
      return isnan(size) ? size : float(a != b);
    case EUCLIDEAN:
      return size * size;
    case LARGEST_NUMBER:
      return isnan(size) ? 0.0 : size;
    case GENERAL:
      return math_pow(size, p.exponent);
    default:
      return size;
  }
}

state_t combine(state_t a, state_t b) {
  return NORM == LARGEST || NORM == LARGEST_NUMBER ? math_maximum(a, b) : a + b;
}

float finish(state_t total) {
  if (NORM == GENERAL) {
    return math_pow(total, p.inverse_exponent);
  }
  return NORM == EUCLIDEAN ? math_sqrt(total) : total;
}

#include "reduction/teams.glsl"

uvec4 output_lanes(uint quad) { return result_lanes(quad); }

uint triangular(uint side) { return side * (side + 1u) / 2u; }

// The rows that an element of the result compares. With a triangle, the elements are the pairs
// i < j in row-major order: counted from the end, its rows have 1, 2, 3... elements.
uvec2 rows_of(uint element) {
  if (p.triangle_side == 0u) {
    return uvec2(walk_left_rows(element), walk_right_rows(element));
  }
  uint from_end = result_count - 1u - element;
  uint rows_below = uint(sqrt(2.0 * float(from_end)));
  rows_below -= uint(triangular(rows_below) > from_end);
  return p.triangle_side - uvec2(2u + rows_below, 1u + from_end - triangular(rows_below));
}

void accumulate(inout state_t states[4], uvec4 outputs, uint first, uint end, uint stride) {
  uvec4 elements = without_padding(outputs);
  uvec2 starts[4];
  EACH_LANE(lane) { starts[lane] = rows_of(elements[lane]) * p.terms; }
  for (uint term = first; term < end; term += stride) {
    EACH_LANE(lane) {
      uvec2 at = starts[lane] + term;
      if (MODE == QUAD_OF_TERMS) {
        vec4 a = left_quad(at.x);
        vec4 b = right_quad(at.y);
        EACH_LANE(i) { states[lane] = combine(states[lane], lift(a[i], b[i])); }
      } else {
        states[lane] = combine(states[lane], lift(left_at(at.x), right_at(at.y)));
      }
    }
  }
}

void emit(uint quad, state_t states[4]) {
  vec4 distances;
  EACH_LANE(lane) { distances[lane] = finish(states[lane]); }
  result_store(quad, distances);
}

// What normalizing needs to know about a row.
#if call_dtype == DTYPE_FLOAT16 || call_dtype == DTYPE_BFLOAT16
#define QUICK_EXP
#endif
#include "include/math/division.glsl"
#include "include/math/exp.glsl"

// The values of CENTER.
#define ZERO 0
#define MEAN 1
#define MAXIMUM 2

// The center is the sum of two floats, so that a large mean costs the deviations no digits.
struct Summary {
  float center;
  float center_tail;
  float scale;
};

float deviation_of(float x, Summary summary) {
  precise float deviation = (x - summary.center) - summary.center_tail;
  return deviation;
}

// An absent tensor is bound as an empty one.
#ifdef weight_t
float weight_of(uint channel) { return weight_count > 0u ? weight_at(channel) : 1.0; }
float bias_of(uint channel) { return bias_count > 0u ? bias_at(channel) : 0.0; }
#endif

#ifdef rstd_t
void save_statistics(uint row, Summary summary) {
  if (rstd_count > 0u) {
    mean_put(row, summary.center + summary.center_tail);
    rstd_put(row, summary.scale);
  }
}
#endif

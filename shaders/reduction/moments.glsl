// The mean and the squared deviations of some terms, merged by Chan's rule. The mean is held as two
// floats, so a large mean costs a small variance no digits.
#include "include/math/basic.glsl"

struct Moments {
  float count;
  float mean;
  float mean_tail;
  float squares;
};

Moments no_moments() { return Moments(0.0, 0.0, 0.0, 0.0); }

Moments moments_of(float x) {
  return Moments(1.0, x, 0.0, abs(x) < FLOAT_INFINITY ? 0.0 : FLOAT_NAN);
}

// As merging moments_of(x), in half the steps.
Moments with_term(Moments a, float x) {
  float count = a.count + 1.0;
  precise float gap = (x - a.mean) - a.mean_tail;
  float shift = gap * (1.0 / count);
  precise float rise = a.mean_tail + shift;
  precise float mean = a.mean + rise;
  precise float mean_tail = rise - (mean - a.mean);
  precise float squares = fma(shift * a.count, gap, fma(x, 0.0, a.squares));
  return Moments(count, mean, mean_tail, squares);
}

Moments merge_moments(Moments a, Moments b) {
  float count = a.count + b.count;
  precise float gap = (b.mean - a.mean) + (b.mean_tail - a.mean_tail);
  float shift = gap * (b.count / count);
  precise float rise = a.mean_tail + shift;
  precise float mean = a.mean + rise;
  precise float mean_tail = rise - (mean - a.mean);
  Moments both = Moments(count, mean, mean_tail, a.squares + fma(shift * a.count, gap, b.squares));
  return a.count == 0.0 ? b : (b.count == 0.0 ? a : both);
}

Moments with_terms(Moments a, vec4 x) {
  precise vec4 gaps = x - x.x;
  float rise = dot(gaps, vec4(0.25));
  precise vec4 deviations = gaps - rise;
  return merge_moments(a, Moments(4.0, x.x, rise, dot(deviations, deviations)));
}

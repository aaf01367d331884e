// The error function and its relatives.
//
// The built-in exp2 is tightest near 0, so the tails that use it are fitted as 8 times their value.
#ifndef MATH_ERF_GLSL
#define MATH_ERF_GLSL

#include "include/math/exp.glsl"

float math_erf(float x) {
  float z = x * x;
  // erf(x) / x for |x| <= 1. NaN takes this side.
  float p = fma(-2.6667993e-5, z, -4.820924e-4);
  p = fma(p, z, 0.004824888);
  p = fma(p, z, -0.02666226);
  p = fma(p, z, 0.11278998);
  p = fma(p, z, -0.3761222);
  p = fma(p, z, 1.1283791);
  // log2(8 erfc(1 + t)) for t in [0, 3].
  precise float t = min(abs(x), 4.0) - 1.0;
  float q = fma(-0.0016602516, t, 0.013023651);
  q = fma(q, t, -0.059190102);
  q = fma(q, t, -1.2165183);
  q = fma(q, t, -3.8072126);
  q = fma(q, t, 0.33158317);
  float far = fma(exp2(q), -0.125, 1.0);
  return with_sign_of(abs(x) > 1.0 ? far : p * x, x);
}

float math_erfc(float x) {
  // erfc(a) = exp(p - a^2) / (1 + a), where p is small and smooth in t. The fit ends at
  // a = 9.4, where the result is already subnormal.
  float a = abs(x) > 10.5 ? 10.5 : abs(x);
  float t = refined_quotient(a - 2.0, 2.0, a);
  float p = fma(-1.3926951e-4, t, -4.8597893e-4);
  p = fma(p, t, -3.693367e-5);
  p = fma(p, t, 0.0023436472);
  p = fma(p, t, 0.0014575064);
  p = fma(p, t, -0.007993233);
  p = fma(p, t, -0.0129432045);
  p = fma(p, t, 0.05924115);
  p = fma(p, t, -0.00821347);
  p = fma(p, t, -0.3393099);
  p = fma(p, t, -0.26632896);
  // Rounding a^2 would cost up to 64 ULP, so its exact head is reduced apart from the rest.
  float a_head = leading_half(a);
  precise float head = -a_head * a_head;
  precise float tail = fma(a_head - a, a_head + a, p);
  int exponent;
  float n = nearest_integer((head + tail) * kLog2E, exponent);
  precise float r = (head - n * kLn2Head) + fma(n, -kLn2Tail, tail);
  precise float mantissa = 1.0 + fma(r * r, exp_polynomial(r), r);
  float upper = times_power_of_two(refined_quotient(mantissa, 1.0, a), exponent);
  return x < 0.0 ? 2.0 - upper : upper;
}

// The standard normal distribution function. Its error is absolute, under 1.2e-7: for a lower
// tail with relative accuracy, use erfc.
float math_normal_cdf(float x) {
  float z = x * x;
  // (cdf(x) - 1/2) / x for |x| <= 1. NaN takes this side.
  float p = fma(9.249971e-5, z, -0.0011654325);
  p = fma(p, z, 0.009964242);
  p = fma(p, z, -0.06648876);
  p = fma(p, z, 0.3989422);
  // log2(8 cdf(-a)) for a in [1, 6].
  float a = abs(x);
  float q = fma(3.8797785e-5, a, -8.2218007e-4);
  q = fma(q, a, 0.008264789);
  q = fma(q, a, -0.053705983);
  q = fma(q, a, -0.4585679);
  q = fma(q, a, -1.1512315);
  q = fma(q, a, 1.9999912);
  float tail = a < 6.0 ? 0.125 * exp2(q) : 0.0;
  float far = x < 0.0 ? tail : 1.0 - tail;
  return a > 1.0 ? far : fma(p, x, 0.5);
}

#endif  // MATH_ERF_GLSL

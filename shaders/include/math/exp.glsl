// Exponentials and the logistic function.
#ifndef MATH_EXP_GLSL
#define MATH_EXP_GLSL

#include "include/math/basic.glsl"

// Unlike the built-in, lets NaN through.
float clamp_keeping_nan(float x, float low, float high) {
  float raised = x < low ? low : x;
  return raised > high ? high : raised;
}

// x * 2^exponent for exponents in [-252, 254]. Two steps, so that it overflows only if it should.
float times_power_of_two(float x, int exponent) {
  int first = exponent >> 1;
  precise float result = (x * power_of_two(first)) * power_of_two(exponent - first);
  return result;
}

// (e^r - 1 - r) / r^2 for |r| <= ln(2) / 2.
float exp_polynomial(float r) {
  float p = fma(0.0013871329, r, 0.008366477);
  p = fma(p, r, 0.04166743);
  p = fma(p, r, 0.16666545);
  p = fma(p, r, 0.49999997);
  return p;
}

// Returns f such that e^x = (1 + f) * 2^exponent, for |x| < 170.
float exp_fraction(float x, out int exponent) {
  float n = nearest_integer(x * kLog2E, exponent);
  precise float head = x - n * kLn2Head;
  precise float tail = n * -kLn2Tail;
  precise float r = head + tail;
  precise float fraction = head + fma(r * r, exp_polynomial(r), tail);
  return fraction;
}

// e^x * 2^shift, where e^x alone may overflow.
float shifted_exp(float x, int shift) {
  int exponent;
  precise float mantissa = 1.0 + exp_fraction(clamp_keeping_nan(x, -105.0, 105.0), exponent);
  return times_power_of_two(mantissa, exponent + shift);
}

// 2^(head + tail) without rounding the sum, which must be within [-250, 250].
float exp2_of_sum(float head, float tail) {
  int exponent;
  float n = nearest_integer(head + tail, exponent);
  precise float r = (head - n) + tail;
  float p = fma(1.5326793e-4, r, 0.0013391025);
  p = fma(p, r, 0.009618506);
  p = fma(p, r, 0.055503596);
  p = fma(p, r, 0.24022648);
  p = fma(p, r, 0.6931472);
  return times_power_of_two(fma(p, r, 1.0), exponent);
}

// Vulkan holds exp2 to 3 + 2|x| ULP, which is under a tenth of a 16-bit result's last place.
// It need not keep a NaN, and SwiftShader's does not.
float math_quick_exp(float x) { return mix(exp2(x * kLog2E), x, isnan(x)); }

#ifdef QUICK_EXP
float math_exp(float x) { return math_quick_exp(x); }
#else
float math_exp(float x) { return shifted_exp(x, 0); }
#endif

float math_exp2(float x) { return exp2_of_sum(clamp_keeping_nan(x, -152.0, 129.0), 0.0); }

float math_expm1(float x) {
  int exponent;
  float fraction = exp_fraction(clamp_keeping_nan(x, -18.0, 89.0), exponent);
  // Works on half the result, since the exponent reaches 128.
  float scale = power_of_two(exponent - 1);
  precise float result = 2.0 * fma(scale, fraction, scale - 0.5);
  return with_sign_of(exponent == 0 ? fraction : result, x);
}

float math_sigmoid(float x) {
  // With e = exp(-|x|) the result is e / (1 + e) or 1 / (1 + e), and nothing overflows.
  int exponent;
  precise float mantissa = 1.0 + exp_fraction(abs(x) > 105.0 ? -105.0 : -abs(x), exponent);
  float e = times_power_of_two(mantissa, exponent);
  float numerator = x < 0.0 ? e : 1.0;
  float reciprocal = 1.0 / (1.0 + e);
  precise float estimate = numerator * reciprocal;
  // The residual cancels both the division's error and the rounding of 1 + e.
  precise float residual = fma(-estimate, e, numerator - estimate);
  return x < -18.0 ? e : fma(residual, reciprocal, estimate);
}

#endif  // MATH_EXP_GLSL

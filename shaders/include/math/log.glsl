// Logarithms. A subnormal argument counts as zero.
#ifndef MATH_LOG_GLSL
#define MATH_LOG_GLSL

#include "include/math/basic.glsl"

// Returns f such that x = (1 + f) * 2^exponent and 1 + f is in [sqrt(1/2), sqrt(2)).
float log_fraction(float x, out int exponent) {
  const int kSqrtHalfBits = 0x3f3504f3;
  int bits = floatBitsToInt(x);
  exponent = (bits - kSqrtHalfBits) >> 23;
  precise float fraction = intBitsToFloat(bits - (exponent << 23)) - 1.0;
  return fraction;
}

// log(1 + f) - f over the range of log_fraction.
float log_curvature(float f) {
  float p = fma(-0.07622862, f, 0.12908499);
  p = fma(p, f, -0.13244689);
  p = fma(p, f, 0.14181219);
  p = fma(p, f, -0.16608763);
  p = fma(p, f, 0.20002);
  p = fma(p, f, -0.250016);
  p = fma(p, f, 0.33333325);
  p = fma(p, f, -0.49999988);
  return p * (f * f);
}

// log((1 + f) * 2^exponent).
float log_of_parts(float f, int exponent) {
  float n = float(exponent);
  precise float result = fma(n, kLn2Head, f + fma(n, kLn2Tail, log_curvature(f)));
  return result;
}

// The logarithm of x in any base, given the result that holds if x is positive and finite.
float log_with_edges(float x, float regular) {
  float result = x < FLOAT_INFINITY ? regular : x;
  result = x < 0.0 ? FLOAT_NAN : result;
  return abs(x) < kSmallestNormal ? -FLOAT_INFINITY : result;
}

// log(1 + x) + shift * log(2).
float shifted_log1p(float x, int shift) {
  int exponent;
  precise float sum = 1.0 + x;
  precise float lost = x - (sum - 1.0);
  float rounded = log_fraction(sum, exponent);
  precise float f = fma(lost, power_of_two(-min(exponent, 126)), rounded);
  return log_with_edges(sum, log_of_parts(f, exponent + shift));
}

float math_log(float x) {
  int exponent;
  float f = log_fraction(x, exponent);
  return log_with_edges(x, log_of_parts(f, exponent));
}

float math_log2(float x) {
  int exponent;
  float f = log_fraction(x, exponent);
  // log2(e) is split as 1 + 0.44, so that the leading term is exact.
  precise float rest = fma(f, 0.44269505, log_curvature(f) * kLog2E);
  precise float result = float(exponent) + (f + rest);
  return log_with_edges(x, result);
}

float math_log10(float x) {
  const float kLog10Of2Head = 0.3010254;
  const float kLog10Of2Tail = 4.605039e-6;
  int exponent;
  float f = log_fraction(x, exponent);
  float n = float(exponent);
  // log10(e) is split as 0.5 - 0.066, so that the leading term is exact.
  precise float rest = fma(log_curvature(f), 0.4342945, fma(f, -0.065705515, n * kLog10Of2Tail));
  precise float result = fma(n, kLog10Of2Head, 0.5 * f + rest);
  return log_with_edges(x, result);
}

float math_log1p(float x) { return with_sign_of(shifted_log1p(x, 0), x); }

#endif  // MATH_LOG_GLSL

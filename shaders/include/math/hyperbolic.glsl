// Hyperbolic functions.
#ifndef MATH_HYPERBOLIC_GLSL
#define MATH_HYPERBOLIC_GLSL

#include "include/math/exp.glsl"

// e^-a / 2 from e^a / 2. The cap keeps the divisor in range where the term no longer matters.
float mirrored_half_exp(float half_exp) {
  return refined_quotient(0.25, min(half_exp, 1.0e9), 0.0);
}

float math_sinh(float x) {
  float z = x * x;
  // (sinh(x) - x) / x^3 for |x| <= 1.5, where the exponentials would cancel.
  float p = fma(2.8943552e-6, z, 1.9815445e-4);
  p = fma(p, z, 0.008333519);
  p = fma(p, z, 0.16666663);
  float half_exp = shifted_exp(abs(x), -1);
  float far = half_exp - mirrored_half_exp(half_exp);
  return with_sign_of(abs(x) > 1.5 ? far : fma(p * z, x, x), x);
}

float math_cosh(float x) {
  float half_exp = shifted_exp(abs(x), -1);
  precise float result = half_exp + mirrored_half_exp(half_exp);
  return result;
}

float math_tanh(float x) {
  float z = x * x;
  // (tanh(x) - x) / x^3 for |x| <= 0.8. NaN takes this side.
  float p = fma(0.0015870444, z, -0.0074141766);
  p = fma(p, z, 0.021306528);
  p = fma(p, z, -0.053853597);
  p = fma(p, z, 0.13332242);
  p = fma(p, z, -0.333333);
  int exponent;
  float fraction = exp_fraction(2.0 * min(abs(x), 10.0), exponent);
  float scale = power_of_two(exponent);
  float far = 1.0 - 2.0 / fma(scale, fraction, scale + 1.0);
  return with_sign_of(abs(x) > 0.8 ? far : fma(p * z, x, x), x);
}

#endif  // MATH_HYPERBOLIC_GLSL

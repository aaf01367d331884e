// Inverse hyperbolic functions, through log1p so that small results keep their accuracy.
#ifndef MATH_INVERSE_HYPERBOLIC_GLSL
#define MATH_INVERSE_HYPERBOLIC_GLSL

#include "include/math/log.glsl"
#include "include/math/sqrt.glsl"

// Above this asinh and acosh round to log(2x); below its inverse asinh and atanh round to x.
const float kHyperbolicAsymptote = 4096.0;

float math_asinh(float x) {
  float a = abs(x);
  bool is_large = a > kHyperbolicAsymptote;
  float z = a * a;
  precise float near = a + refined_quotient(z, 1.0, math_sqrt(1.0 + z));
  float result = shifted_log1p(is_large ? a - 1.0 : near, is_large ? 1 : 0);
  return a < 1.0 / kHyperbolicAsymptote ? x : with_sign_of(result, x);
}

float math_acosh(float x) {
  bool is_large = x > kHyperbolicAsymptote;
  precise float t = x - 1.0;
  precise float near = t + math_sqrt(fma(t, t, 2.0 * t));
  float result = shifted_log1p(is_large ? t : near, is_large ? 1 : 0);
  return x < 1.0 ? FLOAT_NAN : result;
}

float math_atanh(float x) {
  float a = abs(x);
  float result = 0.5 * shifted_log1p(refined_quotient(2.0 * a, 1.0, -a), 0);
  float edge = a == 1.0 ? FLOAT_INFINITY : FLOAT_NAN;
  return a < 1.0 / kHyperbolicAsymptote ? x : with_sign_of(a < 1.0 ? result : edge, x);
}

// For float16 arguments and results. Vulkan holds log2 to 2^-21 near 1, where a series takes over.
float math_quick_asinh(float x) {
  float a = abs(x);
  float logarithm = log2(a + sqrt(fma(a, a, 1.0))) / kLog2E;
  float result = a < 0.0625 ? a * fma(a * a, -1.0 / 6.0, 1.0) : logarithm;
  return a < FLOAT_INFINITY ? with_sign_of(result, x) : x;
}

// The same. No float16 but 1 has a result near 0.
float math_quick_acosh(float x) {
  float result = x > 1.0 ? log2(x + sqrt(fma(x, x, -1.0))) / kLog2E : 0.0;
  return x < 1.0 ? FLOAT_NAN : x < FLOAT_INFINITY ? result : x;
}

#endif  // MATH_INVERSE_HYPERBOLIC_GLSL

// Square roots. The built-ins are undefined below zero, and sqrt may be off by more than 4 ULP.
#ifndef MATH_SQRT_GLSL
#define MATH_SQRT_GLSL

#include "include/math/basic.glsl"

float math_sqrt(float x) {
  // Scaling towards 1 keeps the Newton step clear of underflow and overflow.
  bool is_small = x < 1.0;
  precise float scaled = x * (is_small ? 2.8147498e+14 : 3.5527137e-15);
  float inverse = inversesqrt(scaled);
  precise float estimate = scaled * inverse;
  float refined = fma(fma(-estimate, estimate, scaled), 0.5 * inverse, estimate);
  precise float root = refined * (is_small ? 5.9604645e-8 : 1.6777216e+7);
  if (scaled > 0.0 && scaled < FLOAT_INFINITY) return root;
  return scaled < 0.0 ? FLOAT_NAN : scaled;
}

float math_rsqrt(float x) {
  float root = x > 0.0 ? inversesqrt(x) : FLOAT_NAN;
  root = x == FLOAT_INFINITY ? 0.0 : root;
  return abs(x) < kSmallestNormal ? with_sign_of(FLOAT_INFINITY, x) : root;
}

#endif  // MATH_SQRT_GLSL

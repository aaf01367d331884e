// Inverse trigonometric functions.
#ifndef MATH_INVERSE_TRIG_GLSL
#define MATH_INVERSE_TRIG_GLSL

#include "include/math/division.glsl"
#include "include/math/sqrt.glsl"

// pi/2 as a float, and what that rounding drops.
const float kHalfPiHead = 1.5707964;
const float kHalfPiTail = -4.371139e-8;

// quadrants * pi/2 + head + tail.
float add_right_angles(float quadrants, float head, float tail) {
  precise float angle = fma(quadrants, kHalfPiHead, head) + fma(quadrants, kHalfPiTail, tail);
  return angle;
}

// Returns s, and asin(s) - s in tail. Up to 1/2, s is a; above, asin(a) = pi/2 - 2 asin(s).
float reduced_arcsine(float a, out float tail) {
  float z = a > 0.5 ? fma(a, -0.5, 0.5) : a * a;
  float s = a > 0.5 ? math_sqrt(z) : a;
  // (asin(s) - s) / s^3 for s <= 1/2.
  float p = fma(0.042211797, z, 0.024152093);
  p = fma(p, z, 0.04547604);
  p = fma(p, z, 0.07495252);
  p = fma(p, z, 0.16666754);
  tail = p * z * s;
  return s;
}

// quadrants * pi/2 + atan(t) for |t| <= 1.
float offset_arctangent(float quadrants, float t) {
  float z = t * t;
  // (atan(t) - t) / t^3.
  float p = fma(-0.0017904058, z, 0.0108996965);
  p = fma(p, z, -0.031148937);
  p = fma(p, z, 0.05792723);
  p = fma(p, z, -0.08401582);
  p = fma(p, z, 0.10951506);
  p = fma(p, z, -0.14264102);
  p = fma(p, z, 0.19998534);
  p = fma(p, z, -0.333333);
  precise float angle = fma(quadrants, kHalfPiHead, t + fma(p * z, t, quadrants * kHalfPiTail));
  return angle;
}

float math_asin(float x) {
  float tail;
  float s = reduced_arcsine(abs(x), tail);
  return with_sign_of(abs(x) > 0.5 ? add_right_angles(1.0, -2.0 * s, -2.0 * tail) : s + tail, x);
}

float math_acos(float x) {
  float tail;
  float s = reduced_arcsine(abs(x), tail);
  bool is_outer = abs(x) > 0.5;
  float quadrants = is_outer ? (x < 0.0 ? 2.0 : 0.0) : 1.0;
  float factor = (is_outer ? 2.0 : -1.0) * with_sign_of(1.0, x);
  return add_right_angles(quadrants, factor * s, factor * tail);
}

float math_atan(float x) {
  float a = abs(x);
  float t = a > 1.0 ? refined_quotient(-1.0, min(a, 1.0e9), 0.0) : a;
  return with_sign_of(offset_arctangent(a > 1.0 ? 1.0 : 0.0, t), x);
}

float math_atan2(float y, float x) {
  bool is_steep = abs(y) > abs(x);
  bool is_left = floatBitsToInt(x) < 0;
  float t = math_div(abs(is_steep ? x : y), abs(is_steep ? y : x));
  // Two zeros lie on the axis, and two infinities on the diagonal.
  if (abs(x) == abs(y)) t = x == 0.0 ? 0.0 : 1.0;
  float quadrants = is_steep ? 1.0 : (is_left ? 2.0 : 0.0);
  return with_sign_of(offset_arctangent(quadrants, is_steep == is_left ? t : -t), y);
}

#endif  // MATH_INVERSE_TRIG_GLSL

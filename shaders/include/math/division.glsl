// Floating-point division and remainders.
#ifndef MATH_DIVISION_GLSL
#define MATH_DIVISION_GLSL

#include "include/math/basic.glsl"

// Within 0.51 ULP, so exact whenever the quotient is a float. Where a or the quotient is below
// 2^-100, or at the brink of overflow, it is the device's own division.
float math_div(float a, float b) {
  // The built-in may return zero for a divisor above 2^126.
  float scale = abs(b) > 1.329228e+36 ? 0.00390625 : 1.0;
  precise float dividend = a * scale;
  precise float divisor = b * scale;
  float refined = refined_quotient(dividend, divisor, 0.0);
  const float kRefinable = 7.888609e-31;
  bool is_refined = abs(dividend) > kRefinable && abs(refined) > kRefinable && !isinf(refined);
  // Flipping every exponent bit inverts zero and infinity.
  float inverse = uintBitsToFloat((floatBitsToUint(b) ^ 0x7f800000u) & 0xff800000u);
  float plain = b == 0.0 || isinf(b) ? a * inverse : dividend / divisor;
  return is_refined ? refined : plain;
}

// Exact: long division of the mantissas, eight bits at a step. A subnormal divisor counts as zero.
float math_fmod(float a, float b) {
  if (!(abs(a) < FLOAT_INFINITY && abs(b) >= kSmallestNormal)) return FLOAT_NAN;
  if (abs(a) < abs(b)) return a;

  uint a_bits = floatBitsToUint(abs(a));
  uint b_bits = floatBitsToUint(abs(b));
  uint rest = (a_bits & 0x7fffffu) | 0x800000u;
  uint divisor = (b_bits & 0x7fffffu) | 0x800000u;
  uint gap = (a_bits >> 23) - (b_bits >> 23);
  do {
    uint shift = min(gap, 8u);
    rest = (rest << shift) % divisor;
    gap -= shift;
  } while (gap != 0u);
  precise float result = (float(rest) * power_of_two(-23)) * uintBitsToFloat(b_bits & 0x7f800000u);
  return with_sign_of(result, a);
}

// Whether the division that left this remainder was truncated upwards.
bool truncated_upwards(float rest, float b) { return rest != 0.0 && (rest < 0.0) != (b < 0.0); }

// Takes the sign of the divisor, as in Python.
float math_remainder(float a, float b) {
  float rest = math_fmod(a, b);
  return truncated_upwards(rest, b) ? rest + b : rest;
}

// As in Python, consistent with remainder: floor(a / b) is wrong when a / b rounds to an integer.
float math_floor_divide(float a, float b) {
  float rest = math_fmod(a, b);
  precise float multiple = a - rest;
  precise float quotient = math_div(multiple, b) - (truncated_upwards(rest, b) ? 1.0 : 0.0);
  float below = floor(quotient);
  precise float nearest = quotient - below > 0.5 ? below + 1.0 : below;
  return b == 0.0 ? a * with_sign_of(FLOAT_INFINITY, b) : nearest;
}

#endif  // MATH_DIVISION_GLSL

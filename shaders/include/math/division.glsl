// Floating-point division and remainders.
#ifndef MATH_DIVISION_GLSL
#define MATH_DIVISION_GLSL

#include "include/math/basic.glsl"

// A factor for both operands that keeps remainders normal. It overflows a only if a / b overflows.
float tiny_divisor_scale(float b) { return mix(1.0, power_of_two(32), abs(b) < power_of_two(-32)); }

// Within 0.51 ULP, so exact whenever the quotient is a float. Quotients below 2^-68, or at the
// brink of overflow, may be left to the device's own division. It has no branch, so that
// the compiler shares the work on a divisor among elements.
float math_div(float a, float b) {
  // The built-in may return zero for a huge divisor, and the low half of a tiny one underflows.
  float scale = mix(tiny_divisor_scale(b), power_of_two(-32), abs(b) > power_of_two(32));
  precise float dividend = a * scale;
  precise float divisor = b * scale;
  float refined = refined_quotient(dividend, divisor, 0.0);
  const float kRefinable = 7.888609e-31;
  bool is_refined =
      all(bvec3(abs(dividend) > kRefinable, abs(refined) > kRefinable, !isinf(refined)));
  // Flipping every exponent bit inverts zero and infinity.
  float inverse = uintBitsToFloat((floatBitsToUint(b) ^ 0x7f800000u) & 0xff800000u);
  float plain = mix(dividend / divisor, a * inverse, any(bvec2(b == 0.0, isinf(b))));
  return is_refined ? refined : plain;
}

// fmod(a, b) * scale, exactly: long division of the mantissas, eight bits at a step. A subnormal
// divisor counts as zero.
float scaled_fmod(float a, float b, float scale) {
  // A short quotient times a divisor of 12 bits, such as a float16, is exact.
  float size = abs(b);
  if (size == leading_half(size) && size >= power_of_two(-32) && size < power_of_two(32) &&
      abs(a) < 2048.0 * size) {
    precise float nearest = abs(a) - roundEven(abs(a) / size) * size;
    precise float rest = nearest < 0.0 ? nearest + size : nearest;
    return with_sign_of(rest * scale, a);
  }
  if (!(abs(a) < FLOAT_INFINITY && abs(b) >= kSmallestNormal)) return FLOAT_NAN;
  if (abs(a) < abs(b)) return a * scale;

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
  precise float unit = uintBitsToFloat(b_bits & 0x7f800000u) * scale;
  precise float result = (float(rest) * power_of_two(-23)) * unit;
  return with_sign_of(result, a);
}

float math_fmod(float a, float b) { return scaled_fmod(a, b, 1.0); }

// Whether the division that left this remainder was truncated upwards.
bool truncated_upwards(float rest, float b) { return rest != 0.0 && (rest < 0.0) != (b < 0.0); }

// Takes the sign of the divisor, as in Python.
float math_remainder(float a, float b) {
  float scale = tiny_divisor_scale(b);
  float rest = scaled_fmod(a, b, scale);
  precise float result = truncated_upwards(rest, b) ? rest + b * scale : rest;
  return scale == 1.0 ? result : result * power_of_two(-32);
}

// As in Python, consistent with remainder: floor(a / b) is wrong when a / b rounds to an integer.
float math_floor_divide(float a, float b) {
  // Far from an integer, the device's own quotient has the right floor.
  float estimate = a / b;
  if (abs(b) >= kSmallestNormal &&
      abs(estimate - roundEven(estimate)) > abs(estimate) * power_of_two(-20)) {
    return floor(estimate);
  }
  float scale = tiny_divisor_scale(b);
  float rest = scaled_fmod(a, b, scale);
  precise float multiple = a * scale - rest;
  float excess = truncated_upwards(rest, b) ? 1.0 : 0.0;
  precise float quotient = math_div(multiple, b * scale) - excess;
  float below = floor(quotient);
  precise float nearest = quotient - below > 0.5 ? below + 1.0 : below;
  float direction = b < 0.0 ? -a : a;
  return b == 0.0 ? a * with_sign_of(FLOAT_INFINITY, b) : with_sign_of(nearest, direction);
}

#endif  // MATH_DIVISION_GLSL

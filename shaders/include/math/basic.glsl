// Constants, bit-level helpers and the functions that need no approximation.
//
// Throughout this folder fma may be unfused, so a product that must be exact is formed from
// 12-bit halves. Polynomials are minimax fits over the interval that their comment states.
#ifndef MATH_BASIC_GLSL
#define MATH_BASIC_GLSL

#define FLOAT_INFINITY uintBitsToFloat(0x7f800000u)
#define FLOAT_NAN uintBitsToFloat(0x7fc00000u)

const float kSmallestNormal = 1.1754944e-38;

// A head has few enough bits that its product with any float exponent is exact.
const float kLn2Head = 0.69314575;
const float kLn2Tail = 1.4286068e-6;
const float kLog2E = 1.442695;

float with_sign_of(float magnitude, float source) {
  uint sign_bit = floatBitsToUint(source) & 0x80000000u;
  return uintBitsToFloat((floatBitsToUint(magnitude) & 0x7fffffffu) | sign_bit);
}

// The leading 12 bits of x. The product of two such halves is exact.
float leading_half(float x) { return uintBitsToFloat(floatBitsToUint(x) & 0xfffff000u); }

// For exponents in [-126, 127].
float power_of_two(int exponent) { return intBitsToFloat((exponent + 127) << 23); }

// The integer nearest to x, for |x| < 2^22. Adding 1.5 * 2^23 leaves it in the low bits, which
// avoids a conversion that is slow on GPUs and undefined for NaN.
float nearest_integer(float x, out int as_int) {
  const float kShifter = 12582912.0;
  precise float shifted = x + kShifter;
  precise float nearest = shifted - kShifter;
  as_int = floatBitsToInt(shifted) - 0x4b400000;
  return nearest;
}

// a / (b + b_extra) within 0.51 ULP, without rounding the sum. The divisor must be below 2^126.
// It, a and the quotient must be above 2^-100 (or a zero), else the correction is flushed.
float refined_quotient(float a, float b, float b_extra) {
  precise float divisor = b + b_extra;
  float reciprocal = 1.0 / divisor;
  float estimate = leading_half(a * reciprocal);
  float divisor_head = leading_half(divisor);
  precise float divisor_tail = (b - divisor_head) + b_extra;
  precise float residual = fma(-estimate, divisor_tail, a - estimate * divisor_head);
  return fma(residual, reciprocal, estimate);
}

float math_round(float x) { return roundEven(x); }

float math_maximum(float a, float b) { return mix(mix(b, a, a > b), a, isnan(a)); }

float math_minimum(float a, float b) { return mix(mix(b, a, a < b), a, isnan(a)); }

#endif  // MATH_BASIC_GLSL

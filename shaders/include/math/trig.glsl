// Sine, cosine and tangent of any finite argument.
#ifndef MATH_TRIG_GLSL
#define MATH_TRIG_GLSL

#include "include/math/basic.glsl"

// The angle quadrant * pi/2 + head + tail, with |head| at most about pi/4.
struct ReducedAngle {
  int quadrant;
  float head;
  float tail;
};

// The binary expansion of 2/pi, starting with its integer part.
const uint kTwoOverPiWords[8] = uint[](0x00000000u, 0xa2f9836eu, 0x4e441529u, 0xfc2757d1u,
                                       0xf534ddc0u, 0xdb629599u, 0x3c439041u, 0xfe5163abu);

// The 32 bits that start a given number of bits into a word of the expansion.
uint two_over_pi_bits(uint word, uint shift) {
  return (kTwoOverPiWords[word] << shift) | ((kTwoOverPiWords[word + 1u] >> 1) >> (31u - shift));
}

// Payne-Hanek reduction: multiplies by only those 96 bits of 2/pi that matter at this exponent.
// Earlier bits add whole turns, and later ones too little to see.
ReducedAngle reduce_large_angle(float a) {
  uint bits = floatBitsToUint(a);
  uint mantissa = (bits & 0x7fffffu) | 0x800000u;
  uint first_bit = (bits >> 23) - 120u;
  uint word = first_bit >> 5;
  uint shift = first_bit & 31u;

  // high:low is a * 2/pi modulo 4, with 62 fraction bits.
  uint high, low, from_below, carry, unused;
  umulExtended(mantissa, two_over_pi_bits(word + 2u, shift), from_below, unused);
  umulExtended(mantissa, two_over_pi_bits(word + 1u, shift), high, low);
  low = uaddCarry(low, from_below, carry);
  high += mantissa * two_over_pi_bits(word, shift) + carry;

  // The distance to the nearest quadrant. No float comes close enough to leave its top word zero.
  bool rounds_up = (high & 0x20000000u) != 0u;
  uint complement = rounds_up ? 0xffffffffu : 0u;
  uint top = ((high << 2) | (low >> 30)) ^ complement;
  uint bottom = (low << 2) ^ complement;
  int zeros = 31 - findMSB(top);
  uint normalized = (top << zeros) | (bottom >> (32 - zeros));

  const uint kHalfPiTimes2To31 = 0xc90fdaa2u;
  uint angle;
  umulExtended(normalized, kHalfPiTimes2To31, angle, unused);
  float scale = (rounds_up ? -1.0 : 1.0) * power_of_two(-31 - zeros);
  int quadrant = int((high + 0x20000000u) >> 30);
  return ReducedAngle(quadrant, float(angle & 0xffffff00u) * scale, float(angle & 0xffu) * scale);
}

// For a >= 0. Infinity and NaN give a NaN head.
ReducedAngle reduce_angle(float a) {
  if (a > 4096.0 && a < FLOAT_INFINITY) return reduce_large_angle(a);

  // pi/2 in four parts. The first three have 12 bits, so their products with n are exact.
  int quadrant;
  float n = nearest_integer(a * 0.63661975, quadrant);
  precise float coarse = (a - n * 1.5708008) - n * -4.4703484e-6;
  precise float fine = n * 1.5890691e-8;
  precise float head = coarse - fine;
  precise float tail = fma(n, -2.563344e-12, (coarse - head) - fine);
  return ReducedAngle(quadrant, head, tail);
}

// The sine of an angle advanced by a number of quadrants.
float sine_of_reduced(ReducedAngle angle, int advance) {
  float z = angle.head * angle.head;
  // (sin(r) - r) / r^3 and (cos(r) - 1) / r^2 for |r| <= pi/4.
  float s = fma(-1.9518023e-4, z, 0.008332188);
  s = fma(s, z, -0.16666655);
  float c = fma(2.4430661e-5, z, -0.0013887301);
  c = fma(c, z, 0.041666646);
  c = fma(c, z, -0.5);
  precise float sine = angle.head + fma(s * z, angle.head, angle.tail);
  precise float cosine = 1.0 + fma(c, z, -angle.head * angle.tail);
  int quadrant = angle.quadrant + advance;
  float result = (quadrant & 1) == 0 ? sine : cosine;
  return (quadrant & 2) == 0 ? result : -result;
}

// f(x) from f(|x|), for an odd function f.
float odd_extension(float value, float x) {
  return uintBitsToFloat(floatBitsToUint(value) ^ (floatBitsToUint(x) & 0x80000000u));
}

float math_sin(float x) { return odd_extension(sine_of_reduced(reduce_angle(abs(x)), 0), x); }

float math_cos(float x) { return sine_of_reduced(reduce_angle(abs(x)), 1); }

float math_tan(float x) {
  ReducedAngle angle = reduce_angle(abs(x));
  float z = angle.head * angle.head;
  // (tan(r) - r) / r^3 for |r| <= pi/4.
  float p = fma(0.004437992, z, -3.896213e-5);
  p = fma(p, z, 0.010940376);
  p = fma(p, z, 0.021240344);
  p = fma(p, z, 0.054068383);
  p = fma(p, z, 0.13332585);
  p = fma(p, z, 0.33333352);
  precise float rest = fma(p * z, angle.head, fma(z, angle.tail, angle.tail));
  precise float tangent = angle.head + rest;
  bool is_even = (angle.quadrant & 1) == 0;
  return odd_extension(is_even ? tangent : refined_quotient(-1.0, angle.head, rest), x);
}

#endif  // MATH_TRIG_GLSL

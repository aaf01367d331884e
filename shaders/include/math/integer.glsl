// Integer overloads, with ATen's rules. Results wrap, and a zero divisor gives 0.
//
// GLSL has no templates, so this file includes itself once for each integer type.
#ifndef MATH_INTEGER_GLSL
#define MATH_INTEGER_GLSL

// A GPU divides floats far faster. For a small dividend, half a step keeps the quotient further
// from every integer than the division's error.
bool is_small_dividend(int a) { return uint(a + (1 << 19)) < 1u << 20; }
float nudged_quotient(int a, int b, int direction) {
  return mix((float(a) + mix(0.5, -0.5, direction < 0)) / float(b), 0.0, b == 0);
}

#define MATH_SIGNED int
#define MATH_UNSIGNED uint
#include "include/math/integer.glsl"

#ifdef HAS_INT64
bool is_small_dividend(int64_t a) { return false; }
#define MATH_SIGNED int64_t
#define MATH_UNSIGNED uint64_t
#include "include/math/integer.glsl"
#endif

#elif defined(MATH_SIGNED)

// Unlike abs, right for the most negative value.
MATH_UNSIGNED unsigned_magnitude(MATH_SIGNED x) {
  return x < 0 ? MATH_UNSIGNED(0) - MATH_UNSIGNED(x) : MATH_UNSIGNED(x);
}

MATH_SIGNED math_maximum(MATH_SIGNED a, MATH_SIGNED b) { return max(a, b); }

MATH_SIGNED math_minimum(MATH_SIGNED a, MATH_SIGNED b) { return min(a, b); }

// Divides magnitudes, since signed division can overflow and a signed % is undefined below zero.
MATH_SIGNED math_trunc_divide(MATH_SIGNED a, MATH_SIGNED b) {
  if (is_small_dividend(a)) return int(nudged_quotient(int(a), int(b), int(a)));
  MATH_UNSIGNED divisor = max(unsigned_magnitude(b), MATH_UNSIGNED(1));
  MATH_SIGNED quotient = b == 0 ? MATH_SIGNED(0) : MATH_SIGNED(unsigned_magnitude(a) / divisor);
  return (a < 0) != (b < 0) ? -quotient : quotient;
}

MATH_SIGNED math_fmod(MATH_SIGNED a, MATH_SIGNED b) {
  return b == 0 ? MATH_SIGNED(0) : a - math_trunc_divide(a, b) * b;
}

MATH_SIGNED math_floor_divide(MATH_SIGNED a, MATH_SIGNED b) {
  if (is_small_dividend(a)) return int(floor(nudged_quotient(int(a), int(b), int(b))));
  MATH_SIGNED quotient = math_trunc_divide(a, b);
  return b != 0 && quotient * b != a && (a < 0) != (b < 0) ? quotient - 1 : quotient;
}

MATH_SIGNED math_remainder(MATH_SIGNED a, MATH_SIGNED b) {
  return b == 0 ? MATH_SIGNED(0) : a - math_floor_divide(a, b) * b;
}

MATH_SIGNED math_pow(MATH_SIGNED base, MATH_SIGNED exponent) {
  // A negative power truncates to zero, except for 1 and -1, which are their own inverses.
  MATH_SIGNED result = MATH_SIGNED(exponent >= 0 || MATH_UNSIGNED(base + 1) <= 2u);
  MATH_UNSIGNED bits = unsigned_magnitude(exponent);
  // Most powers are small, and then take no branch.
  [[unroll]] for (uint bit = 1u; bit < 16u; bit *= 2u) {
    result = mix(result, result * base, (uint(bits) & bit) != 0u);
    base *= base;
  }
  for (bits >>= 4; bits != 0u; bits >>= 1) {
    result = mix(result, result * base, (uint(bits) & 1u) != 0u);
    base *= base;
  }
  return result;
}

#undef MATH_SIGNED
#undef MATH_UNSIGNED

#endif  // MATH_INTEGER_GLSL

// The power function, with C's special cases. A subnormal base counts as zero.
#ifndef MATH_POW_GLSL
#define MATH_POW_GLSL

#include "include/math/exp.glsl"
#include "include/math/log.glsl"

// log2(x) as a 12-bit head plus a tail, good to about 32 bits: pow magnifies its error 128 times.
float extended_log2(float x, out float tail) {
  int exponent;
  float f = log_fraction(x, exponent);

  // log(1 + f) = 2 atanh(f / (2 + f)) = 2 (atanh(s) + delta), where s has 12 bits.
  float s = leading_half(f / (2.0 + f));
  float f_head = leading_half(f);
  precise float residual = ((f - 2.0 * s) - s * f_head) - s * (f - f_head);
  float delta = residual / fma(-s, f, 2.0 + f);

  // 3 atanh(s) = 3s + s^3 + s^5 p(s^2), whose first two terms can be formed exactly.
  precise float z = s * s;
  float p = fma(0.35129845, z, 0.42820626);
  p = fma(p, z, 0.6000023);
  float z_head = leading_half(z);
  precise float cube_head = s * z_head;
  precise float rest = fma(3.0, delta, s * fma(z * z, p, z - z_head));
  float series_head = leading_half(3.0 * s + cube_head);
  precise float series_tail = ((3.0 * s - series_head) + cube_head) + rest;

  // The series times 2 / (3 log(2)) is log2(1 + f).
  const float kFactor = 0.9617967;
  const float kFactorHead = 0.96191406;
  const float kFactorTail = -1.17368574e-4;
  precise float product_head = series_head * kFactorHead;
  precise float product_tail = fma(series_tail, kFactor, series_head * kFactorTail);
  float n = float(exponent);
  float head = leading_half(n + (product_head + product_tail));
  precise float remaining = ((n - head) + product_head) + product_tail;
  tail = remaining;
  return head;
}

// a^y for a >= 0 and y != 0, where neither is NaN.
float pow_of_magnitude(float a, float y) {
  float log_tail;
  float log_head = extended_log2(a, log_tail);
  float y_head = leading_half(y);
  precise float head = y_head * log_head;
  precise float tail = fma(y, log_tail, (y - y_head) * log_head);
  bool is_regular = a >= kSmallestNormal && a < FLOAT_INFINITY && abs(head) < 160.0;
  float limit = (a > 1.0) == (y > 0.0) ? FLOAT_INFINITY : 0.0;
  return is_regular ? exp2_of_sum(head, tail) : (a == 1.0 ? 1.0 : limit);
}

// x^y, given |x|^y.
float signed_power(float x, float y, float result) {
  bool y_is_integer = y == floor(y);
  bool y_is_odd = y_is_integer && 0.5 * y != floor(0.5 * y);
  // Rounding removes the whole error from integer powers of integers up to 2^22.
  if (y_is_integer && y > 0.0 && x == floor(x)) result = roundEven(result);
  bool is_complex = x < 0.0 && x > -FLOAT_INFINITY && !y_is_integer;
  if (is_complex || isnan(x) || isnan(y)) return FLOAT_NAN;
  return y_is_odd ? with_sign_of(result, x) : result;
}

float math_pow(float x, float y) {
  // The commonest exponents, and usually the same in every invocation.
  if (y == 2.0) return x * x;
  if (y == 1.0) return x;
  if (y == 0.0 || x == 1.0) return 1.0;
  return signed_power(x, y, pow_of_magnitude(abs(x), y));
}

// For 16-bit results, with the error of math_quick_exp.
float math_quick_pow(float x, float y) {
  float magnitude = exp2(abs(x) == 1.0 ? 0.0 : y * math_log2(abs(x)));
  return y == 0.0 || x == 1.0 ? 1.0 : signed_power(x, y, magnitude);
}

#endif  // MATH_POW_GLSL

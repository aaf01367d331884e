// A product of floats with its exponent held apart, so that the order of the factors cannot make it
// overflow or underflow on the way.
#include "include/math/exp.glsl"

struct Product {
  float fraction;
  int exponent;
};

// The fraction is from 1 up to 2, or else zero, infinite or NaN.
Product product_of(float x) {
  uint bits = floatBitsToUint(x);
  uint biased = bits & 0x7f800000u;
  bool is_normal = biased - 0x800000u < 0x7f000000u;
  float special = mix(x, 0.0, biased == 0u);
  float fraction = uintBitsToFloat(bits ^ biased | 0x3f800000u);
  return Product(mix(special, fraction, is_normal), int(biased >> 23) - 127);
}

Product multiply(Product a, Product b) {
  const int kFarthest = 1 << 29;
  float fraction = a.fraction * b.fraction;
  bool is_high = abs(fraction) >= 2.0;
  int exponent = clamp(a.exponent + b.exponent + int(is_high), -kFarthest, kFarthest);
  return Product(mix(fraction, 0.5 * fraction, is_high), exponent);
}

// A float16 cannot take the fraction out of range, so it needs no splitting first.
Product with_factor(Product a, float x) {
#if call_dtype == DTYPE_FLOAT16
  Product both = product_of(a.fraction * x);
  return Product(both.fraction, both.exponent + a.exponent);
#else
  return multiply(a, product_of(x));
#endif
}

float value_of(Product product) {
  return times_power_of_two(product.fraction, clamp(product.exponent, -252, 254));
}

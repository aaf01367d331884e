// A product of floats with its exponent held apart, so that the order of the factors cannot make it
// overflow or underflow on the way.
#include "include/math/exp.glsl"

struct Product {
  float fraction;
  int exponent;
};

Product product_of(float x) {
  int exponent;
  float fraction = frexp(x, exponent);
  bool is_normal = abs(x) >= kSmallestNormal && abs(x) < FLOAT_INFINITY;
  float special = abs(x) < kSmallestNormal ? 0.0 : x;
  return Product(is_normal ? fraction : special, is_normal ? exponent : 0);
}

Product multiply(Product a, Product b) {
  const int kFarthest = 1 << 29;
  float fraction = a.fraction * b.fraction;
  bool is_low = abs(fraction) < 0.5;
  int exponent = clamp(a.exponent + b.exponent - int(is_low), -kFarthest, kFarthest);
  return Product(is_low ? 2.0 * fraction : fraction, exponent);
}

float value_of(Product product) {
  return times_power_of_two(product.fraction, clamp(product.exponent, -252, 254));
}

// Activations that scale e^x, which underflows before they do. Their tails take it in two halves.
#ifndef MATH_ACTIVATION_GLSL
#define MATH_ACTIVATION_GLSL

#include "include/math/division.glsl"
#include "include/math/exp.glsl"
#include "include/math/log.glsl"

// Past this magnitude, 1 + e^x rounds to one of its terms.
const float kExpTail = 20.0;

// log(1 + e^(beta x)) / beta.
float math_softplus(float x, float beta) {
  precise float scaled = x * beta;
  bool is_tail = scaled < -kExpTail;
  float e = math_exp(is_tail ? 0.5 * scaled : scaled);
  precise float result = math_div(is_tail ? e : math_log1p(e), beta) * (is_tail ? e : 1.0);
  return result;
}

// For float16 results. Vulkan holds log2 to 2^-21 near 1, so a short series takes over there.
float math_quick_softplus(float x, float beta) {
  float e = math_quick_exp(x * beta);
  float series = e * fma(e, fma(e, 1.0 / 3.0, -0.5), 1.0);
  return (e > 0.015625 ? log2(1.0 + e) / kLog2E : series) * math_div(1.0, beta);
}

// x tanh(softplus(x)), where the second factor is n / (n + 2) for n = e^x (e^x + 2).
float math_mish(float x) {
  bool is_tail = x < -kExpTail;
  float e = math_exp(is_tail ? 0.5 * x : min(x, kExpTail));
  float n = fma(e, e, 2.0 * e);
  precise float result = is_tail ? (x * e) * e : x * math_div(n, n + 2.0);
  return result;
}

// For float16 results.
float math_quick_mish(float x) {
  float e = exp2(min(x, kExpTail) * kLog2E);
  float n = fma(e, e, 2.0 * e);
  return x * (n / (n + 2.0));
}

#endif  // MATH_ACTIVATION_GLSL

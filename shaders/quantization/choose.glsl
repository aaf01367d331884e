// The scale and the zero point that spread a range, widened to hold 0, over `steps` steps.
#include "include/math/division.glsl"

// PyTorch computes the scale in the tensor's own dtype.
float rounded(float value) {
#if call_dtype == DTYPE_FLOAT16
  return round_to_float16(value);
#elif call_dtype == DTYPE_BFLOAT16
  return decode_bfloat16(encode_bfloat16(value));
#else
  return value;
#endif
}

void run(uint group, uint thread) {
  if (thread == 0u) {
    float low = math_minimum(least_at(0u), 0.0);
    float high = math_maximum(greatest_at(0u), 0.0);
    float steps = float(p.steps);
    float scale = math_maximum(rounded(math_div(rounded(high - low), steps)), p.eps);
    float steps_to_zero = roundEven(math_div(-low, scale));
    scale_put(0u, scale);
    zero_point_put(0u, p.lowest + int(steps_to_zero < steps ? uint(steps_to_zero) : p.steps));
  }
}

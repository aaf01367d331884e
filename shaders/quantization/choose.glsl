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

// The least and the greatest value.
#define state_t vec2

state_t init() { return vec2(0.0); }
state_t lift(float x, uint index) { return vec2(x); }
state_t combine(state_t a, state_t b) {
  return vec2(math_minimum(a.x, b.x), math_maximum(a.y, b.y));
}

#include "reduction/strided.glsl"

uvec4 output_lanes(uint quad) { return scale_lanes(quad); }

void emit(uint quad, state_t states[4]) {
  float low = states[0].x;
  float high = states[0].y;
  float steps = float(p.steps);
  float scale = math_maximum(rounded(math_div(rounded(high - low), steps)), p.eps);
  float steps_to_zero = roundEven(math_div(-low, scale));
  scale_put(0u, scale);
  zero_point_put(0u, p.lowest + int(steps_to_zero < steps ? uint(steps_to_zero) : p.steps));
}

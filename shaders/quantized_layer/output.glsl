// From sums of products to values of the result.

result_t4 outputs(vec4 sums, uvec4 channels) {
  precise vec4 values = sums;
  EACH_LANE(lane) {
    if (!IS_FLOATING(call_dtype)) {
      values[lane] *= scales_at(channels[lane]) * p.input_scale;
    }
    if (bias_count > 0u) {
      values[lane] += bias_at(channels[lane]);
    }
  }
#if IS_FLOATING(call_dtype)
  return values;
#else
  return ivec4(clamp(roundEven(values * p.inverse_scale) + p.zero_point, -128.0, 127.0));
#endif
}

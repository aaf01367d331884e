// ATen adds the zero point before it rounds to even. The source and the result have the same quads.
#if result_dtype == DTYPE_QUINT8
const ivec2 RANGE = ivec2(0, 255);
#elif result_dtype == DTYPE_QINT8
const ivec2 RANGE = ivec2(-128, 127);
#else
const ivec2 RANGE = ivec2(0x80000000, 0x7fffffff);
#endif

int quantize(float value) {
  precise float scaled = value * p.inverse_scale + float(p.zero_point);
  // The upper end of int32 is not a float, so it is compared, not clamped to.
  return scaled < float(RANGE.y) ? int(roundEven(max(scaled, float(RANGE.x)))) : RANGE.y;
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    vec4 values = source_quad(quad);
    result_t4 results;
    EACH_LANE(lane) { results[lane] = quantize(values[lane]); }
    result_store(quad, results);
  }
}

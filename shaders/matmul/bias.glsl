// From sums of products to values of the result.

// `start` is that of the batch's bias. With beta at 0 it is not read, so its NaNs do not spread.
vec4 finished(vec4 sums, uvec4 start, uvec4 row, uvec4 column) {
  vec4 values = p.alpha * sums;
  if (p.beta != 0.0) {
    uvec4 elements = start + row * p.bias_steps.x + column * p.bias_steps.y;
    EACH_LANE(lane) { values[lane] += p.beta * bias_at(elements[lane]); }
  }
  return values;
}

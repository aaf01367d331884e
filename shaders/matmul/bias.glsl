// From sums of products to values of the result. With beta at 0 the bias is not read, so its NaNs
// do not spread.

// `start` is that of the batch's bias.
vec4 scaled_bias(uvec4 start, uvec4 row, uvec4 column) {
  uvec4 elements = start + row * p.bias_steps.x + column * p.bias_steps.y;
  vec4 values;
  EACH_LANE(lane) { values[lane] = p.beta * bias_at(elements[lane]); }
  return values;
}

// Decodes the rows of the weights that the indices name.
#include "quantized_layer/weight.glsl"

// The weights from `element` of the result on, as far as its row goes.
vec4 weights_from(uint element) {
  uint term = peel(element, p.width);
  uint row = uint(indices_at(element));
  return row < p.rows ? load_weights(row, term) : vec4(fault(element));
}

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad < result_quads) {
    vec4 values = weights_from(4u * quad);
    // Rows have an even length, so only the second half can lie in another one.
    if (!WHOLE_QUADS && 4u * quad + 2u < result_count) {
      values.zw = weights_from(4u * quad + 2u).xy;
    }
    result_store(quad, values);
  }
}

// The matmul family's tile core, with quantized weights on the right. It leaves partial sums.
#include "matmul/matrix.glsl"
#include "quantized_layer/weight.glsl"

float left_at(uint element) { return source_at(element) - p.input_zero_point; }
vec4 left_quad(uint quad) { return source_quad(quad) - p.input_zero_point; }
DEFINE_MATRIX_LOADER(left, p.rows, LEFT_READING)

#define right_Lines uvec4

right_Lines right_lines(uint batch, uint quad) { return min(4u * quad + LANES, p.width - 1u); }

mat4 right_block(right_Lines lines, uint term) {
  mat4 block;
  EACH_LANE(line) { block[line] = load_weights(lines[line], term); }
  return transpose(block);
}

#include "matmul/tile.glsl"

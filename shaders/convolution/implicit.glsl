// Convolution as a product for each group: the weights, on the left, times a matrix of the input's
// patches that is never stored. Its terms are (channel, tap), and its lines (image, pixel).
#include "convolution/window.glsl"
#include "matmul/matrix.glsl"

DEFINE_MATRIX_LOADER(left, p.rows, LEFT_READING)

struct right_Lines {
  uint first_plane;
  Places places;
};

right_Lines right_lines(uint batch, uint quad) {
  uvec4 pixels = 4u * peel(quad, p.width_quads) + LANES;
  uint image = min(quad, p.images - 1u);
  return right_Lines((image * p.batches.value + batch) * p.group_inputs, peel_places(pixels));
}

mat4 right_block(right_Lines lines, uint term) {
  mat4 block;
  EACH_LANE(i) {
    uint channel = min(term + i, p.terms - 1u);
    Sources sources = find_sources(lines.places, peel_tap(channel), false);
    uvec4 elements = (lines.first_plane + channel) * p.input_pixels + sources.pixels;
    EACH_LANE(line) { block[i][line] = right_at(elements[line]); }
    block[i] = zero_where_absent(block[i], sources);
  }
  return block;
}

#include "matmul/tile.glsl"

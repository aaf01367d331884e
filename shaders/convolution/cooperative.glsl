// Convolution on the matrix units, as in implicit.glsl. Both operands come packed, with their
// channels innermost: the terms are (tap, channel), so a chunk of a patch is one load.
#include "convolution/window.glsl"
#include "matmul/chunks.glsl"

DEFINE_CHUNK_LOADER(left, p.rows, true)

struct right_Lines {
  uvec4 first_pixels;
  Places places;
};

right_Lines right_lines(uint batch, uvec4 lines) {
  uvec4 images = lines / 4u;
  uvec4 pixels = 4u * peel(images, p.width_quads) + lines % 4u;
  uvec4 planes = min(images, p.images - 1u) * p.batches.value + batch;
  return right_Lines(planes * p.input_pixels, peel_places(pixels));
}

uvec4[4] right_chunks(right_Lines lines, uvec4 terms) {
  uint tap = terms.x / 8u;
  uint chunk = peel(tap, p.pixel_chunks);
  Sources sources = find_sources(lines.places, peel_tap(tap), false);
  uvec4 chunks[4];
  EACH_LANE(i) {
    chunks[i] = uvec4(0u);
    if (sources.exist[i]) {
      chunks[i] =
          right_chunk((lines.first_pixels[i] + sources.pixels[i]) * p.pixel_chunks.value + chunk);
    }
  }
  return chunks;
}

#include "matmul/fragments.glsl"

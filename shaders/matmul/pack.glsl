// Copies a strided batch of matrices into chunks along the terms, with zeros after the last term.
// An invocation moves a block of 4x4. A few neighbours share their lines, and the next take the
// next lines, so that both sides move whole sectors whichever way the source lies.
#include "matmul/matrix.glsl"

const bool IS_BATCHED = true;
DEFINE_MATRIX_LOADER(source, p.lines, READING)

void run(uint group, uint thread) {
  uint index = group * WORKGROUP + thread;
  uint term_quad = peel(index, p.neighbours);
  uint line_quad = peel(index, p.line_quads);
  term_quad += peel(index, p.term_runs) * p.neighbours.value;
  if (index >= p.batches || term_quad >= p.pitch) {
    return;
  }
  uint term = 4u * term_quad;
  mat4 block =
      transpose(source_block(source_lines(index, line_quad), min(term, (p.terms - 1u) & ~3u)));
  EACH_LANE(i) {
    uint line = 4u * line_quad + i;
    if (line < p.lines) {
      vec4 values = mix(vec4(0.0), block[i], lessThan(term + LANES, uvec4(p.terms)));
      result_store((index * p.lines + line) * p.pitch + term_quad, values);
    }
  }
}

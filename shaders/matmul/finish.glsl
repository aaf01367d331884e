// Gathers the partial sums of one quad of the result, wherever its lanes lie.
#include "matmul/bias.glsl"

void run(uint group, uint thread) {
  uint quad = group * WORKGROUP + thread;
  if (quad >= result_quads) {
    return;
  }
  uvec4 index = without_padding(result_lanes(quad));
  uvec4 column = peel(index, p.width);
  uvec4 positions = index * ((p.width.value + 3u) & ~3u) + column;
  uvec4 row = peel(index, p.rows);
  uvec4 batch = peel(index, p.batches);

  vec4 sums = vec4(0.0);
  for (uint split = 0u; split < p.splits; ++split) {
    EACH_LANE(lane) { sums[lane] += partials_at(split * p.split_stride + positions[lane]); }
  }
  sums *= p.alpha;
  if (p.beta != 0.0) {
    sums += scaled_bias(walk_bias_batch(batch), row, column);
  }
  result_store(quad, sums);
}

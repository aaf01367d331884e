// Normalizes with the summaries that `summarize` left.
Summary summary_of(uint row) {
  vec4 stored = summaries_quad(row);
  return Summary(stored.x, stored.y, stored.z);
}

#include "normalization/runs.glsl"

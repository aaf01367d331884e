// Normalizes with a given mean and variance for each row.
Summary summary_of(uint row) { return Summary(mean_at(row), 0.0, scale_of(variance_at(row), 1.0)); }

#include "normalization/runs.glsl"

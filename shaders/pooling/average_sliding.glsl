// Small windows over rows of whole quads.
#include "pooling/sums.glsl"
// The fold comes first.
#include "pooling/sliding.glsl"

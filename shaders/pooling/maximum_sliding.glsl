// Small windows over rows of whole quads.
#include "pooling/peaks.glsl"
// The fold comes first.
#include "pooling/sliding.glsl"

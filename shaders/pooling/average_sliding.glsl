// Small, dense windows.
#include "pooling/sums.glsl"
// The fold comes first.
#include "pooling/sliding.glsl"

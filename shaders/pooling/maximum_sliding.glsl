// Small, dense windows.
#include "pooling/peaks.glsl"
// The fold comes first.
#include "pooling/sliding.glsl"

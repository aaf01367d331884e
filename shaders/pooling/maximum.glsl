// Any windows.
#include "pooling/peaks.glsl"
// The fold comes first.
#include "pooling/pool.glsl"

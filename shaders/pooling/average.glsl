// Any windows.
#include "pooling/sums.glsl"
// The fold comes first.
#include "pooling/pool.glsl"

#define KEY_BITS 64
#include "sort/merge.glsl"

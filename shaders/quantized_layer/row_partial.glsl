// As row.glsl, for one row of input that is too long for one team. It leaves sums for `finish`.
#define IS_PARTIAL
#include "quantized_layer/row.glsl"

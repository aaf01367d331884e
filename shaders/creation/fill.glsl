result_t value_of(uint element) { return result_t(uvec2(p.low_word, p.high_word)); }

#include "creation/generate.glsl"

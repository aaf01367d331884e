// ATen's mul and div read a one-element `other` as a float32, even if the result has 16 bits.
#undef in_other_number
#define in_other_number wide_other_at(0u)

#include "elementwise/map.glsl"

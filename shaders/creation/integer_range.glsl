// start + step * element, wrapped to the result's width.
result_t value_of(uint element) {
  uint high, low, carry;
  umulExtended(p.step_low, element, high, low);
  low = uaddCarry(low, p.start_low, carry);
#if result_bits == 64
  return uvec2(low, high + p.step_high * element + p.start_high + carry);
#else
  return bitfieldExtract(low, 0, result_bits);
#endif
}

#include "creation/generate.glsl"

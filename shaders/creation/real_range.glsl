// start + step * element. ATen computes this in float64, so each number comes as the sum of two
// floats: the tails keep the step's rounding error from growing with the index.
float value_of(uint element) {
  uint lost = bitfieldExtract(element, 0, findMSB(element >> 24) + 1);  // a float holds 24 bits
  float index = float(element - lost);
  float index_tail = float(lost);
  precise float head = fma(p.step_head, index, p.start_head);
  precise float value = head + fma(p.step_head, index_tail, fma(p.step_tail, index, p.start_tail));
  return value;
}

#include "creation/generate.glsl"

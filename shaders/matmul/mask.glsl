// What attention adds to a score. The kernel defines HAS_MASK and MASK_IS_BOOL.
#include "include/math/basic.glsl"

// As in ATen, a bool mask adds -inf, so a NaN score stays NaN behind it.
float mask_term(uint start, uint query, uint key) {
  if (!HAS_MASK) {
    return mix(0.0, -FLOAT_INFINITY, key > mix(PADDING, query, p.is_causal));
  }
  mask_t entry = mask_at(start + key * p.mask_steps.y);
  return mix(float(entry), mix(-FLOAT_INFINITY, 0.0, bool(entry)), MASK_IS_BOOL);
}

// Below this gap from its row's largest score, a weight counts as zero. Above it, a tiny weight
// must not be flushed, which would turn an infinite value into NaN.
const float LEAST_GAP = -200.0;

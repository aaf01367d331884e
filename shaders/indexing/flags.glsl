// Packs 32 elements of a mask into each word, and counts the true ones.
void run(uint group, uint thread) {
  uint word = group * WORKGROUP + thread;
  if (word >= flags_count) {
    return;
  }
  int packed = 0;
  [[unroll]] for (uint i = 0u; i < 8u; ++i) {
    uint quad = 8u * word + i;
    ivec4 values = mask_quad(min(quad, mask_quads - 1u));
    ivec4 kept = mix(values, ivec4(0), equal(mask_lanes(quad), uvec4(PADDING))) << 4u * i + LANES;
    packed |= kept.x | kept.y | kept.z | kept.w;
  }
  flags_put(word, packed);
  counts_put(word, bitCount(packed));
}

// Packs 32 bytes of a mask into the bits of each word, and counts those that are not zero.

uint chunk_flags(uint chunk) {
  uvec4 words = mask_chunk(chunk);
  uvec4 tops = (words | (words & 0x7f7f7f7fu) + 0x7f7f7f7fu) & 0x80808080u;
  // The product gathers the top bits of a word's bytes.
  uvec4 nibbles = tops * 0x00204081u >> 28 << 4u * LANES;
  return nibbles.x | nibbles.y | nibbles.z | nibbles.w;
}

void run(uint group, uint thread) {
  uint word = group * WORKGROUP + thread;
  if (word >= flags_count) {
    return;
  }
  uint packed = 0u;
  if (word < mask_count / 32u) {
    packed = chunk_flags(2u * word) | chunk_flags(2u * word + 1u) << 16;
  } else {
    for (uint element = 32u * word; element < mask_count; ++element) {
      packed |= uint(mask_at(element) != 0u) << element % 32u;
    }
  }
  flags_put(word, int(packed));
  counts_put(word, bitCount(packed));
}

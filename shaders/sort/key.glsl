// Makes the entry of an element of `source`.
const uint SIGN = 0x80000000u;

// As in ATen, the two zeros are equal, and all NaNs are equal and above infinity.
uvec2 float_key(uvec2 bits) {
  uint high = bits.x & ~SIGN;
  uint has_low = uint(bits.y != 0u);
  uvec2 key = mix(uvec2(SIGN - high - has_low, 0u - bits.y), uvec2(SIGN + high, bits.y),
                  bvec2(bits.x < SIGN));
  return mix(key, uvec2(0xffffffffu), bvec2(high + has_low > p.infinity));
}

Entry load_entry(uint row, uint position) {
  uint inner = peel(row, p.inner);
  source_t raw = source_at((row * p.row_length + position) * p.inner.value + inner);
#if source_bits == 64
  uvec2 bits = raw.yx;
#else
  uvec2 bits = uvec2(raw << (32 - source_bits), 0u);
#endif
  uvec2 key = p.infinity != 0u ? float_key(bits) : bits ^ uvec2(p.is_signed ? SIGN : 0u, 0u);
  return Entry(uvec4(position, p.descending ? ~key : key, 0u));
}

// Four elements as the 32-bit words that a buffer holds (WordsN), and as one lane each (LanesN).
// No device needs 8-, 16- or 64-bit types for this.
#define Bits8 uint
#define Bits16 uint
#define Bits32 uint
#define Bits64 uvec2

#define Lanes8 uvec4
#define Lanes16 uvec4
#define Lanes32 uvec4
#define Lanes64 uvec2[4]

#define Words8 uint
#define Words16 uvec2
#define Words32 uvec4
struct Words64 {
  uvec4 left;
  uvec4 right;
};

Lanes8 unpack8_quad(Words8 words) { return (uvec4(words) >> (8u * LANES)) & 0xffu; }
Lanes16 unpack16_quad(Words16 words) { return (words.xxyy >> uvec4(0, 16, 0, 16)) & 0xffffu; }
Lanes32 unpack32_quad(Words32 words) { return words; }
Lanes64 unpack64_quad(Words64 words) {
  return Lanes64(words.left.xy, words.left.zw, words.right.xy, words.right.zw);
}

// Each lane must be within its width.
Words8 pack8_quad(Lanes8 lanes) { return lanes.x | lanes.y << 8 | lanes.z << 16 | lanes.w << 24; }
Words16 pack16_quad(Lanes16 lanes) { return lanes.xz | lanes.yw << 16; }
Words32 pack32_quad(Lanes32 lanes) { return lanes; }
Words64 pack64_quad(Lanes64 lanes) {
  return Words64(uvec4(lanes[0], lanes[1]), uvec4(lanes[2], lanes[3]));
}

// Two words that start `shift` bits, under 32, into these.
uvec2 shifted_down(uvec3 words, uint shift) {
  return words.xy >> shift | words.yz << 1 << 31u - shift;
}

// The values of four bytes. `held` is what BYTES_AT gives.
ivec4 widened(uint word, uint held) {
  ivec4 signed_bytes = ivec4(uvec4(word) << 24u - 8u * LANES) >> 24;
  int most = held == 1u + DTYPE_BOOL ? 1 : 0xff;
  return mix(min(signed_bytes & 0xff, most), signed_bytes, bvec4(held == 1u + DTYPE_INT8));
}

// A GPU converts the two halves of a word in one step.
vec4 decode_float16_quad(Words16 words) {
  uvec4 bits = unpack16_quad(words);
  vec4 each = vec4(decode_float16(bits.x), decode_float16(bits.y), decode_float16(bits.z),
                   decode_float16(bits.w));
  vec4 paired = vec4(unpackHalf2x16(words.x), unpackHalf2x16(words.y));
  return mix(each, paired, bvec4(EXACT_HALF_PACKING));
}

Words16 encode_float16_quad(vec4 values) {
  uvec4 each = uvec4(float16_bits(values.x), float16_bits(values.y), float16_bits(values.z),
                     float16_bits(values.w));
  Words16 paired = Words16(packHalf2x16(values.xy), packHalf2x16(values.zw));
  return mix(pack16_quad(each), paired, bvec2(EXACT_HALF_PACKING));
}

// Indexing a vector by a run-time value is miscompiled on some Adreno drivers, and ?: would give
// branches, which SwiftShader compiles very slowly inside loops.
uint pick(uvec4 quad, uint lane) {
  uvec2 pair = mix(quad.xy, quad.zw, bvec2(lane >= 2u));
  return mix(pair.x, pair.y, (lane & 1u) != 0u);
}

uvec2 pick(Lanes64 quad, uint lane) {
  Words64 words = pack64_quad(quad);
  uvec4 pair = mix(words.left, words.right, bvec4(lane >= 2u));
  return mix(pair.xy, pair.zw, bvec2((lane & 1u) != 0u));
}

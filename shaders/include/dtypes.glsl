// Each dtype's bits, to and from the float or int that kernels compute with.
#define DTYPE_BOOL 0
#define DTYPE_UINT8 1
#define DTYPE_INT8 2
#define DTYPE_INT16 3
#define DTYPE_INT32 4
#define DTYPE_INT64 5
#define DTYPE_FLOAT16 6
#define DTYPE_BFLOAT16 7
#define DTYPE_FLOAT32 8
#define DTYPE_FLOAT64 9
#define DTYPE_QINT8 10
#define DTYPE_QUINT8 11
#define DTYPE_QINT32 12
#define IS_FLOATING(dtype) (dtype >= DTYPE_FLOAT16 && dtype <= DTYPE_FLOAT64)

int decode_bool(uint bits) { return int(bits != 0u); }
int decode_uint8(uint bits) { return int(bits); }
int decode_int8(uint bits) { return bitfieldExtract(int(bits), 0, 8); }
int decode_int16(uint bits) { return bitfieldExtract(int(bits), 0, 16); }
int decode_int32(uint bits) { return int(bits); }

uint encode_uint8(int value) { return uint(value) & 0xffu; }
uint encode_int8(int value) { return uint(value) & 0xffu; }
uint encode_int16(int value) { return uint(value) & 0xffffu; }
uint encode_int32(int value) { return uint(value); }
uvec2 encode_int64(int value) { return uvec2(value, value >> 31); }

// It saturates, so an index that is out of range stays out of range.
int decode_int64(uvec2 bits) {
  return mix(0x7fffffff ^ (int(bits.y) >> 31), int(bits.x), encode_int64(int(bits.x)).y == bits.y);
}

#ifdef HAS_INT64
int64_t join_int64(uvec2 bits) { return packInt2x32(ivec2(bits)); }
uvec2 split_int64(int64_t value) { return uvec2(unpackInt2x32(value)); }
#endif

#define decode_qint8 decode_int8
#define decode_quint8 decode_uint8
#define decode_qint32 decode_int32
#define encode_qint8 encode_int8
#define encode_quint8 encode_uint8
#define encode_qint32 encode_int32

// Drops the low `count` bits, rounding to nearest even.
uint round_off(uint bits, uint count) {
  return (bits + (1u << (count - 1u)) - 1u + (bits >> count & 1u)) >> count;
}

float decode_float32(uint bits) { return uintBitsToFloat(bits); }
uint encode_float32(float value) { return floatBitsToUint(value); }

float decode_bfloat16(uint bits) { return uintBitsToFloat(bits << 16); }
uint encode_bfloat16(float value) {
  return mix(round_off(floatBitsToUint(value), 16u), 0x7fc0u, isnan(value));
}

const uint FLOAT16_REBIAS = (127u - 15u) << 23;

float decode_float16(uint bits) {
  uint magnitude = bits & 0x7fffu;
  uint normal = (magnitude << 13) + (magnitude >= 0x7c00u ? 2u : 1u) * FLOAT16_REBIAS;
  uint subnormal = floatBitsToUint(float(magnitude) * (1.0 / 16777216.0));
  float value = uintBitsToFloat((magnitude < 0x400u ? subnormal : normal) | (bits & 0x8000u) << 16);
  return mix(value, unpackHalf2x16(bits).x, EXACT_HALF_PACKING);
}

uint float16_bits(float value) {
  uint bits = floatBitsToUint(value);
  uint magnitude = bits & 0x7fffffffu;
  uint normal = min(round_off(magnitude - FLOAT16_REBIAS, 13u), 0x7c00u);
  uint shift = clamp(126u - (magnitude >> 23), 14u, 25u);
  uint subnormal = round_off(magnitude & 0x7fffffu | 0x800000u, shift);
  uint finite = magnitude < 0x38800000u ? subnormal : normal;
  return (magnitude > 0x7f800000u ? 0x7e00u : finite) | bits >> 16 & 0x8000u;
}

uint encode_float16(float value) {
  return mix(float16_bits(value), packHalf2x16(vec2(value, 0.0)), EXACT_HALF_PACKING);
}

// Do not decode what encode_float16 gave: NVIDIA's compiler drops the pair, rounding and all.
float round_to_float16(float value) { return decode_float16(float16_bits(value)); }

// ATen's casts, bit for bit. The source and the target have the same quads.
#include "convert/wide.glsl"
#include "include/stream.glsl"

// The source as a float32's bits, or as an int64's. A float64 stays as it is.
#if source_dtype == DTYPE_FLOAT16
#define WIDEN(raw) uvec2(floatBitsToUint(decode_float16(raw)), 0u)
#elif source_dtype == DTYPE_BFLOAT16
#define WIDEN(raw) uvec2(raw << 16, 0u)
#elif source_dtype == DTYPE_FLOAT32
#define WIDEN(raw) uvec2(raw, 0u)
#elif source_bits == 64
#define WIDEN(raw) raw
#elif source_dtype <= DTYPE_UINT8
#define WIDEN(raw) uvec2(raw, 0u)
#else
#define WIDEN(raw) encode_int64(bitfieldExtract(int(raw), 0, source_bits))
#endif

Number as_number(uvec2 wide) {
#if source_dtype == DTYPE_FLOAT64
  return from_float(wide, 11, 52);
#elif IS_FLOATING(source_dtype)
  return from_float(wide, 8, 23);
#else
  return from_integer(wide);
#endif
}

float as_float32(uvec2 wide) {
#if IS_FLOATING(source_dtype) && source_bits <= 32
  return uintBitsToFloat(wide.x);
#elif source_bits <= 16
  return float(int(wide.x));
#else
  return uintBitsToFloat(to_float(as_number(wide), 8, 23).x);
#endif
}

uvec2 as_int64(uvec2 wide) {
#if IS_FLOATING(source_dtype) && source_bits <= 32 && target_bits <= 32
  return encode_int64(int(uintBitsToFloat(wide.x)));
#elif IS_FLOATING(source_dtype)
  return to_integer(as_number(wide));
#else
  return wide;
#endif
}

// Like ATen, this reaches the 16-bit floats by way of float32.
target_t convert(uvec2 wide) {
#if target_dtype == DTYPE_BOOL
  return uint(as_number(wide).digits != uvec2(0u));
#elif target_dtype == DTYPE_FLOAT16
  return encode_float16(as_float32(wide));
#elif target_dtype == DTYPE_BFLOAT16
  return encode_bfloat16(as_float32(wide));
#elif target_dtype == DTYPE_FLOAT32
  return encode_float32(as_float32(wide));
#elif target_dtype == DTYPE_FLOAT64
  return to_float(as_number(wide), 11, 52);
#elif target_dtype == DTYPE_INT64
  return as_int64(wide);
#else
  return bitfieldExtract(as_int64(wide).x, 0, target_bits);
#endif
}

// Only the narrowings that a graph's options make are checked.
#if source_dtype == DTYPE_INT64 && target_dtype == DTYPE_INT32
#define OVERFLOWS(wide, result) encode_int64(int(result)) != wide
#elif source_dtype == DTYPE_FLOAT64 && target_dtype == DTYPE_FLOAT32
#define OVERFLOWS(wide, result) \
  isinf(decode_float32(result)) && as_number(wide).exponent != INFINITE_EXPONENT
#elif source_dtype == DTYPE_FLOAT32 && target_dtype == DTYPE_FLOAT16
#define OVERFLOWS(wide, result) (result & 0x7fffu) == 0x7c00u && !isinf(as_float32(wide))
#endif

void store_converted(uint quad, source_t4 values) {
  target_t4 results;
  EACH_LANE(lane) {
    uvec2 wide = WIDEN(values[lane]);
    results[lane] = convert(wide);
#ifdef OVERFLOWS
    if (p.checked && OVERFLOWS(wide, results[lane])) {
      fault(target_lanes(quad)[lane]);
    }
#endif
  }
  target_store(quad, results);
}

void run(uint group, uint thread) { STREAM(source_t4, target_quads, source_quad, store_converted) }

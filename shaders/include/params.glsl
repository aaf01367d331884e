// Types of kernel parameters. runtime/vkops/graph/params.h writes them.
#ifndef PARAMS_GLSL
#define PARAMS_GLSL

struct Divisor {
  uint value;
  uint multiplier;
  uint shift;
  uint stride;  // only in a Walk
};

// For n below 2^31.
uint divide(const uint n, const Divisor divisor) {
  uint high, low;
  umulExtended(n, divisor.multiplier, high, low);
  return (high + n) >> divisor.shift;
}

uvec4 divide(const uvec4 n, const Divisor divisor) {
  uvec4 high, low;
  umulExtended(n, uvec4(divisor.multiplier), high, low);
  return (high + n) >> divisor.shift;
}

// Splits the innermost coordinate off a row-major index: returns n % divisor, and leaves
// n / divisor in n.
#define DEFINE_PEEL(Index)                           \
  Index peel(inout Index n, const Divisor divisor) { \
    Index whole = n;                                 \
    n = divide(n, divisor);                          \
    return whole - n * divisor.value;                \
  }
DEFINE_PEEL(uint)
DEFINE_PEEL(uvec4)

// A strided map from row-major indices to positions. For a parameter NAME of this type, the
// generator defines walk_NAME(element). Negative strides work, since the arithmetic wraps.
struct Walk {
  uint inner_rank;
  uint offset;
  uint outer_stride;
  Divisor inner[15];  // innermost first
};

#define walk_dim(dim, element) (peel(element, dim) * dim.stride)

#endif  // PARAMS_GLSL

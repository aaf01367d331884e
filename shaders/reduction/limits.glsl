// The ends of the compute type's range.
#include "include/math/basic.glsl"

#if IS_FLOATING(call_dtype)
#define HIGHEST FLOAT_INFINITY
#define LOWEST (-FLOAT_INFINITY)
#elif call_dtype == DTYPE_INT64
#define HIGHEST 0x7fffffffffffffffl
#define LOWEST (~HIGHEST)
#else
#define HIGHEST 0x7fffffff
#define LOWEST (~HIGHEST)
#endif
